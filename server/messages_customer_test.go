package server_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"theke/domain/viewer"
	"theke/internal/mail/mailtest"
	"theke/internal/sms"
	. "theke/server/apitest"
)

// customerInbox is the mail and the phone of a shop's customers.
type customerInbox struct {
	t        *testing.T
	shop     *Shop
	box      *Mailbox
	carriers *Carriers
}

func openCustomerInbox(t *testing.T, shop *Shop) customerInbox {
	t.Helper()
	return customerInbox{t: t, shop: shop, carriers: shop.Carriers(), box: shop.Mailbox()}
}

// expect requires one mail and one SMS about an order. The headline has a place for its number.
func (i customerInbox) expect(order gjson.Result, headline string) (mail mailtest.Mail, text string) {
	i.t.Helper()
	mail, message := i.box.One(), i.carriers.OneSMS()
	link := i.shop.URL + "/status/" + order.Get("uid").String() + "/" + order.Get("hash").String()
	assert.Equal(i.t, "anna@example.com", mail.To)
	assert.Equal(i.t, fmt.Sprintf(headline, order.Get("uid")), mail.Subject)
	assert.Contains(i.t, mail.Text, link)
	assert.Contains(i.t, mail.HTML, `href="`+link+`"`)
	assert.NotContains(i.t, mail.HTML, "ZgotmplZ")
	assert.Equal(i.t, "+436641234567", message.To)
	assert.Contains(i.t, message.Text, link)
	assert.Equal(i.t, sms.Plain(message.Text), message.Text)
	return mail, message.Text
}

func (i customerInbox) expectNothing() {
	i.t.Helper()
	assert.Empty(i.t, i.box.All())
	assert.Empty(i.t, i.carriers.AllSMS())
}

