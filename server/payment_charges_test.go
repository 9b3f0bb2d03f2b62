package server_test

import (
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/internal/payment/paymenttest"
	. "theke/server/apitest"
)

const (
	saleUnpaid   = "awaitingPayment 0-0: charge pending"
	salePaid     = "awaitingConfirmation 20-0: charge succeeded"
	saleFailed   = "failed 0-0: charge failed"
	saleReturned = "failed 20-20: charge succeeded, refund succeeded"
	checkoutPage = "/store/mitte/checkout/error"
)

func TestPayingOnline(t *testing.T) {
	runTills(t, func(_ *testing.T, c *till) {
		printer, mailbox := c.branch.Printer(), c.Mailbox()
		c.with("three callbacks and the return at once", func(t *testing.T, c *till) {
			s := c.checkout()
			assert.Empty(t, printer.All())
			assert.Empty(t, mailbox.All())

			callback := s.set(paymenttest.Paid)
			var all sync.WaitGroup
			for range 3 {
				all.Go(func() { assert.Equal(t, http.StatusOK, c.deliver(callback).Status) })
			}
			all.Go(func() { c.visit(s.atProvider().SuccessURL) })
			all.Wait()
			s.expect(salePaid)
			assert.Len(t, s.events("PAID"), 1)
			assert.Len(t, printer.All(), 1)
			assert.Equal(t, "anna@example.com", mailbox.One().To)
		})

		c.with("the customer pays and returns", func(t *testing.T, c *till) {
			s := c.checkout()
			assert.Contains(t, s.order.Get("paymentRedirectUrl").String(), c.provider.URL)
			assert.EqualValues(t, 20_00, s.atProvider().Amount)

			assert.Equal(t, s.statusPage(), c.visit(s.atProvider().SuccessURL))
			s.expect(saleUnpaid)
			assert.NotContains(t, c.Admin.Get("/orders/current").Body, s.uid)

			s.set(paymenttest.Paid)
			assert.Equal(t, s.statusPage(), c.visit(s.atProvider().SuccessURL))
			s.expect(salePaid)
			assert.Contains(t, c.Admin.Get("/orders/current").Body, s.uid)
			shown := c.Guest.Get(PublicPath(s.order)).Data()
			assert.JSONEq(t, `[true, null, 0]`, shown.Get("[isPaid,paymentRedirectUrl,dueOnHandover]").Raw)
		})

		c.with("the customer closes the tab", func(t *testing.T, c *till) {
			c.paidSale().expect(salePaid)

			polled, asked := c.checkout(), c.checkout()
			polled.set(paymenttest.Paid)
			asked.set(paymenttest.Paid)
			assert.True(t, c.Admin.Post(asked.path+"/update-payment-status", nil).Data().Get("isPaid").Bool())
			polled.expect(saleUnpaid)
			c.wait(10 * time.Second)
			polled.expect(salePaid)
		})

		c.with("stale callbacks and returns", func(t *testing.T, c *till) {
			s := c.checkout()
			stale, paid := s.set(paymenttest.Dead), s.set(paymenttest.Paid)
			c.deliver(paid).Data()
			c.deliver(stale).Data()
			assert.Equal(t, s.statusPage(), c.visit(s.atProvider().CancelURL))
			s.expect(salePaid)

			s = c.checkout()
			untrue := s.set(paymenttest.Paid)
			s.set(paymenttest.Open)
			c.deliver(untrue).Data()
			s.expect(saleUnpaid)
		})

		c.with("callbacks without their signature", func(_ *testing.T, c *till) {
			s := c.checkout()
			callback := s.set(paymenttest.Paid)
			c.Guest.Post(c.webhook(), callback.Body).Refused(403, "")
			c.Guest.With(callback.Header, callback.Sign()).Post(c.webhook(), callback.Body+" ").Refused(403, "")
			s.expect(saleUnpaid)
		})

		c.with("a declined payment", func(t *testing.T, c *till) {
			s := c.checkout()
			c.deliver(s.set(paymenttest.Dead)).Data()
			assert.Equal(t, checkoutPage, c.visit(s.atProvider().SuccessURL))
			s.expect(saleFailed)
			assert.Empty(t, s.read().Get("paymentRedirectUrl").String())

			c.deliver(s.set(paymenttest.Paid)).Data()
			s.expect(saleReturned)
			assert.Zero(t, s.atProvider().Balance())
		})

		c.with("another amount, currency or reference", func(t *testing.T, c *till) {
			for _, change := range []func(*paymenttest.Payment){
				func(p *paymenttest.Payment) { p.Amount = 1 },
				func(p *paymenttest.Payment) { p.Currency = "CHF" },
				func(p *paymenttest.Payment) { p.Reference += "-fremd" },
			} {
				s := c.checkout()
				s.set(paymenttest.Paid)
				callback := c.provider.Edit(s.uid, change)
				c.deliver(callback).Data()
				c.deliver(callback).Data()
				s.expect("awaitingPayment 0-0: charge unclear")
				assert.Contains(t, s.alert().Get("failure").String(), "Erwartet waren 20,00 €")

				s.resolveAlert(nil).Data()
				c.deliver(callback).Data()
				s.expect(saleFailed)
				assert.False(t, s.alert().Exists())
				assert.Len(t, s.events("ATTENTION_NEEDED"), 1)
			}
		})

		c.with("a provider who cannot be asked", func(t *testing.T, c *till) {
			s := c.checkout()
			callback := s.set(paymenttest.Paid)
			c.provider.Next("GET", paymenttest.Unavailable)
			assert.Equal(t, http.StatusInternalServerError, c.deliver(callback).Status)
			c.provider.Next("GET", paymenttest.Crash)
			refusal := c.Admin.Post(s.path+"/update-payment-status", nil).Refused(422, "")
			assert.Equal(t, "Zahlungsstatus konnte nicht überprüft werden.", refusal)

			c.crashes.Store(true)
			assert.Equal(t, http.StatusInternalServerError, c.deliver(callback).Status)
			s.expect(saleUnpaid)
			c.wait(time.Minute)
			s.expect(salePaid)
		})
	})
}

