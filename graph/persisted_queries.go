package graph

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/99designs/gqlgen/graphql"

	"theke/domain/fault"
)

var (
	// Clients know this answer by its code and its words, and then send the whole query.
	errQueryNotPersisted = fault.New("PERSISTED_QUERY_NOT_FOUND", "PersistedQueryNotFound")

	errPersistedForm = fault.New(fault.Malformed, "„persistedQuery“ braucht „version“: 1 und einen „sha256Hash“.")
	errPersistedHash = fault.New(fault.Malformed, "Der „sha256Hash“ passt nicht zum Text der Anfrage.")
)

// resolvePersisted fills in the query of a request that names it by its hash. For a request with
// both, it returns the hash under which to keep the query once that has proved valid.
func (g *gate) resolvePersisted(ctx context.Context, params *graphql.RawParams) (string, error) {
	if params.Extensions["persistedQuery"] == nil {
		return "", nil
	}
	extension, _ := params.Extensions["persistedQuery"].(map[string]any)
	hash, _ := extension["sha256Hash"].(string)
	hash = strings.ToLower(hash)

	switch {
	case hash == "" || fmt.Sprint(extension["version"]) != "1":
		return "", errPersistedForm
	case params.Query == "":
		query, isKnown := g.persisted.Get(ctx, hash)
		if !isKnown {
			return "", errQueryNotPersisted
		}
		params.Query = query
		return "", nil
	case hash != fmt.Sprintf("%x", sha256.Sum256([]byte(params.Query))):
		return "", errPersistedHash
	}
	return hash, nil
}
