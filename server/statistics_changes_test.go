package server_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"theke/internal/payment/paymenttest"
	. "theke/server/apitest"
)

// Each case sells 20 rolls at 1,00 online on a day of its own, and changes the order as staff would.
func TestStatisticsFollowChangedOrders(t *testing.T) {
	runTills(t, func(t *testing.T, c *till) {
		roll := c.branch.Product("Semmel", 1)
		type step func(sale)
		rolls := func(amount int) step {
			return func(s sale) { s.Admin.Put(s.path+"/items/0", JSON{"amount": amount}).Data() }
		}
		refund := func(amount int) step { return func(s sale) { s.refund(JSON{"amount": amount}).Data() } }
		complete := func(s sale) { s.move("completed") }
		cancel := func(s sale) { s.move("cancel") }
		anonymize := func(s sale) { s.Admin.Post(s.path+"/anonymize", nil).Data() }
		swap := func(s sale) {
			s.Admin.Post(s.path+"/items", Item(c.dish, 2)).Data()
			s.Admin.Delete(s.path + "/items/0").Data()
		}

		for _, change := range []struct {
			day, name      string
			steps          []step
			revenue, items int
		}{
			{"2027-03-01", "goodwill afterwards", []step{complete, refund(5)}, 15, 20},
			{"2027-03-02", "fewer, then refunded", []step{rolls(15), refund(5), complete}, 15, 15},
			{"2027-03-03", "refunded, then fewer", []step{refund(5), rolls(15), complete}, 15, 15},
			{"2027-03-04", "refunded more than was taken out", []step{refund(7), rolls(15), complete}, 13, 15},
			{"2027-03-05", "refunded in two parts", []step{refund(2), rolls(15), complete, refund(3)}, 15, 15},
			{"2027-03-06", "goodwill, and more on handover", []step{refund(5), rolls(25), complete}, 20, 25},
			{"2027-03-07", "fewer, refunded, and put back", []step{rolls(15), refund(5), rolls(20), complete}, 20, 20},
			{"2027-03-08", "another dish", []step{swap, complete}, 40, 2},
			{"2027-03-09", "anonymised", []step{complete, refund(1), anonymize, refund(2)}, 17, 20},
			{"2027-03-10", "all paid back", []step{complete, refund(20)}, 0, 20},
			{"2027-03-11", "cancelled", []step{refund(5), cancel}, 0, 0},
		} {
			c.AwaitJobs()
			c.SetTime(change.day + " 12:00")
			s := c.saleOf(c.Guest.Post("/orders", Merge(c.draft(), JSON{"items": []JSON{Item(roll, 20)}})).Data())
			c.deliver(s.set(paymenttest.Paid)).Data()
			s.move("confirm")
			for _, step := range change.steps {
				step(s)
			}

			period := "?from=" + change.day + "&to=" + change.day
			total := func(kind string) float64 { return c.Admin.Get("/statistics/" + kind + period).Data().Get("total").Num }
			assert.EqualValues(t, change.revenue, total("revenue"), change.name)
			assert.EqualValues(t, change.items, total("items"), change.name)
			assert.EqualValues(t, 1, total("orders"), change.name)
			report := c.Admin.Get("/sales-report" + period).Data()
			assert.EqualValues(t, change.revenue, report.Get("total.revenue.gross").Num, change.name)
		}
	})
}
