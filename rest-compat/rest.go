// Package restcompat serves the documented paths under /api. Each runs a stored GraphQL operation
// in-process, so REST has no rule, permission or validation of its own.
//
// A path is a row in its area's table, such as paths_orders.go, and a fragment for its result.
package restcompat

import (
	"errors"
	"net/http"

	"github.com/vektah/gqlparser/v2/ast"

	"theke/domain/fault"
	"theke/graph"
)

var errUnknownPath = fault.New(fault.NotFound, "Diesen Pfad gibt es nicht.")

// Handler serves /api.
type Handler struct {
	api       *graph.API
	mux       *http.ServeMux
	fragments ast.FragmentDefinitionList
	// operations holds one stored operation for each root field in use.
	operations map[string]*operation
	problems   error
}

// New stores and validates every operation, and fails if one does not fit the schema.
func New(api *graph.API) (*Handler, error) {
	fragments, err := loadFragments()
	if err != nil {
		return nil, err
	}
	h := &Handler{api: api, mux: http.NewServeMux(), fragments: fragments, operations: map[string]*operation{}}
	for _, area := range areas() {
		for _, resource := range area.resources {
			h.addResource(resource)
		}
		for _, action := range area.actions {
			h.addAction(action)
		}
	}
	h.store(customersUpload, "deskOrder")
	h.route("GET /init", initialData)
	h.route("GET /branches/{id}/menus", branchMenus)
	h.store("formRequestCreate")
	h.route("POST /custom/forms", customForm)
	h.mux.HandleFunc("GET /api/openapi.json", h.serveDescription())
	h.mux.HandleFunc("/api/", func(w http.ResponseWriter, _ *http.Request) { WriteError(w, errUnknownPath) })
	return h, h.problems
}

func (h *Handler) ServeHTTP(w http.ResponseWriter, r *http.Request) { h.mux.ServeHTTP(w, r) }

// store makes sure that there is an operation for each root field.
func (h *Handler) store(rootFields ...string) {
	for _, name := range rootFields {
		if name == "" || h.operations[name] != nil {
			continue
		}
		stored, err := newOperation(name, h.fragments)
		h.operations[name], h.problems = stored, errors.Join(h.problems, err)
	}
}
