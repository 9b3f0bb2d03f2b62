package server_test

import (
	"cmp"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/tidwall/gjson"

	"theke/graph"
	. "theke/server/apitest"
)

const (
	granted     = "granted"
	noSuchThing = 999_999
)

var notCompared = []string{
	"GET /users/me", // 401 where GraphQL answers null
	"POST /logout",  // would end the caller's login
	"POST /login",   // is the same for everyone, and slow on purpose
}

func TestRESTAndGraphQLGrantAndRefuseTheSame(t *testing.T) {
	s := newShopToSweep(t)
	outcomes := map[string]int{}
	for _, caller := range s.callers {
		for _, e := range s.endpoints {
			// A key in the path makes any caller that key.
			needsKey := strings.Contains(e.Path, "{apiKey}") && caller.knows["apiKey"] == ""
			if e.Field == "" || needsKey || slices.Contains(notCompared, e.String()) ||
				!s.differsFromVisitor(caller, contractField(e.Field)) {
				continue
			}
			// Reading and saving without changes go to an own record and to another branch's. The rest would
			// change them, so it names a record that does not exist.
			numbers := []int{noSuchThing}
			if e.Method == http.MethodGet || e.Method == http.MethodPut && strings.HasSuffix(e.Path, "{id}") {
				numbers = []int{1, 2}
			}
			for _, number := range numbers {
				outcome := s.compare(caller, e, s.guess(caller, number))
				outcomes[outcome]++
				// Who is refused their own record gets no other. An address is given without looking at its records.
				if outcome == "UNAUTHENTICATED" || outcome == "FORBIDDEN" || strings.HasSuffix(e.Field, "Url") {
					break
				}
			}
		}
	}
	for _, outcome := range []string{granted, "UNAUTHENTICATED", "FORBIDDEN", "NOT_FOUND"} {
		assert.Greater(t, outcomes[outcome], 50, outcome)
	}
}

func (s *contractShop) compare(caller *contractCaller, e *Endpoint, g guess) string {
	rest := g.rest(caller, e)
	want, ids := askGraphQL(caller, e.Field, g)
	isPublicVersion := e.PublicField != "" && (want == "UNAUTHENTICATED" || want == "FORBIDDEN")
	if isPublicVersion {
		want, ids = askGraphQL(caller, e.PublicField, g)
	}
	got := outcomeOf(rest.Get("errors.0.code").String())

	// A public list holds only some records.
	if got == "NOT_FOUND" && isPublicVersion && strings.HasSuffix(e.Path, "{id}") {
		got = granted
	}
	assert.Equal(s.t, want, got, "%s, %s, id %d: %.300s", caller.name, e, g.number, rest.Body)
	if want == granted && rest.Get("data").IsArray() && ids != nil {
		assert.Equal(s.t, ids, idsIn(rest.Get("data")), "%s, %s", caller.name, e)
	}
	return want
}

// askGraphQL returns the outcome of a root field, and the ids if it lists records.
func askGraphQL(caller *contractCaller, name string, g guess) (outcome string, ids []string) {
	field := contractField(name)
	result, selection := graph.Schema().Types[field.Type.Name()], "{ __typename }"
	switch {
	case result.IsLeafType():
		selection = ""
	case result.Fields.ForName("errors") != nil:
		selection = "{ errors { code } }"
	case result.Fields.ForName("edges") != nil:
		selection = "{ edges { node { id } } }"
	case field.Type.Elem != nil && result.Fields.ForName("id") != nil:
		selection = "{ id }"
	}
	query, variables := g.operation(field, selection)
	if variables["first"] != nil {
		variables["first"] = 100
	}
	answer := caller.GraphQL(query, variables)
	data := answer.Get("data.result")
	code := cmp.Or(answer.ErrorCode(), data.Get("errors.0.code").String())
	switch {
	case code == "" && data.Type == gjson.Null:
		code = "NOT_FOUND"
	case data.Get("edges").Exists():
		ids = idsIn(data.Get("edges.#.node"))
	case selection == "{ id }":
		ids = idsIn(data)
	}
	return outcomeOf(code), ids
}

// outcomeOf counts a complaint about the made-up values as having been let in.
func outcomeOf(code string) string {
	if slices.Contains([]string{"UNAUTHENTICATED", "FORBIDDEN", "NOT_FOUND", "INTERNAL"}, code) {
		return code
	}
	return granted
}

func idsIn(records gjson.Result) []string {
	ids := []string{}
	for _, record := range records.Array() {
		ids = append(ids, record.Get("id").String())
	}
	return ids
}