func TestCustomersHearOfEveryStep(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		inbox := openCustomerInbox(t, shop)
		branch := shop.Branch("mitte", JSON{
			"isPreorderEnabled": true,
			"deliveryAreas":     []JSON{{"area": "1070", "price": 2, "tax": 20}},
		})
		bread := branch.Product("Brot", 4.2, JSON{"tax": 4.9})
		place := func(changes JSON, items ...JSON) gjson.Result {
			return shop.Guest.Post("/orders", Merge(branch.Draft(items...), changes)).Data()
		}
		act := func(order gjson.Result, action string, body JSON) {
			shop.Admin.Post(StaffPath(order)+"/status/"+action, body).Data()
		}

		// A delivery, from its receipt to the door.
		ham := branch.Product("Schinken", 3.8, JSON{"unit": "kilogram", "quantityStepSize": 0.025})
		pizza := branch.Product("Pizza <Diavolo>", 8.06, JSON{"type": "configurable", "config": JSON{"parts": []JSON{
			{"name": "Größe", "type": "select", "options": []JSON{{"name": "Groß", "modifier": "add", "value": 0}}},
			{"name": "Wunsch", "type": "text", "optional": true},
		}}})
		delivery := JSON{
			"isDelivery": true, "deliveryArea": "1070", "street": "Gasse 2", "door": "7", "zipCode": "1070", "city": "Wien",
		}
		order := place(delivery, Item(ham, 0.575), Item(pizza, 1, JSON{"parts": []any{"Groß", nil}}))
		mail, text := inbox.expect(order, "Ihre Bestellung %s ist eingegangen")
		assert.Contains(t, mail.Text, "0,575 kg Schinken: 2,19 €\n1 × Pizza <Diavolo>: 8,06 €\n  Größe: Groß\n\n"+
			"Zwischensumme: 10,25 €\nLiefergebühr: 2,00 €\nGesamt: 12,25 €\n"+
			"inkl. Mehrwertsteuer (10%): 0,93 €\ninkl. Mehrwertsteuer (20%): 0,33 €\n")
		assert.Contains(t, mail.Text, "Lieferadresse: Gasse 2, Tür 7\n  1070 Wien")
		assert.Contains(t, mail.HTML, "Pizza &lt;Diavolo&gt;")
		assert.Contains(t, text, "Theke: Ihre Bestellung Nr. 1 ist eingegangen.")
		assert.LessOrEqual(t, len(text), 160)

		act(order, "confirm", JSON{"appointment": Instant("2027-02-08 12:45")})
		act(order, "confirm", JSON{})
		mail, text = inbox.expect(order, "Ihre Bestellung %s ist bestätigt")
		assert.Contains(t, mail.Text, "Lieferung:\nMontag, 08.02.2027 12:45 Uhr")
		assert.Contains(t, text, "08.02. 12:45 Uhr")
		shop.Admin.Put(StaffPath(order), JSON{"comment": "Bitte läuten"}).Data()
		inbox.expectNothing()
		shop.Admin.Put(StaffPath(order), JSON{"appointment": Instant("2027-02-08 13:15")}).Data()
		mail, _ = inbox.expect(order, "Ihre Bestellung %s hat einen neuen Termin")
		assert.Contains(t, mail.Text, "13:15 Uhr")
		act(order, "in-delivery", JSON{})
		inbox.expect(order, "Ihre Bestellung %s ist unterwegs")
		act(order, "completed", JSON{})
		inbox.expectNothing()

		// A pre-order from New York, which the branch moves.
		order = place(JSON{"appointmentDate": "2027-07-01T06:00:00-04:00"}, Item(bread, 1))
		mail, _ = inbox.expect(order, "Ihre Vorbestellung %s ist eingegangen")
		assert.Contains(t, mail.Text, "Wunschtermin: Donnerstag, 01.07.2027 12:00 Uhr")
		assert.Contains(t, mail.Text, "inkl. Mehrwertsteuer (4,9%): 0,20 €")
		shop.Admin.Put(StaffPath(order), JSON{"counterAppointment": Instant("2027-07-01 14:00")}).Data()
		mail, text = inbox.expect(order, "Terminvorschlag für Ihre Vorbestellung %s")
		assert.Contains(t, mail.Text, "Unser Vorschlag:\nDonnerstag, 01.07.2027 14:00 Uhr")
		assert.Contains(t, text, "Passt 01.07. 14:00 Uhr?")
		shop.Guest.Post(PublicPath(order)+"/confirm-counter-appointment", nil).Data()
		inbox.expect(order, "Ihre Bestellung %s ist bestätigt")
		act(order, "in-delivery", JSON{})
		mail, _ = inbox.expect(order, "Ihre Bestellung %s ist abholbereit")
		assert.Contains(t, mail.Text, "Musterweg 1, 1070 Wien")

		// Hidden prices and hidden ticket numbers, and a rejection.
		shop.Admin.Post("/config", JSON{"disableTickets": true}).Data()
		order = place(nil, Item(bread, 1), Item(branch.Product("Torte", 47.11, JSON{"isPriceHidden": true}), 1))
		mail, text = inbox.expect(order, "Ihre Bestellung %s ist eingegangen")
		assert.Contains(t, mail.Text, "1 × Torte: Preis auf Anfrage\n\nGesamt: ab 4,20 €")
		assert.NotRegexp(t, `47,11|51,31|Nr\.`, mail.Text+mail.HTML+text)
		act(order, "reject", JSON{"rejectionMessage": "Der Ofen ist „kaputt“ 😢"})
		mail, text = inbox.expect(order, "Ihre Bestellung %s wurde abgelehnt")
		assert.Contains(t, mail.Text, "Grund: Der Ofen ist „kaputt“ 😢")
		assert.NotContains(t, mail.Text, "zurück")
		assert.Contains(t, text, `Grund: Der Ofen ist "kaputt" http`)

		// A stranger's order costs no SMS abroad before staff have answered it.
		order = place(JSON{"email": "", "phone": "+12025550123"}, Item(bread, 1))
		inbox.expectNothing()
		act(order, "cancel", JSON{})
		assert.Contains(t, inbox.carriers.OneSMS().Text, "Ihre Bestellung wurde storniert.")
	})
}

