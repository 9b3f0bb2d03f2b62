package server_test

import (
	"encoding/csv"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/domain/viewer"
	"theke/ent"
	. "theke/server/apitest"
)

func TestPhoneOrders(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte", JSON{
			"openingHours": Daily("18:00", "22:00"), "isDeliveryAddressRequired": true, "isDeliveryEmailRequired": true,
			"deliveryAreas": []JSON{{"area": "1070", "price": 3, "tax": 20, "minimumOrderValue": 15}},
		})
		soup, staff := branch.Product("Suppe", 5), shop.Staff(viewer.Employee, branch.ID)
		entry := JSON{
			"branch": branch.ID, "items": []JSON{Item(soup, 1)}, "isDelivery": true, "deliveryArea": "1070",
			"lastName": "Huber", "phone": "0664 1234567", "street": "Musterweg 2", "zipCode": "1070", "city": "Wien",
		}

		quote := staff.GraphQL(`query($id: ID!) { orderEntryQuote(input: {
			branch: "mitte", type: DELIVERY, deliveryArea: "1070", items: [{productId: $id, amount: "1"}]
		}) { warnings { code } errors { code } } }`, JSON{"id": fmt.Sprint(soup)})
		assert.Equal(t, `[["CLOSED","BELOW_MINIMUM"],[]]`, quote.Get("data.orderEntryQuote.[warnings.#.code,errors]").Raw)

		once := staff.With("Idempotency-Key", "anruf-1")
		order := once.Post("/orders/enter", entry).Data()
		assert.Equal(t, `["confirmed",true,"cash",false,"+436641234567",8]`,
			order.Get("[state,isConfirmed,paymentMethod,isPaid,phone,pricing.totalGross]").Raw)
		assert.Equal(t, order.Get("uid").String(), once.Post("/orders/enter", entry).Data().Get("uid").String())
		events := staff.GraphQL(`query($id: ID!) { order(id: $id) { events { actor } } }`, JSON{"id": order.Get("id").String()})
		assert.Contains(t, events.Get("data.order.events.0.actor").String(), "employee")

		for _, choice := range []JSON{{"isConfirmed": false}, {"isQuotation": true}} {
			assert.Equal(t, "awaitingConfirmation", staff.Post("/orders/enter", Merge(entry, choice)).Data().Get("state").String())
		}
		for field, mistake := range map[string]JSON{
			"lastName":        {"lastName": ""},
			"street":          {"street": ""},
			"deliveryArea":    {"deliveryArea": "9999"},
			"paymentMethod":   {"paymentMethod": "stripe"},
			"appointmentDate": {"appointmentDate": Instant("2027-02-01 19:00")},
			"items.0.amount":  {"items": []JSON{Item(soup, 0.5)}},
			"items.0.product": {"items": []JSON{Item(9999, 1)}},
		} {
			staff.Post("/orders/enter", Merge(entry, mistake)).Refused(422, field)
		}
		shop.Guest.Post("/orders/enter", entry).Refused(401, "")
		shop.Staff(viewer.Employee, shop.Branch("nord").ID).Post("/orders/enter", entry).Refused(403, "branch")
	})
}

func TestOrderExport(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch, other := shop.Branch("mitte"), shop.Branch("nord")
		draft := branch.Draft(Item(branch.Product("Semmel", 1.1), 2))
		first := shop.Guest.Post("/orders", Merge(draft, JSON{"comment": "=1+1", "lastName": "Äpfler"})).Data()
		shop.Admin.Post(StaffPath(shop.Guest.Post("/orders", Merge(draft, JSON{"isDineIn": true})).Data())+"/status/confirm", nil).Data()
		other.Order(Item(other.Product("Krapfen", 2), 1))
		export := func(caller *Client, query string) [][]string {
			reader := csv.NewReader(strings.NewReader(caller.Get("/orders/export?" + query).Body))
			reader.Comma = ';'
			rows, err := reader.ReadAll()
			require.NoError(t, err)
			return rows[1:]
		}

		assert.Len(t, export(shop.Staff(viewer.Employee, branch.ID), ""), 2)
		for query, count := range map[string]int{
			"": 3, "state=confirmed": 1, "type=dineIn": 1, "paymentMethod=atm-card": 0, "paymentMethod=cash": 3,
			"from=2027-02-09": 0, "to=2027-02-08": 3, fmt.Sprint("branch=", other.ID): 1,
		} {
			assert.Len(t, export(shop.Admin, query), count, query)
			assert.Len(t, shop.Admin.Get("/orders?"+query).Data().Array(), count, query)
		}
		assert.Subset(t, export(shop.Admin, "q=apfler")[0], []string{"Anna Äpfler", "'=1+1", "2 × Semmel", "2,20", "10 %: 0,20"})
		shop.Admin.Get("/orders/export?from=gestern").Refused(422, "from")
		shop.Guest.Get("/orders/export").Refused(401, "")
		shop.Staff(viewer.Editor).Get("/orders/export").Refused(403, "")

		// More orders than one batch holds.
		ctx := shop.Unrestricted()
		model := shop.App.DB.Order.GetX(ctx, int(first.Get("id").Int()))
		copies := shop.App.DB.Order.MapCreateBulk(make([]int, 500), func(order *ent.OrderCreate, i int) {
			order.SetUID(fmt.Sprint("KOPIE", i)).SetHash("-").SetTicketNumber(100 + i).
				SetBranchID(model.BranchID).SetBranchSnapshot(model.BranchSnapshot).SetState(model.State).SetType(model.Type).
				SetFulfilmentDay(model.FulfilmentDay).SetDueAt(model.DueAt).SetCustomer(model.Customer).
				SetPricing(model.Pricing).SetTotalGross(model.TotalGross).SetPaymentMethod(model.PaymentMethod)
		})
		require.NoError(t, shop.App.DB.Write(ctx, copies.Exec))
		all := export(shop.Admin, "")
		require.Len(t, all, 503)
		assert.Equal(t, model.UID, all[502][0])
	})
}
