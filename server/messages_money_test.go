package server_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/internal/mail/mailtest"
	"theke/internal/payment/paymenttest"
	. "theke/server/apitest"
)

func TestMailsAboutPaymentsAndOffers(t *testing.T) {
	runTills(t, func(t *testing.T, c *till) {
		box := c.Mailbox()
		setBranch := func(changes JSON) { c.Admin.Put(fmt.Sprint("/branches/", c.branch.ID), changes).Data() }
		toBoth := func() (customer, branch mailtest.Mail) {
			t.Helper()
			mails := box.All()
			require.Len(t, mails, 2)
			if mails[0].To == "mitte@example.com" {
				return mails[1], mails[0]
			}
			return mails[0], mails[1]
		}
		setBranch(JSON{"email": "mitte@example.com"})

		// Nobody hears of an online order until it is paid.
		c.checkout().move("cancel")
		s := c.checkout()
		assert.Contains(t, c.Admin.Post(s.path+"/resend-new-order-email", nil).Refused(409, ""), "Online-Zahlung fehlt")
		assert.Empty(t, box.All())
		c.deliver(s.set(paymenttest.Paid)).Data()
		customer, branch := toBoth()
		assert.Contains(t, customer.Text, "Zahlung: Online (Stripe), bezahlt")
		assert.Equal(t, "<mitte@example.com>", customer.Header.Get("Reply-To"))
		assert.Contains(t, branch.Subject, "Neue Bestellung")
		s.move("reject")
		assert.Contains(t, box.One().Text, "Ihre Online-Zahlung von 20,00 € erhalten Sie auf demselben Weg zurück.")

		// A wrong amount concerns only the branch.
		s = c.checkout()
		s.set(paymenttest.Paid)
		c.deliver(c.provider.Edit(s.uid, func(p *paymenttest.Payment) { p.Amount = 1 })).Data()
		branch = box.One()
		assert.Contains(t, branch.Subject, "Bitte prüfen")
		assert.Contains(t, branch.Text, "Erwartet waren 20,00 €")

		// The branch needs no news of an order that it took on the phone.
		c.Admin.Post("/orders/enter", c.branch.Draft(Item(c.dish, 1))).Data()
		assert.Contains(t, box.One().Subject, "ist bestätigt")

		// A quotation goes there and back, and a second offer is sent like the first.
		setBranch(JSON{"isQuotationRequired": true})
		request := c.branch.Order(Item(c.dish, 3))
		customer, branch = toBoth()
		assert.Contains(t, customer.Text, "Ihre Anfrage ist eingegangen")
		assert.Contains(t, customer.Text, "unverbindlich")
		assert.Contains(t, branch.Subject, "Neue Anfrage")
		for _, message := range []string{"Mit Kren.", "Auch mit Rösti."} {
			c.Admin.Post(StaffPath(request)+"/send-offer", JSON{"message": message}).Data()
			offer := box.One()
			assert.Equal(t, "Unser Angebot für Ihre Anfrage "+request.Get("uid").String(), offer.Subject)
			assert.Contains(t, offer.Text, message+"\n\nAngebotssumme: 60,00 €")
		}
		c.Guest.Post(PublicPath(request)+"/accept-offer", nil).Data()
		customer, branch = toBoth()
		assert.Contains(t, customer.Subject, "ist bestätigt")
		assert.Contains(t, branch.Subject, "Antwort auf das Angebot")
		assert.Contains(t, branch.Text, "Angenommen: 60,00 €")
	})
}