func TestUnfinishedPayments(t *testing.T) {
	runTills(t, func(_ *testing.T, c *till) {
		c.with("the page is closed for good", func(t *testing.T, c *till) {
			cancelled, abandoned, withdrawn := c.checkout(), c.checkout(), c.checkout()
			assert.Equal(t, checkoutPage, c.visit(cancelled.atProvider().CancelURL))
			withdrawn.move("cancel")
			withdrawn.expect("canceled 0-0: charge failed")
			c.wait(30 * time.Minute)
			abandoned.expect(saleUnpaid)
			c.wait(6 * time.Minute)
			for _, s := range []sale{cancelled, abandoned} {
				s.expect(saleFailed)
				assert.Equal(t, paymenttest.Dead, s.atProvider().Status)
			}
		}, c.stripe.Provider)

		c.with("the page stays open", func(t *testing.T, c *till) {
			late, abandoned := c.checkout(), c.checkout()
			assert.True(t, c.Guest.Post(PublicPath(late.order)+"/abandon-payment", nil).Data().Get("isFailed").Bool())
			c.Admin.Delete(late.path).Refused(409, "")
			late.set(paymenttest.Paid)
			c.wait(36 * time.Minute)
			late.expect(saleReturned)
			abandoned.expect("failed 0-0: charge pending")
			c.wait(time.Hour)
			abandoned.expect(saleFailed)
			c.Admin.Delete(abandoned.path).Data()
		}, c.datatrans)

		c.with("an authorised payment is settled", func(t *testing.T, c *till) {
			s := c.checkout()
			c.deliver(s.set(paymenttest.Delayed)).Data()
			s.expect(salePaid)
			assert.Equal(t, paymenttest.Paid, s.atProvider().Status)
		}, c.datatrans)

		c.with("delayed payments", func(t *testing.T, c *till) {
			arrives, bounces := c.checkout(), c.checkout()
			for _, s := range []sale{arrives, bounces} {
				c.deliver(s.set(paymenttest.Delayed)).Data()
				assert.Equal(t, s.statusPage(), c.visit(s.atProvider().CancelURL))
			}
			c.wait(72 * time.Hour)
			arrives.expect(saleUnpaid)
			assert.Empty(t, arrives.read().Get("paymentRedirectUrl").String())

			bounce := c.stripe.Bounce(bounces.uid)
			outdated := c.Guest.With(bounce.Header, bounce.Sign())
			c.Advance(301 * time.Second)
			outdated.Post(c.webhook(), bounce.Body).Refused(403, "")
			c.deliver(bounce).Data()
			c.deliver(bounces.set(paymenttest.Delayed)).Data()
			bounces.expect(saleFailed)
			c.deliver(arrives.set(paymenttest.Paid)).Data()
			arrives.expect(salePaid)
		}, c.stripe.Provider)

		c.with("the settings change under way", func(t *testing.T, c *till) {
			switchedOff, lockedOut := c.checkout(), c.checkout()
			c.Admin.Post("/config", JSON{"enableStripe": false, "enableDatatrans": false}).Data()
			c.deliver(switchedOff.set(paymenttest.Paid)).Data()
			switchedOff.expect(salePaid)

			c.Admin.Post("/config", JSON{"stripeSecretKey": "sk_test_neu", "datatransPassword": "neu"}).Data()
			lockedOut.set(paymenttest.Paid)
			c.wait(2 * time.Hour)
			lockedOut.expect("failed 0-0: charge unclear")
			assert.Contains(t, lockedOut.alert().Get("failure").String(), "Zugangsdaten abgelehnt")

			c.Admin.Post("/config", Merge(c.datatrans.Settings(), c.stripe.Settings())).Data()
			c.wait(time.Hour)
			lockedOut.expect(saleReturned)
			assert.False(t, lockedOut.alert().Exists())
		})
	})
}

