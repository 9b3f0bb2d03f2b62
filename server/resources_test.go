package server_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/ent"
	"theke/internal/records"
	. "theke/server/apitest"
)

func TestResourcesRoundTrip(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		tag := shop.Admin.Create("/tags", JSON{"name": "Pizza"})
		division := shop.Admin.Create("/divisions", JSON{"identifier": "wien"})
		branch := shop.Branch("mitte")
		product := branch.Product("Semmel", 0.95)

		bodies := map[string]JSON{
			"tags":        {"name": "Brot"},
			"divisions":   {"identifier": "graz", "description": "<p>Servus</p>"},
			"donatees":    {"name": "Tafel"},
			"tables":      {"identifier": 12, "branch": JSON{"id": branch.ID}},
			"departments": {"name": "Küche", "branch": branch.ID, "categories": []int{branch.CategoryID}},
			"categories":  {"name": "Mittag", "schedule": Daily("11:00", "14:00")},
			"users":       {"username": "Berta", "roles": []string{"ROLE_EMPLOYEE"}, "branches": []int{branch.ID}, "password": "geheim123"},
			"blocks":      {"identifier": "news", "content": JSON{"body": []JSON{{"type": "wysiwyg", "value": "<p>Neu</p>"}}}},
			"sites":       {"name": "Über uns", "path": "ueber-uns", "content": JSON{"body": []JSON{{"type": "wysiwyg", "value": "<p>Wir</p>"}}}},
			"navigations": {"identifier": "main", "items": []JSON{{"label": "Mehr", "children": []JSON{{"label": "Shop", "type": "branch", "target": branch.ID}}}}},
			"menus": {
				"name": "Herbst", "branches": []int{branch.ID}, "availableFrom": "2027-09-01T00:00:00+02:00",
				"catalog": []JSON{{"category": branch.CategoryID, "products": []int{product}}},
			},
			"branches": {
				"identifier": "nord", "name": "Nord", "orderableFrom": "2027-03-01", "division": division, "tags": []int{tag}, "longitude": 16.37, "isATMCardEnabled": true,
				"openingHours":  []JSON{{"type": "monday", "from": "09:00", "to": "18:00"}, {"type": "once", "date": "2027-12-24", "isClosed": true}},
				"deliveryAreas": []JSON{{"area": "1070", "price": 2.5, "tax": 20, "minimumOrderValue": 15}},
			},
			"products": {
				"name": "Torte", "uid": "0815", "price": 24.9, "tax": 4.9, "takeawayTax": 0, "type": "configurable", "unit": "kilogram",
				"allergens": []string{"A", "G"}, "alternativeUnits": []JSON{{"unit": "piece", "ratio": 0.18}}, "defaultUnit": "piece",
				"config": JSON{"parts": []JSON{{"name": "Größe", "type": "select", "options": []JSON{{"name": "Groß", "value": 2}}}}},
			},
		}
		for name, body := range bodies {
			created := shop.Admin.Post("/"+name, body)
			require.Equal(t, 201, created.Status, "%s: %s", name, created.Body)
			path := fmt.Sprintf("/%s/%d", name, created.Data().Get("id").Int())

			stored := shop.Admin.Get(path).Data().Raw
			assert.JSONEq(t, stored, created.Data().Raw, name)
			assert.Contains(t, shop.Admin.Get("/"+name).Data().Raw, stored, name)

			shop.Advance(1e9)
			assert.JSONEq(t, stored, shop.Admin.Put(path, stored).Data().Raw, "%s: saving what was read changes nothing", name)
			assert.JSONEq(t, stored, shop.Admin.Put(path, JSON{}).Data().Raw, "%s: what is left out stays", name)

			shop.Admin.Delete(path).Data()
			shop.Admin.Get(path).Refused(404, "")
			shop.Admin.Put(path, body).Refused(404, "")
			shop.Admin.Delete(path).Refused(404, "")
		}
	})
}

func TestRestSpelling(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		product := shop.Admin.Post("/products", `{"name": "Teppich", "price": 9.50, "tax": 4.9, "unit": "squareMeter"}`).Data()
		assert.Equal(t, "9.5", product.Get("price").Raw)
		assert.Equal(t, "4.9", product.Get("tax").Raw)
		assert.Equal(t, `["squareMeter","normal","fixed",true,false]`,
			product.Get("[unit,type,pricingModel,isEnabled,isPriceHidden]").Raw)

		branch := shop.Branch("mitte")
		id := branch.Product("Semmel", 1)
		for _, client := range []*Client{shop.Admin, shop.Guest} {
			menu := client.Get(fmt.Sprintf("/branches/%d/menus", branch.ID)).Data().Get("0")
			assert.JSONEq(t, fmt.Sprintf(`[[%d], [{"category": %d, "products": [%d]}]]`, branch.ID, branch.CategoryID, id),
				menu.Get("[branches,catalog]").Raw)
		}
	})
}