func TestLateMessagesAndResending(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte", JSON{"email": "mitte@example.com"})
		bread := Item(branch.Product("Brot", 4.2), 1)
		staff := shop.Staff(viewer.Employee, branch.ID)
		resend := func(order gjson.Result, channel string) *Response {
			return staff.Post(StaffPath(order)+"/resend-new-order-"+channel, nil)
		}
		states := func(order gjson.Result) string {
			shop.AwaitJobs()
			query := `query($id: ID!) { orderCorrespondence(orderId: $id) { messages { state } } }`
			answer := staff.GraphQL(query, JSON{"id": order.Get("id").Int()})
			return answer.Data().Get("orderCorrespondence.messages.#.state").Raw
		}

		// Nothing is set up, and nothing piles up.
		order := branch.Order(bread)
		assert.Equal(t, "Es ist kein E-Mail-Server eingerichtet.", resend(order, "email").Refused(409, ""))
		assert.Contains(t, resend(order, "sms").Refused(409, ""), "ausgeschaltet")
		shop.Admin.Post("/config", JSON{"enablePluginSMS": true}).Data()
		assert.Equal(t, "Es ist kein SMS-Anbieter eingerichtet.", resend(order, "sms").Refused(409, ""))
		assert.Equal(t, "[]", states(order))
		assert.Empty(t, shop.Admin.Get("/failed-jobs").Data().Array())

		// Resending describes the order as it stands.
		shop.Admin.Put(fmt.Sprint("/branches/", branch.ID), JSON{"email": ""}).Data()
		inbox := openCustomerInbox(t, shop)
		for _, headline := range []string{"Ihre Bestellung %s ist eingegangen", "Ihre Bestellung %s ist bestätigt"} {
			resend(order, "email").Data()
			resend(order, "sms").Data()
			inbox.expect(order, headline)
			staff.Post(StaffPath(order)+"/status/confirm", nil).Data()
			inbox.box.All()
			inbox.carriers.AllSMS()
		}
		timeline := staff.GraphQL(`query($id: ID!) { order(id: $id) { events { type actor detail } } }`,
			JSON{"id": order.Get("id").Int()}).Data().Get("order.events.1")
		assert.Equal(t, "MESSAGE_RESENT", timeline.Get("type").String())
		assert.Equal(t, "E-Mail „Eingang“", timeline.Get("detail").String())
		assert.Contains(t, timeline.Get("actor").String(), "employee")

		path := StaffPath(order) + "/resend-new-order-email"
		shop.Guest.Post(path, nil).Refused(401, "")
		branch.Key("BACKOFFICE").Post(path, nil).Refused(403, "")
		assert.NotContains(t, branch.Key("FRONTDESK").Post(path, nil).Data().Raw, order.Get("hash").String())
		inbox.box.One()
		shop.Staff(viewer.Employee, shop.Branch("nord").ID).Post(path, nil).Refused(404, "")
		unreachable := shop.Guest.Post("/orders", Merge(branch.Draft(bread), JSON{"email": "", "phone": ""})).Data()
		assert.Contains(t, resend(unreachable, "email").Refused(409, ""), "keine E-Mail-Adresse")
		assert.Contains(t, resend(unreachable, "sms").Refused(409, ""), "keine Telefonnummer")
		inbox.expectNothing()

		// After an outage, only what is still true goes out.
		shop.Admin.Post("/config", JSON{"enablePluginSMS": false}).Data()
		inbox.box.Refuse(451)
		order = branch.Order(bread)
		for _, time := range []string{"2027-02-08 13:00", "2027-02-08 14:00"} {
			staff.Put(StaffPath(order), JSON{"counterAppointment": Instant(time)}).Data()
		}
		assert.Contains(t, states(order), "PENDING")
		failed := shop.Admin.Get("/failed-jobs").Data().Get("#.label").Raw
		assert.Contains(t, failed, "E-Mail „Terminvorschlag“ zu Bestellung "+order.Get("uid").String())
		assert.NotRegexp(t, "anna|Muster|"+order.Get("hash").String(), storedJobs(t, shop))
		inbox.box.Refuse(0)
		shop.RetryJobs()
		assert.Equal(t, `["SENT","OUTDATED","SENT"]`, states(order))
		assert.Len(t, inbox.box.All(), 2)

		inbox.box.Refuse(451)
		order = branch.Order(bread)
		for _, action := range []string{"confirm", "in-delivery", "cancel"} {
			staff.Post(StaffPath(order)+"/status/"+action, nil).Data()
		}
		shop.AwaitJobs()
		inbox.box.Refuse(0)
		shop.RetryJobs()
		assert.Contains(t, inbox.box.One().Subject, "wurde storniert")
		assert.Equal(t, `["SENT","OUTDATED","OUTDATED","OUTDATED"]`, states(order))

		// Jobs that run a second time, as after a crash, send nothing.
		_, err := shop.App.DB.Writer().ExecContext(t.Context(),
			`UPDATE river_job SET state = 'retryable', finalized_at = NULL WHERE state = 'completed'`)
		require.NoError(t, err)
		shop.RetryJobs()
		inbox.expectNothing()
		assert.Empty(t, shop.Admin.Get("/failed-jobs").Data().Array())
	})
}
