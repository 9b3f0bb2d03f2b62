package server_test

import (
	"fmt"
	"net/url"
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
			assert.Equal(t, 18, shop.CountStatements(func() { shop.Guest.GraphQL(menu, nil).Data() }))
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

func TestGraphQLLimits(t *testing.T) {
	repeat := func(count int, format string) (text string) {
		for i := range count {
			text += fmt.Sprintf(format, i, i+1)
		}
		return text
	}
	Run(t, func(t *testing.T, shop *Shop) {
		for query, named := range map[string]string{
			`{ storeNavigations { items ` + strings.Repeat("{ children ", 13) + `{ label }` + strings.Repeat("}", 15):     "15 Ebenen",
			`{ ` + repeat(101, `a%d_%d: storeTags { id } `) + `}`:                                                         "100 Aliase",
			`{ ` + repeat(90, `a%d_%d: products(first: 500) { edges { node { id name } } } `) + `}`:                       "Kostengrenze",
			`mutation { ` + repeat(21, `a%d_%d: sessionDelete { errors { code } } `) + `}`:                                "20 Mutationen",
			`{ products(first: 501) { totalCount } }`:                                                                     "500 Zeilen",
			`{ ...F0 } fragment F40 on Query { __typename } ` + repeat(40, `fragment F%d on Query { ...F%d ...F%[2]d } `): "2000 Felder",
			`{ ...A } fragment A on Query { ...A }`:                                                                       "within itself",
			`{ unbekannt }`:                                                                                               "unbekannt",
		} {
			answer := shop.Admin.GraphQL(query, nil)
			assert.Contains(t, answer.Get("errors.0.message").String(), named)
			assert.Nil(t, answer.Get("data").Value())
		}

		assert.Contains(t, shop.Guest.Do("POST", "/graphql", `{"query": `).Body, "kein gültiges JSON-Objekt")
		assert.Equal(t, 413, shop.Guest.Do("POST", "/graphql", strings.Repeat(" ", 3<<20)).Status)
		assert.Equal(t, "Query", shop.Guest.GraphQL(introspection.Query, nil).Data().Get("__schema.queryType.name").String())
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
