package server_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/tidwall/gjson"

	"theke/domain/viewer"
	. "theke/server/apitest"
)

func TestDeskFollowsItsOrders(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		own, other := shop.Branch("mitte"), shop.Branch("nord")
		roll, bread := own.Product("Semmel", 1), other.Product("Brot", 4)
		oven := shop.Admin.Create("/departments", JSON{"name": "Ofen", "branch": own.ID, "categories": []int{own.CategoryID}})
		shop.Admin.Create("/departments", JSON{"name": "Bar", "branch": own.ID})
		earlier := own.Order(Item(roll, 1))

		const changes = `subscription { deskChanged { desk { orders { id } } order { id state items { departmentIds } } removedOrderId } }`
		screens := []*Subscription{
			shop.Staff(viewer.Employee, own.ID).Subscribe(changes, nil),
			own.Key("FRONTDESK").Subscribe(changes, nil),
			own.Key("BACKOFFICE").Subscribe(changes, nil),
		}
		expect := func(path string, want any) {
			t.Helper()
			for _, screen := range screens {
				assert.Equal(t, fmt.Sprint(want), screen.Next().Get("deskChanged."+path).String())
			}
		}
		expect("desk.orders.0.id", earlier.Get("id"))

		shop.Admin.Delete(StaffPath(other.Order(Item(bread, 1)))).Data()
		placed := own.Order(Item(roll, 2))
		expect("order.items.0.departmentIds", fmt.Sprintf(`["%d"]`, oven))
		shop.Admin.Post(StaffPath(placed)+"/status/confirm", nil).Data()
		expect("order.state", "CONFIRMED")
		shop.Admin.Post(StaffPath(placed)+"/status/completed", nil).Data()
		expect("removedOrderId", placed.Get("id"))
		shop.Admin.Delete(StaffPath(earlier)).Data()
		expect("removedOrderId", earlier.Get("id"))
	})
}

func TestPreordersSurfaceWhenDue(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		shop.SetTime("2027-02-10 12:00")
		branch := shop.Branch("mitte", JSON{"isPreorderEnabled": true})
		draft := branch.Draft(Item(branch.Product("Semmel", 1), 1))
		orderFor := func(local string) gjson.Result {
			return shop.Guest.Post("/orders", Merge(draft, JSON{"appointmentDate": Instant(local)})).Data()
		}
		desk := func(field string) string {
			return shop.Admin.GraphQL(`{ desk { orders { `+field+` } } }`, nil).Data().Get("desk.orders.#." + field).Raw
		}

		tomorrow, tonight := orderFor("2027-02-11 20:00"), orderFor("2027-02-10 18:00")
		assert.Equal(t, `["2027-02-10","2027-02-11"]`, desk("fulfilmentDay"))
		assert.Equal(t, "[false,true]", desk("isUpcoming"), "tonight's waits for an answer in the queue")
		assert.Equal(t, "[false,false]", desk("isMissed"))
		shop.Advance(10 * time.Minute)
		assert.Equal(t, "[true,true]", desk("isMissed"))

		shop.Admin.Post(StaffPath(tonight)+"/status/confirm", nil).Data()
		shop.Admin.Post(StaffPath(tomorrow)+"/status/confirm", nil).Data()
		for local, upcoming := range map[string]string{
			"2027-02-10 16:59": "[true,true]", "2027-02-10 17:00": "[false,true]",
			"2027-02-11 18:59": "[false,true]", "2027-02-11 19:00": "[false,false]",
		} {
			shop.SetTime(local)
			assert.Equal(t, upcoming, desk("isUpcoming"), local)
		}
	})
}
