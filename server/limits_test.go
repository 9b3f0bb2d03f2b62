package server_test

import (
	"encoding/json"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/99designs/gqlgen/graphql/introspection"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "theke/server/apitest"
)

func TestStatementsDoNotGrowWithRows(t *testing.T) {
	const (
		menu   = `{ storeMenu(branch: "mitte") { branch { name } categories { name products { name price images { url } } } } }`
		orders = `{ orders { totalCount edges { node { uid branch { name } customer { name } items { name gross } } } } }`
	)
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		for _, rows := range []int{2, 25} {
			for i := range rows {
				branch.Order(Item(branch.Product(fmt.Sprint("Produkt ", rows, i), 1), 1))
			}
			shop.Admin.Put(fmt.Sprint("/categories/", branch.CategoryID), JSON{"name": fmt.Sprint(rows)}).Data()

			// One for the version and the rest for the snapshot. Later reads at most check the version again.
			assert.Equal(t, 20, shop.CountStatements(func() { shop.Guest.GraphQL(menu, nil).Data() }))
			assert.LessOrEqual(t, shop.CountStatements(func() { shop.Guest.GraphQL(menu, nil).Data() }), 1)
			// Three for the token, then the count, the orders and their lines.
			assert.Equal(t, 6, shop.CountStatements(func() { shop.Admin.GraphQL(orders, nil).Data() }))
		}
	})
}

func TestMenuCache(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		roll := fmt.Sprint("/products/", shop.Branch("mitte").Product("Semmel", 1))
		path := "/graphql?query=" + url.QueryEscape(`{ storeMenu(branch: "mitte") { categories { products { price } } } }`)
		price := func(client *Client) string {
			return client.Do("GET", path, nil).Data().Get("storeMenu.categories.0.products.0.price").String()
		}
		returning := shop.Guest.With("If-None-Match", shop.Guest.Do("GET", path, nil).Header.Get("ETag"))
		assert.Equal(t, 304, returning.Do("GET", path, nil).Status)

		otherNode := shop.SecondNode()
		require.Equal(t, "1.00", price(otherNode.Guest))
		shop.Admin.Put(roll, JSON{"price": 1.2}).Data()
		assert.Equal(t, "1.20", price(returning), "the writing node answers at once")
		assert.Eventually(t, func() bool { return price(otherNode.Guest) == "1.20" }, Patience, 50*time.Millisecond)

		assert.Equal(t, "null", shop.Guest.GraphQL(`{ me { id } }`, nil).Data().Get("me").Raw)
		assert.NotEqual(t, "null", shop.Admin.GraphQL(`{ me { id } }`, nil).Data().Get("me").Raw, "staff are never served from the cache")
	})
}

// numbered repeats a text, and fills in its number and the next one.
func numbered(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i, i+1)
	}
	return text.String()
}

func nestedIn(levels int, opening, innermost string) string {
	return strings.Repeat(opening, levels) + innermost + strings.Repeat("}", levels*strings.Count(opening, "{"))
}

