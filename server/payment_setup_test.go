package server_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"theke/domain/viewer"
	"theke/internal/app"
	"theke/internal/payment/paymenttest"
	. "theke/server/apitest"
)

var noCredentials = JSON{"datatransPassword": "", "stripeSecretKey": ""}

func TestPaymentSetupAndRights(t *testing.T) {
	runTills(t, func(t *testing.T, c *till) {
		c.with("every switch binds the server", func(t *testing.T, c *till) {
			name := map[string]string{"datatrans": "Datatrans", "stripe": "Stripe"}[c.provider.Method]
			for _, off := range []JSON{{"enable" + name: false}, {"enablePlugin" + name: false}, noCredentials} {
				c.Admin.Post("/config", off).Data()
				assert.Contains(t, c.Guest.Post("/orders", c.draft()).Refused(422, "paymentMethod"), "nicht verfügbar")
				c.Admin.Post("/config", Merge(c.datatrans.Settings(), c.stripe.Settings())).Data()
			}
			branch := fmt.Sprint("/branches/", c.branch.ID)
			c.Admin.Put(branch, JSON{"is" + name + "Enabled": false}).Data()
			c.Guest.Post("/orders", c.draft()).Refused(422, "paymentMethod")
			c.Admin.Put(branch, JSON{"is" + name + "Enabled": true}).Data()
			assert.Zero(t, c.provider.Count())
		})

		c.with("the connection check and wrong credentials", func(t *testing.T, c *till) {
			check := "/payment-providers/" + c.provider.Method + "/check"
			c.Admin.Post(check, nil).Data()
			c.Admin.Post("/config", JSON{"datatransHmacKey": "kein hex", "stripeWebhookSecret": ""}).Data()
			assert.Contains(t, c.Admin.Post(check, nil).Refused(422, ""), "Die Anmeldung klappt, aber")
			c.Admin.Post("/config", JSON{"datatransPassword": "falsch", "stripeSecretKey": "falsch"}).Data()
			assert.Contains(t, c.Admin.Post(check, nil).Refused(422, ""), "Zugangsdaten abgelehnt")

			before := len(c.Admin.Get("/payment-alerts").Data().Array())
			c.Guest.Post("/orders", c.draft()).Refused(422, "paymentMethod")
			c.Guest.Post("/orders", c.draft()).Refused(422, "paymentMethod")
			assert.Len(t, c.Admin.Get("/payment-alerts").Data().Array(), before+1)
			c.Admin.Post("/config", Merge(c.datatrans.Settings(), c.stripe.Settings())).Data()
		})

		cheap := Merge(c.draft(), JSON{"items": []JSON{Item(c.branch.Product("Semmel", 0.49), 1)}})
		assert.Contains(t, c.Guest.Post("/orders", cheap).Refused(422, "paymentMethod"), "nicht verfügbar")
		providers := c.Admin.Get("/payment-providers").Data()
		assert.JSONEq(t, `["live", "test"]`, providers.Get("#.mode").Raw)
		assert.Equal(t, c.URL+"/api/payments/stripe/webhook", providers.Get("1.callbackUrl").String())
		assert.NotRegexp(t, `sk_test|whsec|server-passwort`, c.Admin.Get("/config").Body+providers.Raw)

		s := c.checkout()
		s.set(paymenttest.Paid)
		employee, stranger := c.Staff(viewer.Employee, c.branch.ID), c.Staff(viewer.Manager, c.Branch("nord").ID)
		c.Guest.Post(s.path+"/update-payment-status", nil).Refused(401, "")
		stranger.Post(s.path+"/update-payment-status", nil).Refused(404, "")
		c.Guest.Post("/orders/public/"+s.uid+"/falsch/abandon-payment", nil).Refused(404, "")
		c.Guest.Get("/payments/simulator/"+s.uid+"/"+s.order.Get("hash").String()).Refused(404, "")
		s.expect(saleUnpaid)
		c.branch.Key("BACKOFFICE").Post(s.path+"/update-payment-status", nil).Refused(403, "")
		frontdesk := c.branch.Key("FRONTDESK")
		frontdesk.Post(s.path+"/update-payment-status", nil).Data()
		frontdesk.Post(s.path+"/refund", nil).Refused(403, "")
		employee.Post(s.path+"/update-payment-status", nil).Data()
		employee.Post(s.path+"/refund", nil).Refused(403, "")
		stranger.Post(s.path+"/refund", nil).Refused(404, "")
		s.expect(salePaid)

		alert := employee.Get("/payment-alerts").Data().Get("0.id").String()
		assert.Empty(t, stranger.Get("/payment-alerts").Data().Array())
		stranger.Post("/payment-alerts/"+alert+"/resolve", nil).Refused(404, "")
		stranger.Get("/payment-providers").Refused(403, "")
	})
}

func TestSimulatedPayments(t *testing.T) {
	runTills(t, func(t *testing.T, c *till) {
		c.Admin.Post("/config", noCredentials).Data()
		pageOf := func(s sale) string { return strings.TrimPrefix(s.order.Get("paymentRedirectUrl").String(), c.URL) }
		choose := func(s sale, outcome string) string {
			form := c.Guest.With("Content-Type", "application/x-www-form-urlencoded")
			return c.visit(form.Do(http.MethodPost, pageOf(s), "outcome="+outcome).Header.Get("Location"))
		}

		paid, failed, waiting := c.checkout(), c.checkout(), c.checkout()
		assert.Contains(t, c.Guest.Do(http.MethodGet, pageOf(paid), nil).Body, "kein echtes Geld")
		assert.Equal(t, paid.statusPage(), choose(paid, "success"))
		assert.Equal(t, checkoutPage, choose(failed, "error"))
		assert.Equal(t, checkoutPage, choose(failed, "success"))
		failed.expect(saleFailed)
		assert.Zero(t, c.provider.Count())

		c.Admin.Post("/config", c.provider.Settings()).Data()
		c.Guest.Do(http.MethodGet, pageOf(waiting), nil).Refused(404, "")
		assert.Contains(t, c.checkout().order.Get("paymentRedirectUrl").String(), c.provider.URL)
		paid.move("reject")
		paid.expect("rejected 20-20: charge succeeded, refund succeeded")
	}, func(config *app.Config) { config.IsDemo = true })
}
