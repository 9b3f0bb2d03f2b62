package server_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	. "theke/server/apitest"
)

func TestChoiceLimitsAndOptionAllergens(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch, mailbox := shop.Branch("mitte"), shop.Mailbox()
		part := JSON{"name": "Sorten", "type": "multiselect", "minimumChoices": 2, "maximumChoices": 3, "options": []JSON{
			{"name": "Nuss", "allergens": []string{"H", "G"}}, {"name": "Vanille", "allergens": []string{"G", "C"}},
			{"name": "Zitrone", "allergens": []string{}}, {"name": "Tagessorte"},
		}}
		withPart := func(part JSON) JSON { return JSON{"type": "configurable", "config": JSON{"parts": []JSON{part}}} }
		gelato := branch.Product("Gelato", 5, withPart(part))
		branch.Product("Eisbombe", 30, withPart(part), JSON{"isPriceHidden": true})
		path := fmt.Sprint("/products/", gelato)
		scoops := func(names ...string) JSON { return JSON{"parts": []any{names}} }
		order := func(names ...string) *Response {
			return shop.Guest.Post("/orders", branch.Draft(Item(gelato, 1, scoops(names...))))
		}

		shown := `[2,3,[["H","G"],["G","C"],[],null]]`
		assert.Equal(t, "["+shown+","+shown+"]",
			shop.Guest.Get("/products").Data().Get("#.config.parts.0.[minimumChoices,maximumChoices,options.#.allergens]").Raw,
			"none and not entered stay apart, also behind a hidden price")

		assert.Equal(t, "Gelato: Bitte wählen Sie bei „Sorten“ mindestens 2 Optionen.",
			order("Nuss").Refused(422, "items.0.parts.0"))
		assert.Equal(t, "Gelato: Bei „Sorten“ sind höchstens 3 Optionen möglich.",
			order("Nuss", "Vanille", "Zitrone", "Tagessorte").Refused(422, "items.0.parts.0"))
		order("Nuss", "Nuss").Refused(422, "items.0.parts.0")
		placed := order("Vanille", "Nuss").Data()
		assert.Equal(t, `["C","G","H"]`, placed.Get("items.0.parts.0.allergens").Raw)
		assert.Contains(t, mailbox.All()[0].Text, "Sorten: Nuss, Vanille (Allergene: C, G, H)")
		inKitchen := branch.Key("BACKOFFICE").GraphQL(`{ desk { orders { items { parts { allergens } } } } }`, nil)
		assert.Equal(t, `["C","G","H"]`, inKitchen.Data().Get("desk.orders.0.items.0.parts.0.allergens").Raw)

		shop.Admin.Put(path, withPart(Merge(part, JSON{"minimumChoices": 5}))).Refused(422, "config.parts.0.minimumChoices")
		shop.Admin.Put(path, withPart(JSON{"name": "Sorten", "type": "multiselect", "options": []JSON{{"name": "Nuss"}}})).Data()

		// The order goes on by its own copy.
		assert.Equal(t, `["C","G","H"]`, shop.Guest.Get(PublicPath(placed)).Data().Get("items.0.parts.0.allergens").Raw)
		line := StaffPath(placed) + "/items/0"
		shop.Admin.Put(line, scoops("Nuss")).Refused(422, "parts.0")
		assert.Equal(t, `["G","H"]`, shop.Admin.Put(line, scoops("Nuss", "Zitrone")).Data().Get("items.0.parts.0.allergens").Raw)
	})
}