func TestGraphQLLimits(t *testing.T) {
	const byIDs = `query($ids: [ID!]) { %s }`
	ids := func(count int) JSON { return JSON{"ids": slices.Repeat([]int{1}, count)} }
	fragments := func(count int, body string) string {
		return fmt.Sprintf(`{ ...F0 } fragment F%d on Query { __typename } `, count) +
			numbered(count, `fragment F%d on Query { `+body+` } `)
	}
	refused := []struct {
		name, query, message string
		variables            JSON
	}{
		{name: "deep", message: "15 Ebenen", query: `{ storeNavigations { items ` + nestedIn(13, "{ children ", "{ label }") + `} }`},
		{name: "too deep to parse", message: "15 Ebenen", query: nestedIn(2000, "{ a ", "")},
		{name: "wide", message: "2000 Felder", query: `{ ` + numbered(2001, `f%d_%d `) + `}`},
		{name: "too wide to parse", message: "10000 Wörter", query: `{ ` + strings.Repeat(`id `, 20_000) + `}`},
		{name: "long", message: "100 kB", query: `{ ` + strings.Repeat("a", 200_000) + ` }`},
		{name: "repeated", message: "50-mal", query: `{ ` + strings.Repeat(`storeTags { id } `, 900) + `}`},
		{name: "aliases", message: "100 Aliase", query: `{ ` + numbered(101, `a%d_%d: storeTags { id } `) + `}`},
		{name: "mutations", message: "20 Mutationen", query: `mutation { ` + numbered(21, `a%d_%d: sessionDelete { errors { code } } `) + `}`},
		{name: "large page", message: "500 Zeilen", query: `{ products(first: 501) { totalCount } }`},
		{name: "many pages", message: "Kostengrenze", query: `{ ` + numbered(90, `a%d_%d: products(first: 500) { edges { node { id name } } } `) + `}`},
		{name: "lists in a circle", message: "Kostengrenze", query: `{ product(id: 1) ` + nestedIn(2, "{ menus { catalog { products ", "{ id }") + `}`},
		{name: "fragments that multiply", message: "2000 Felder", query: `{ ...F0 } fragment F40 on Query { ...Unknown } ` +
			numbered(40, `fragment F%d on Query { ...F%d ...F%[2]d } `)},
		{name: "fragments that repeat", message: "50-mal", query: fragments(40, `...F%d ...F%[2]d`)},
		{name: "chain of fragments", message: "100 Fragmente", query: fragments(500, `...F%d`)},
		{name: "inline fragments", message: "100 Fragmente", query: `{ ` + nestedIn(500, "... { ", "__typename") + `}`},
		{name: "unused fragment", message: "50-mal", query: `{ __typename } fragment A on Tag { ` + strings.Repeat("id ", 9000) + `}`},
		{name: "cycle", message: "„A“ darf sich nicht selbst", query: `{ ...A } fragment A on Query { ...B } fragment B on Query { ...A }`},
		{name: "deep introspection", message: "introspection depth", query: `{ __schema { types ` + nestedIn(3, "{ fields { type ", "{ name }") + `} }`},
		{name: "repeated introspection", message: "3 Aliase", query: `{ ` + numbered(50, `a%d_%d: __schema { types { name } } `) + `}`},
		{name: "huge variable", message: "30000 Werte", variables: ids(40_000),
			query: fmt.Sprintf(byIDs, `products(filter: {ids: $ids}) { totalCount }`)},
		{name: "variable used often", message: "Kostengrenze", variables: ids(20_000),
			query: fmt.Sprintf(byIDs, numbered(20, `a%d_%d: products(filter: {ids: $ids}) { totalCount } `))},
		{name: "deep variable", message: "100 Ebenen", query: `{ __typename }`,
			variables: JSON{"a": json.RawMessage(nestedIn(500, `{"a":`, "1"))}},
		{name: "unknown field", message: "unbekannt", query: `{ unbekannt }`},
	}
	Run(t, func(t *testing.T, shop *Shop) {
		for _, c := range refused {
			answer := shop.Admin.GraphQL(c.query, c.variables)
			assert.Contains(t, answer.Get("errors.0.message").String(), c.message, c.name)
			assert.Contains(t, []string{"TOO_LARGE", "MALFORMED", "INVALID"}, answer.ErrorCode(), c.name)
			assert.False(t, answer.Get("data").Exists(), c.name)
		}
		assert.Len(t, shop.Guest.GraphQL(`{ `+numbered(100, `f%d_%d `)+`}`, nil).Get("errors").Array(), 20)

		assert.Contains(t, shop.Guest.Do("POST", "/graphql", `{"query": `).Body, "kein gültiges JSON-Objekt")
		assert.Contains(t, shop.Guest.Do("POST", "/graphql", `[{"query": "{ __typename }"}]`).Body, "jede Operation einzeln")
		assert.Contains(t, shop.Guest.Do("POST", "/graphql", `{"query": "{ __typename }", "variables": 1}`).Body, "„variables“")
		assert.Equal(t, 413, shop.Guest.Do("POST", "/graphql", strings.Repeat(" ", 3<<20)).Status)
		assert.Equal(t, "Query", shop.Guest.GraphQL(introspection.Query, nil).Data().Get("__schema.queryType.name").String())
		shop.Admin.GraphQL(fmt.Sprintf(byIDs, `products(filter: {ids: $ids}) { totalCount }`), ids(20_000)).Data()
	})
}

func TestSocketLimits(t *testing.T) {
	const desk = `subscription { deskChanged { __typename } }`
	Run(t, func(t *testing.T, shop *Shop) {
		socket := shop.Admin.Subscribe(`{ products(first: 501) { totalCount } }`, nil)
		refusal := socket.Message()
		assert.Equal(t, "error", refusal.Get("type").String())
		assert.Equal(t, "INVALID", refusal.Get("payload.0.extensions.code").String())

		socket = shop.Admin.Subscribe(desk, nil)
		for range 100 {
			socket.Next()
			socket.Send(desk, nil)
		}
		assert.Contains(t, socket.Message().Get("payload.errors.0.message").String(), "100 Operationen")
	})
}

func TestErrorsHideTheirCause(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		_, err := shop.App.DB.Writer().ExecContext(t.Context(), "ALTER TABLE donatees RENAME TO gone")
		require.NoError(t, err)
		const query = `{ donatees { edges { node { name } } } }`

		for _, answer := range []string{
			shop.Admin.GraphQL(query, nil).Body,
			shop.Admin.With("Accept", "text/event-stream").GraphQL(query, nil).Body,
			shop.Admin.Subscribe(query, nil).Message().Raw,
		} {
			assert.Contains(t, answer, `"code":"INTERNAL"`)
			assert.NotRegexp(t, `(?i)sql|select|no such|relation|goroutine|\.go\b`, answer)
		}
	})
}

func TestOrderRateLimit(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		draft := branch.Draft(Item(branch.Product("Semmel", 1), 1))
		for range 60 {
			shop.Guest.Post("/orders", draft).Data()
		}
		refused := shop.Guest.Post("/orders", draft)
		assert.Contains(t, refused.Refused(429, ""), "60 Bestellungen pro Minute")
		assert.Equal(t, "60", refused.Header.Get("Retry-After"))
		shop.Advance(time.Minute)
		shop.Guest.Post("/orders", draft).Data()
	}, WithRateLimits)
}
