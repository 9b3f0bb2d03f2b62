package apitest

import (
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Endpoint is one method of one path in the shop's OpenAPI description.
type Endpoint struct {
	Method, Path string
	// Field is the root field behind it, and PublicField the one for callers who lack the role.
	Field       string `json:"x-graphql-field"`
	PublicField string `json:"x-graphql-public-field"`
	OperationID string `json:"operationId"`
	Summary     string `json:"summary"`
	Parameters  []struct {
		Name     string `json:"name"`
		In       string `json:"in"`
		Required bool   `json:"required"`
	} `json:"parameters"`
	RequestBody mediaTypes            `json:"requestBody"`
	Responses   map[string]mediaTypes `json:"responses"`

	shop       *Shop
	components JSON
}

type mediaTypes struct {
	Content map[string]struct {
		Schema JSON `json:"schema"`
	} `json:"content"`
}

// Endpoints reads the description that the shop serves, sorted by path and method.
func (s *Shop) Endpoints() []*Endpoint {
	s.t.Helper()
	var document struct {
		Paths      map[string]map[string]*Endpoint `json:"paths"`
		Components struct {
			Schemas JSON `json:"schemas"`
		} `json:"components"`
	}
	require.NoError(s.t, json.Unmarshal([]byte(s.Guest.Get("/openapi.json").Body), &document))

	var endpoints []*Endpoint
	for _, path := range slices.Sorted(maps.Keys(document.Paths)) {
		for _, method := range slices.Sorted(maps.Keys(document.Paths[path])) {
			e := document.Paths[path][method]
			e.Method, e.Path, e.shop, e.components = strings.ToUpper(method), path, s, document.Components.Schemas
			endpoints = append(endpoints, e)
		}
	}
	return endpoints
}

func (e *Endpoint) String() string { return e.Method + " " + e.Path }

// CheckBody asserts that the description allows a request's body.
func (e *Endpoint) CheckBody(body JSON) {
	e.shop.t.Helper()
	e.check(schemaCheck{components: e.components}, e.RequestBody.Content["application/json"].Schema, string(encode(body)))
}

// CheckAnswer asserts that an answer has a described status and media type, and exactly the described fields.
func (e *Endpoint) CheckAnswer(answer *Response) {
	t := e.shop.t
	t.Helper()
	strictly := schemaCheck{components: e.components, isStrict: true}
	if answer.Status >= http.StatusBadRequest && answer.Status < http.StatusInternalServerError {
		e.check(strictly, e.components["Failure"].(JSON), answer.Body)
		return
	}
	described, isDescribed := e.Responses[strconv.Itoa(answer.Status)]
	if !assert.True(t, isDescribed, "%s answers %d: %s", e, answer.Status, answer.Body) || described.Content == nil {
		return
	}
	mediaType, _, _ := strings.Cut(answer.Header.Get("Content-Type"), ";")
	if assert.Contains(t, described.Content, mediaType, e) && mediaType == "application/json" {
		e.check(strictly, described.Content[mediaType].Schema, answer.Body)
	}
}

func (e *Endpoint) check(check schemaCheck, schema JSON, text string) {
	t := e.shop.t
	t.Helper()
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	var value any
	require.NoError(t, decoder.Decode(&value), e)
	assert.Empty(t, check.problems(schema, value, e.String()+" "))
}