func TestBadRecordsNameTheirField(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		shop.Admin.Create("/tables", JSON{"identifier": "1", "branch": branch.ID})
		valid := map[string]JSON{
			"products": {"name": "Semmel", "price": 1, "tax": 10},
			"branches": {"name": "Nord", "identifier": "nord"},
			"tables":   {"identifier": "2", "branch": branch.ID},
			"menus":    {},
		}
		for _, c := range []struct {
			resource, field string
			change          JSON
		}{
			{"products", "name", JSON{"name": " "}},
			{"products", "name", JSON{"name": strings.Repeat("x", 201)}},
			{"products", "name", JSON{"name": JSON{}}},
			{"products", "price", JSON{"price": nil}},
			{"products", "price", JSON{"price": -1}},
			{"products", "price", JSON{"price": 1.005}},
			{"products", "tax", JSON{"tax": 101}},
			{"products", "type", JSON{"type": "anders"}},
			{"products", "category", JSON{"category": 999}},
			{"products", "images", JSON{"images": []int{999}}},
			{"products", "maximumQuantity", JSON{"minimumQuantity": 5, "maximumQuantity": 2}},
			{"products", "alternativeUnits.0.ratio", JSON{"alternativeUnits": []JSON{{"unit": "gram"}}}},
			{"products", "config.parts.0.options", JSON{"config": JSON{"parts": []JSON{{"name": "Größe", "type": "select"}}}}},
			{"products", "components", JSON{"type": "bundle"}},
			{"branches", "identifier", JSON{"identifier": "mitte"}},
			{"branches", "identifier", JSON{"identifier": "a/b"}},
			{"branches", "timeZone", JSON{"timeZone": "Wien"}},
			{"branches", "website", JSON{"website": "javascript:alert(1)"}},
			{"branches", "tags", JSON{"tags": []int{999}}},
			{"branches", "openingHours.0.to", JSON{"openingHours": Daily("09:00", "25:00")}},
			{"branches", "openingHours.0.date", JSON{"openingHours": []JSON{{"type": "once", "date": "2027-02-30"}}}},
			{"tables", "identifier", JSON{"identifier": "1"}},
			{"tables", "branch", JSON{"branch": nil}},
			{"menus", "catalog.0.products", JSON{"catalog": []JSON{{"category": branch.CategoryID, "products": []int{999}}}}},
		} {
			before := shop.Admin.Get("/" + c.resource).Body
			shop.Admin.Post("/"+c.resource, Merge(valid[c.resource], c.change)).Refused(422, c.field)
			assert.JSONEq(t, before, shop.Admin.Get("/"+c.resource).Body)
		}

		assert.Equal(t, `["name","price","tax"]`, shop.Admin.Post("/products", JSON{}).Get("errors.#.field").Raw)
		shop.Admin.Post("/products", `{"name"`).Refused(400, "")
		shop.Admin.Get("/products/abc").Refused(404, "")
		shop.Admin.Get("/unbekannt").Refused(404, "")
	})
}

func TestOutdatedRevisionIsRefused(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		id := shop.Admin.Create("/tags", JSON{"name": "Brot"})
		var codes []string
		for _, answer := range atOnce(4, func(i int) *Response {
			return shop.Admin.GraphQL(`mutation($id: ID!, $name: String) { tagUpdate(id: $id, revision: 1, input: { name: $name }) { errors { code } } }`,
				JSON{"id": id, "name": fmt.Sprint("Gebäck ", i)})
		}) {
			codes = append(codes, answer.Data().Get("tagUpdate.errors.0.code").String())
		}
		assert.ElementsMatch(t, []string{"", "STALE", "STALE", "STALE"}, codes)
	})
}

func TestListsAreCompleteAndSearchable(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		db := shop.App.DB
		bulk := db.Tag.MapCreateBulk(make([]int, 501), func(tag *ent.TagCreate, i int) { tag.SetName(fmt.Sprint("Tag ", i)) })
		require.NoError(t, db.Write(records.Unlogged(shop.Unrestricted()), bulk.Exec))
		shop.Admin.Create("/tags", JSON{"name": "Äpfel, 100%"})

		assert.Len(t, shop.Admin.Get("/tags").Data().Array(), 502)
		for _, search := range []string{"äpfel", "APFEL", "%25"} {
			assert.Equal(t, `["Äpfel, 100%"]`, shop.Admin.Get("/tags?q="+search).Data().Get("#.name").Raw, search)
		}
	})
}
