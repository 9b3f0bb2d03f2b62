package server_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/domain/viewer"
	. "theke/server/apitest"
)

func TestLabels(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		manager := shop.Staff(viewer.Manager, branch.ID)
		cheese := branch.Product("Bergkäse 🧀 groß", 0.28, JSON{
			"unit": "decagram", "allergens": []string{"G", "M"}, "uid": "K-1", "description": "Zwölf Monate gereift.",
		})
		truffle := branch.Product("Trüffel", 7.77, JSON{"unit": "gram", "isPriceHidden": true, "isEnabled": false})
		overlong := branch.Product(strings.Repeat("Donaudampfschifffahrt", 9), 1234.5)
		sheets := func(format string, args ...any) *Response {
			return manager.Get("/labels?" + fmt.Sprintf(format, args...))
		}

		compact := sheets("products=%d,%d", cheese, truffle).PDF()
		require.Len(t, compact, 2)
		assert.Equal(t, "28,00 € / kg|Allergene: G M|0,28 € / dag|Bergkäse groß|Preis auf Anfrage|Trüffel", compact[0].Text())
		assert.Contains(t, compact[1].Text(), "|G|Milch|H|Schalenfrüchte|")

		detail := sheets("products=%d&layout=detail&copies=11", cheese).PDF()
		require.Len(t, detail, 2)
		assert.Equal(t, "28,00 € / kg|Art.-Nr. K-1|0,28 € / dag|Allergene: Milch (G), Senf (M)|Bergkäse groß|Zwölf Monate gereift.",
			detail[1].Text())

		// Place 48 of 12 × 4 is the last one, of 52,5 × 24,75 mm.
		partUsed := sheets("products=%d,%d&copies=1,48&start=48&marginX=0&marginY=0&legend=false", overlong, cheese).PDF()
		require.Len(t, partUsed, 2)
		assert.Regexp(t, `^1\.234,50 €\|Donaudampf.*…$`, partUsed[0].Text())
		for _, line := range partUsed[0] {
			assert.True(t, line.X > 157.5 && line.Y > 272.25 && line.Y < 297, line)
		}
		assert.Equal(t, 48, strings.Count(partUsed[1].Text(), "Bergkäse"))

		for _, size := range [][2]int{{30, 10}, {30, 1}, {1, 10}, {1, 1}} {
			shop.Admin.Post("/config", JSON{"labelDetailRows": size[0], "labelDetailColumns": size[1]}).Data()
			pages := sheets("products=%d,%d&layout=detail&start=%d", cheese, overlong, size[0]*size[1]).PDF()
			require.Len(t, pages, 2, size)
			assert.Regexp(t, `0,28 € / dag\|Allergene: Milch \(G\), Senf \(M\)\|Bergkäse groß`, pages[0].Text(), size)
		}

		shop.Admin.Delete(fmt.Sprint("/products/", overlong)).Data()
		assert.Contains(t, sheets("products=%d", overlong).Refused(422, "products"), "gibt es nicht")
		listed := manager.GraphQL(`query($ids: [ID!]!) { labels(productIds: $ids) { price basePrice allergens } }`,
			JSON{"ids": []int{overlong, truffle}})
		assert.JSONEq(t, `[{"price": "Preis auf Anfrage", "basePrice": null, "allergens": null}]`, listed.Data().Get("labels").Raw)

		for field, query := range map[string]string{
			"layout": "layout=round", "copies": "copies=0", "start": "start=49", "marginX": "marginX=41",
			"marginY": "marginY=x", "outlines": "outlines=perhaps",
		} {
			sheets("products=%d&%s", cheese, query).Refused(422, field)
		}
		sheets("products=%d&copies=1,2", cheese).Refused(422, "copies")
		sheets("copies=1").Refused(422, "products")
		shop.Guest.Get("/labels?products=1").Refused(401, "")
		shop.Staff(viewer.Employee, branch.ID).Get("/labels?products=1").Refused(403, "")
	})
}
