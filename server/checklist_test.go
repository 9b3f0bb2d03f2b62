package server_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	. "theke/server/apitest"
)

func TestTheChecklistFollowsTheShop(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		problems := func() map[string]string {
			open := map[string]string{}
			for _, step := range shop.Admin.Get("/setup-checklist").Data().Get("#(isDone==false)#").Array() {
				open[step.Get("topic").String()] = step.Get("problem").String()
			}
			return open
		}
		require.Len(t, problems(), 8)

		branch := shop.Branch("mitte", JSON{"isPublic": false, "openingHours": []JSON{}, "isCashEnabled": false})
		change := func(fields JSON) { shop.Admin.Put(fmt.Sprint("/branches/", branch.ID), fields).Data() }
		require.Equal(t, "„Filiale mitte“ ist noch nicht öffentlich.", problems()["branch"])

		change(JSON{"isPublic": true})
		require.Len(t, problems(), 7)
		require.Equal(t, "„Filiale mitte“ hat noch keine Öffnungszeiten.", problems()["hours"])
		require.Contains(t, problems()["menu"], "keinen gültigen Produktkatalog")
		require.Contains(t, problems()["payment"], "keine Zahlungsart")

		change(JSON{"openingHours": Daily("00:00", "00:00"), "isCashEnabled": true})
		branch.Order(Item(branch.Product("Semmel", 1), 1))
		shop.Mailbox()
		shop.Admin.Post("/config", JSON{"usePaymentObligationLabel": true, "imprintText": "Musterweg 1"}).Data()
		require.Equal(t, map[string]string{"legalTexts": "Noch offen: AGB, Datenschutzerklärung."}, problems())

		shop.Admin.Post("/config", JSON{"termsAndConditionsText": "§ 1", "privacyPolicy": "https://example.com/p"}).Data()
		require.Empty(t, problems())
		shop.Admin.Post("/config", JSON{"enableCash": false}).Data()
		require.Len(t, problems(), 1)
	})
}
