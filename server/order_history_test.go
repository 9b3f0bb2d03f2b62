package server_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/tidwall/gjson"

	"theke/domain/viewer"
	. "theke/server/apitest"
)

func foundNames(shop *Shop, words string) string {
	return shop.Admin.Get("/orders?q=" + url.QueryEscape(words)).Data().Get("#.lastName").Raw
}

func TestOrderSearchFindsTheBeginningsOfWords(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		draft := branch.Draft(Item(branch.Product("Semmel", 1), 1))
		first := shop.Guest.Post("/orders", Merge(draft, JSON{
			"firstName": "Jörg", "lastName": "Öhler-Weiß", "email": "joerg@example.com", "phone": "+436641234567",
		})).Data()
		shop.Guest.Post("/orders", Merge(draft, JSON{
			"firstName": "Jörg", "lastName": "Zwetschk", "email": "zwetschk@example.com", "phone": "+436769999999",
		})).Data()

		for _, words := range []string{
			"öhl", "WEISS", "öhler-weiß", "weiß jörg", "joerg@example.com", "0664 / 123 45", "+43 (0)664 1234567",
			strings.ToLower(first.Get("uid").String()),
		} {
			assert.Equal(t, `["Öhler-Weiß"]`, foundNames(shop, words), words)
		}
		assert.Equal(t, `["Zwetschk","Öhler-Weiß"]`, foundNames(shop, "jörg"))
		for _, words := range []string{"hler", "öhler zwetschk", "%", "'"} {
			assert.Equal(t, `[]`, foundNames(shop, words), words)
		}
		assert.Contains(t, shop.Admin.Get("/orders?q=a+b+c+d+e+f+g+h+i+j+k+l+m").Body, "höchstens 12 Wörtern")

		shop.Admin.Put(StaffPath(first), JSON{"lastName": "Birner"}).Data()
		assert.Equal(t, `[]`, foundNames(shop, "öhl"))
		assert.Equal(t, `["Birner"]`, foundNames(shop, "jörg birn"))
	})
}

func TestOrderSearchPagesThroughAllYears(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		product := branch.Product("Semmel", 1)
		var newestFirst []string
		for range 11 {
			shop.Advance(40 * 24 * time.Hour)
			newestFirst = append([]string{branch.Order(Item(product, 1)).Get("uid").String()}, newestFirst...)
		}

		admin, found := shop.Staff(viewer.Admin), []string{}
		variables := JSON{"filter": JSON{"search": "anna"}}
		for hasMore := true; hasMore; {
			page := admin.GraphQL(`query ($filter: OrderFilter, $after: Cursor) { orders(first: 3, filter: $filter, after: $after) {
				totalCount pageInfo { hasNextPage endCursor } edges { node { uid } } } }`, variables).Data().Get("orders")
			assert.EqualValues(t, 11, page.Get("totalCount").Int())
			for _, uid := range page.Get("edges.#.node.uid").Array() {
				found = append(found, uid.String())
			}
			hasMore, variables["after"] = page.Get("pageInfo.hasNextPage").Bool(), page.Get("pageInfo.endCursor").String()
		}
		assert.Equal(t, newestFirst, found)
		assert.Equal(t, newestFirst[9], admin.Get("/orders?q=anna&limit=3&page=4").Data().Get("0.uid").String())
	})
}

func TestOrderCountsAgreeWithTheLists(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		mitte, nord := shop.Branch("mitte"), shop.Branch("nord")
		var orders []gjson.Result
		for _, branch := range []*Branch{mitte, nord} {
			product := branch.Product("Semmel", 1)
			for range 4 {
				orders = append(orders, branch.Order(Item(product, 1)))
			}
		}
		for _, step := range []struct {
			order  int
			action string
		}{{0, "confirm"}, {0, "completed"}, {1, "reject"}, {2, "reject"}, {4, "confirm"}, {5, "reject"}} {
			shop.Admin.Post(StaffPath(orders[step.order])+"/status/"+step.action, nil).Data()
		}
		shop.Admin.Delete(StaffPath(orders[2])).Data()

		employee := shop.Staff(viewer.Employee, mitte.ID)
		for query, want := range map[string][2]int{
			"":                             {7, 3},
			"state=rejected":               {2, 1},
			"state=completed":              {1, 1},
			"state=confirmed":              {1, 0},
			fmt.Sprint("branch=", nord.ID): {4, 0},
			"q=anna&state=rejected":        {2, 1},
		} {
			for i, client := range []*Client{shop.Admin, employee} {
				answer := client.Get("/orders?" + query)
				assert.Len(t, answer.Data().Array(), want[i], query)
				assert.Equal(t, fmt.Sprint(want[i]), answer.Header.Get("X-Total-Count"), query)
			}
		}
	})
}