func TestOpeningThePaymentPage(t *testing.T) {
	runTills(t, func(_ *testing.T, c *till) {
		c.with("one checkout sent twice at once", func(t *testing.T, c *till) {
			before, customer := c.provider.Count(), c.Guest.With("Idempotency-Key", t.Name())
			var answers [2]*Response
			var both sync.WaitGroup
			for i := range answers {
				both.Go(func() { answers[i] = customer.Post("/orders", c.draft()) })
			}
			both.Wait()
			const page = "[uid,paymentRedirectUrl]"
			assert.Contains(t, answers[0].Data().Get(page).Raw, c.provider.URL)
			assert.Equal(t, answers[0].Data().Get(page).Raw, answers[1].Data().Get(page).Raw)
			assert.Equal(t, before+1, c.provider.Count())
		})

		c.with("the provider fails, and the customer pays cash", func(t *testing.T, c *till) {
			customer := c.Guest.With("Idempotency-Key", t.Name())
			for _, trouble := range []paymenttest.Trouble{paymenttest.Crash, paymenttest.LoseAnswer, paymenttest.Hang} {
				if trouble == paymenttest.Hang {
					c.App.Payments.Timeout = 50 * time.Millisecond
				}
				c.provider.Next("POST", trouble)
				assert.Contains(t, customer.Post("/orders", c.draft()).Refused(422, "paymentMethod"), "gerade nicht möglich")
				c.saleOf(c.Admin.Get("/orders").Data().Get("0")).expect(saleFailed)
			}
			c.App.Payments.Timeout = 0
			c.provider.Recover()
			cash := customer.Post("/orders", Merge(c.draft(), JSON{"paymentMethod": "cash"})).Data()
			assert.JSONEq(t, `["awaitingConfirmation", 20]`, cash.Get("[state,dueOnHandover]").Raw)
		})

		c.with("a crash between the provider's answer and the commit", func(t *testing.T, c *till) {
			before, customer := c.provider.Count(), c.Guest.With("Idempotency-Key", t.Name())
			c.crashes.Store(true)
			require.Equal(t, http.StatusInternalServerError, customer.Post("/orders", c.draft()).Status)
			repeated := c.saleOf(customer.Post("/orders", c.draft()).Data())
			assert.Contains(t, repeated.order.Get("paymentRedirectUrl").String(), repeated.atProvider().ID)
			assert.Equal(t, before+1, c.provider.Count())

			c.crashes.Store(true)
			c.Guest.Post("/orders", c.draft())
			forgotten := c.saleOf(c.Admin.Get("/orders").Data().Get("0"))
			c.wait(3 * time.Minute)
			forgotten.expect(saleFailed)
			c.deliver(forgotten.set(paymenttest.Paid)).Data()
			forgotten.expect(saleReturned)
		})
	})
}
