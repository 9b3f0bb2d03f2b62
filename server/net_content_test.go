package server_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	. "theke/server/apitest"
)

func TestNetContent(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		jar := shop.Branch("mitte").Product("Marmelade", 5.9, JSON{"netContent": 250, "netContentUnit": "gram"})
		path := fmt.Sprint("/products/", jar)
		label := func() string {
			return shop.Admin.GraphQL(`query($ids: [ID!]!) { labels(productIds: $ids) { basePrice } }`,
				JSON{"ids": []int{jar}}).Data().Get("labels.0.basePrice").String()
		}
		assert.Regexp(t, `^23,60.€ / kg$`, label())
		menu := shop.Guest.GraphQL(`{ storeMenu(branch: "mitte") { categories { products { netContent netContentUnit } } } }`, nil)
		assert.Contains(t, menu.Body, `{"netContent":"250","netContentUnit":"GRAM"}`)

		shop.Admin.Put(path, JSON{"netContent": 0}).Refused(422, "netContent")
		shop.Admin.Put(path, JSON{"netContent": 100_001}).Refused(422, "netContent")
		shop.Admin.Put(path, JSON{"netContentUnit": nil}).Refused(422, "netContentUnit")
		shop.Admin.Put(path, JSON{"netContentUnit": "piece"}).Refused(422, "netContentUnit")
		assert.Contains(t, shop.Admin.Put(path, JSON{"unit": "kilogram"}).Refused(422, "netContent"), "pro kg")

		copied := shop.Admin.Post(path+"/duplicate", nil).Data()
		assert.Equal(t, `[250,"gram"]`, copied.Get("[netContent,netContentUnit]").Raw)

		t.Log("files")
		importing := func(cell string) *Response {
			return shop.Admin.Post("/products/import", "Name;Preis;Füllmenge\nMarmelade;5,90;"+cell)
		}
		assert.Contains(t, shop.Admin.Get("/products/export").Body, ";250 g")
		assert.Equal(t, "[0,0,1]", importCounts(importing("250g").Data()))
		for cell, cause := range map[string]string{
			"250": "keine Menge mit Einheit", "2 Eimer": "gibt es nicht", "1.000 g": "nicht eindeutig",
			"6 Stück": "Maßeinheit", "0 g": "zwischen",
		} {
			assert.Contains(t, importing(cell).Refused(422, "rows.2"), cause)
		}
		importing("0,5 Liter").Data()
		assert.Regexp(t, `^11,80.€ / l$`, label())
		importing("").Data()
		assert.Empty(t, label())
		created := shop.Admin.Post("/products/import", "Name;Preis;MwSt;Füllmenge\nSaft;3;20;33 cl\nBrot;4;10;").Data()
		assert.Equal(t, "[2,0,0]", importCounts(created))
		assert.Contains(t, shop.Admin.Get("/products/export").Body, ";33 cl")
	})
}
