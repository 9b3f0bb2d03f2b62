package server_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"theke/domain/viewer"
	"theke/internal/payment/paymenttest"
	. "theke/server/apitest"
)

const (
	refundRequest   = "POST"
	saleRefundStuck = "awaitingConfirmation 20-0: charge succeeded, refund pending"
	saleLessFive    = "awaitingConfirmation 20-5: charge succeeded, refund succeeded"
)

func TestRefunds(t *testing.T) {
	runTills(t, func(_ *testing.T, c *till) {
		c.with("an order that ends is paid back", func(t *testing.T, c *till) {
			rejected, cancelled, declined := c.paidSale(), c.paidSale(), c.paidSale()
			rejected.move("reject")
			rejected.move("reject")
			rejected.expect("rejected 20-20: charge succeeded, refund succeeded")
			assert.True(t, rejected.read().Get("isRefunded").Bool())
			c.Admin.Delete(rejected.path).Refused(409, "")

			cancelled.refund(JSON{"amount": 5}).Data()
			cancelled.move("cancel")
			cancelled.expect("canceled 20-20: charge succeeded, refund succeeded, refund succeeded")

			c.Admin.Put(declined.path, JSON{"counterAppointment": c.App.Clock.Now().Add(time.Hour)}).Data()
			c.Guest.Post(PublicPath(declined.order)+"/reject-counter-appointment", nil).Data()
			declined.expect("canceled 20-20: charge succeeded, refund succeeded")
			for _, s := range []sale{rejected, cancelled, declined} {
				assert.Zero(t, s.atProvider().Balance())
			}
		})

		c.with("staff refund a part, then the rest", func(t *testing.T, c *till) {
			s := c.paidSale()
			s.refund(JSON{"amount": 0}).Refused(422, "amount")
			assert.Contains(t, s.refund(JSON{"amount": 20.01}).Refused(422, "amount"), "höchstens 20,00 €")

			manager := c.Staff(viewer.Manager, c.branch.ID).With("Idempotency-Key", "einmal")
			click := func(int) int { return manager.Post(s.path+"/refund", JSON{"amount": 5, "reason": "Kalt"}).Status }
			assert.Equal(t, []int{200, 200, 200}, atOnce(3, click))
			manager.Post(s.path+"/refund", JSON{"amount": 6}).Refused(409, "idempotencyKey")
			s.expect(saleLessFive)
			assert.JSONEq(t, `[15, 0, 0, "Kalt"]`, s.read().Get("[refundable,overpaid,dueOnHandover,payments.1.reason]").Raw)
			assert.EqualValues(t, 15_00, s.atProvider().Balance())

			s.refund(nil).Data()
			s.refund(nil).Refused(409, "")
			assert.Zero(t, s.atProvider().Balance())
		})

		c.with("the total changes after paying", func(t *testing.T, c *till) {
			rolls := []JSON{Item(c.branch.Product("Semmel", 1), 20)}
			s := c.saleOf(c.Guest.Post("/orders", Merge(c.draft(), JSON{"items": rolls})).Data())
			c.deliver(s.set(paymenttest.Paid)).Data()
			differenceAt := func(amount int) string {
				c.Admin.Put(s.path+"/items/0", JSON{"amount": amount}).Data()
				return s.read().Get("[overpaid,dueOnHandover]").Raw
			}
			assert.JSONEq(t, `[0, 3]`, differenceAt(23))
			assert.JSONEq(t, `[5, 0]`, differenceAt(15))
			s.refund(JSON{"amount": 7}).Data()
			assert.JSONEq(t, `[0, 0]`, differenceAt(15))
			assert.JSONEq(t, `[0, 5]`, differenceAt(20), "the 2,00 of goodwill do not become due")
		}, c.datatrans)

		c.with("an order is completed for less than was paid", func(t *testing.T, c *till) {
			rolls := c.branch.Product("Kornspitz", 1)
			completeWith := func(amount int) sale {
				s := c.saleOf(c.Guest.Post("/orders", Merge(c.draft(), JSON{"items": []JSON{Item(rolls, 20)}})).Data())
				c.deliver(s.set(paymenttest.Paid)).Data()
				c.Admin.Put(s.path+"/items/0", JSON{"amount": amount}).Data()
				s.move("confirm")
				s.move("completed")
				return s
			}
			assert.False(t, completeWith(20).alert().Exists())

			s := completeWith(15)
			assert.Equal(t, "5,00 € wurden zu viel bezahlt.", s.alert().Get("failure").String())
			s.refund(JSON{"amount": 2}).Data()
			assert.Equal(t, "3,00 € wurden zu viel bezahlt.", s.alert().Get("failure").String())
			s.refund(JSON{"amount": 3}).Data()
			assert.False(t, s.alert().Exists())

			s = completeWith(15)
			assert.Regexp(t, `bezahlt\. Laut .+ erledigt\.$`, s.resolveAlert(nil).Data().Get("payments.0.failure").String())
			s.expect("completed 20-0: charge succeeded")
			assert.False(t, s.alert().Exists())
		}, c.datatrans)

		c.with("an answer is lost, or the server dies before booking it", func(t *testing.T, c *till) {
			lost, crashed := c.paidSale(), c.paidSale()
			c.provider.Next(refundRequest, paymenttest.LoseAnswer)
			lost.refund(JSON{"amount": 5}).Data()
			c.crashes.Store(true)
			assert.Equal(t, http.StatusInternalServerError, crashed.refund(JSON{"amount": 5}).Status)
			crashed.expect(saleRefundStuck)
			c.wait(time.Minute)
			for _, s := range []sale{lost, crashed} {
				s.expect(saleLessFive)
				assert.Len(t, s.atProvider().Refunds, 1)
			}
		})

		c.with("a refused refund", func(t *testing.T, c *till) {
			s := c.paidSale()
			c.provider.Next(refundRequest, paymenttest.Refuse)
			s.move("reject")
			s.expect("rejected 20-0: charge succeeded, refund failed")
			assert.Contains(t, s.events("ATTENTION_NEEDED")[0], "ist fehlgeschlagen")
			assert.True(t, s.alert().Exists())

			s.refund(nil).Data()
			s.expect("rejected 20-20: charge succeeded, refund failed, refund succeeded")
			assert.False(t, s.alert().Exists())
		})

		c.with("no retry once the key is forgotten", func(t *testing.T, c *till) {
			paidOut, notPaidOut := c.paidSale(), c.paidSale()
			c.provider.Next(refundRequest, paymenttest.LoseAnswer)
			c.provider.Next(refundRequest, paymenttest.Unavailable)
			for _, s := range []sale{paidOut, notPaidOut} {
				s.refund(JSON{"amount": 5}).Data()
			}
			c.wait(61 * time.Minute)
			paidOut.expect("awaitingConfirmation 20-0: charge succeeded, refund unclear")
			paidOut.refund(JSON{"amount": 16}).Refused(422, "amount")
			assert.Len(t, paidOut.atProvider().Refunds, 1)

			paidOut.resolveAlert(nil).Refused(422, "wasPaidOut")
			paidOut.resolveAlert(JSON{"wasPaidOut": true}).Data()
			paidOut.expect(saleLessFive)
			assert.EqualValues(t, 20, notPaidOut.resolveAlert(JSON{"wasPaidOut": false}).Data().Get("refundable").Int())
		}, c.datatrans)

		c.with("a 500 that the key replays", func(t *testing.T, c *till) {
			done, whole, part := c.paidSale(), c.paidSale(), c.paidSale()
			c.provider.Next(refundRequest, paymenttest.CrashAfter)
			done.refund(JSON{"amount": 5}).Data()
			done.expect(saleLessFive)

			c.provider.Next(refundRequest, paymenttest.Crash)
			part.refund(JSON{"amount": 5}).Data()
			c.provider.Next(refundRequest, paymenttest.Crash)
			whole.move("reject")
			c.wait(time.Minute)
			c.wait(time.Minute)
			whole.expect("rejected 20-20: charge succeeded, refund succeeded")
			part.expect(saleRefundStuck)
			c.wait(time.Hour)
			part.expect("awaitingConfirmation 20-0: charge succeeded, refund failed")
			assert.True(t, part.alert().Exists())
		}, c.stripe.Provider)

		c.with("refunds that arrive or fail later", func(t *testing.T, c *till) {
			s := c.paidSale()
			c.stripe.StartRefundsAs("pending")
			s.refund(JSON{"amount": 5}).Data()
			c.stripe.StartRefundsAs("succeeded")
			s.expect(saleRefundStuck)
			c.deliver(c.stripe.SetRefund(s.uid, 0, "succeeded")).Data()
			s.expect(saleLessFive)

			c.stripe.SetRefund(s.uid, 0, "failed")
			c.wait(25 * time.Hour)
			s.expect("awaitingConfirmation 20-0: charge succeeded, refund failed")
			assert.True(t, s.alert().Exists())

			callback := c.stripe.RefundInDashboard(s.uid, 8_00)
			c.deliver(callback).Data()
			c.deliver(callback).Data()
			s.expect("awaitingConfirmation 20-8: charge succeeded, refund failed, refund succeeded")
		}, c.stripe.Provider)

		c.with("refunds cannot be looked up", func(t *testing.T, c *till) {
			told, untold, crashed := c.paidSale(), c.paidSale(), c.paidSale()
			c.stripe.HideRefunds(true)
			defer c.stripe.HideRefunds(false)
			c.stripe.StartRefundsAs("pending")
			told.refund(JSON{"amount": 5}).Data()
			untold.refund(JSON{"amount": 5}).Data()
			c.stripe.StartRefundsAs("succeeded")

			arrived := c.stripe.SetRefund(told.uid, 0, "succeeded")
			c.deliver(arrived).Data()
			c.Admin.Post(told.path+"/update-payment-status", nil).Data()
			told.expect(saleLessFive)
			c.deliver(c.stripe.SetRefund(told.uid, 0, "failed")).Data()
			c.deliver(arrived).Data()
			told.expect("awaitingConfirmation 20-0: charge succeeded, refund failed")
			assert.True(t, told.alert().Exists())

			// Under another key, the second try would be refused and the refund called unclear.
			c.provider.Next(refundRequest, paymenttest.CrashAfter)
			crashed.refund(nil).Data()
			c.wait(time.Minute)
			crashed.expect(saleRefundStuck)
			c.deliver(c.stripe.SetRefund(crashed.uid, 0, "succeeded")).Data()
			crashed.expect("awaitingConfirmation 20-20: charge succeeded, refund succeeded")

			c.wait(8 * 24 * time.Hour)
			untold.expect("awaitingConfirmation 20-0: charge succeeded, refund unclear")
			untold.resolveAlert(JSON{"wasPaidOut": true}).Data()
			untold.expect(saleLessFive)
		}, c.stripe.Provider)
	})
}
