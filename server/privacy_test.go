package server_test

import (
	"archive/zip"
	"encoding/base64"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"theke/domain/viewer"
	"theke/internal/payment/paymenttest"
	"theke/internal/privacy"
	"theke/internal/sms/smstest"
	. "theke/server/apitest"
)

// Every detail of the person who is to be forgotten holds this word, or is their number.
var privacyTraces = regexp.MustCompile(`zwirbel|7391 ?846`)

var privacyCustomer = JSON{
	"firstName": "Zwirbelina", "lastName": "Zwirbelberger", "email": "Zwirbel@example.org", "phone": "+43 664 7391846",
	"isCompany": true, "companyName": "Zwirbel KG", "vatNo": "ATU-Zwirbel", "street": "Zwirbelgasse 3", "door": "Zwirbel",
	"zipCode": "1070", "city": "Zwirbeldorf", "comment": "Bei Zwirbel läuten",
}

// privacyJourney takes one person's details to every place that an order or a form leads.
type privacyJourney struct {
	*till

	paid, open gjson.Result
}

func newPrivacyJourney(c *till) *privacyJourney {
	j := &privacyJourney{till: c}
	carriers, mailbox, printer := c.Carriers(), c.Mailbox(), c.branch.Printer()
	partner := newWebhookPartner(c.t, c.Shop)
	c.Admin.Post("/config", JSON{"enablePluginOrderReviews": true}).Data()
	browser := carriers.Browser(c.Admin.Create("/devices", JSON{
		"identifier": "handy", "name": "Handy", "branch": c.branch.ID, "type": "notification", "protocol": "webPush",
	}))
	cake := c.branch.Product("Torte", 30, JSON{"type": "configurable", "parts": []JSON{
		{"name": "Aufschrift", "type": "text"}, {"name": "Vorlage", "type": "file"},
	}})

	content := "data:text/plain;base64," + base64.StdEncoding.EncodeToString([]byte("Skizze von Zwirbel"))
	file := c.Guest.Post("/uploads", JSON{"data": content, "name": "zwirbel.txt"}).Data()
	draft := Merge(c.branch.Draft(Item(cake, 1, JSON{"parts": []any{"Für Zwirbel", file.Value()}})), privacyCustomer)
	online := c.saleOf(c.Guest.With("Idempotency-Key", "zwirbel-1").
		Post("/orders", Merge(draft, JSON{"paymentMethod": "stripe"})).Data())
	c.deliver(online.set(paymenttest.Paid)).Data()
	assert.NotEmpty(c.t, mailbox.All())
	assert.NotEmpty(c.t, carriers.AllSMS())
	assert.NotEmpty(c.t, browser.Take())
	assert.NotEmpty(c.t, partner.messages())
	assert.Contains(c.t, printer.One().Text(), "Zwirbel")

	// From here on every message fails, and the providers' answers name the recipient.
	mailbox.Refuse(550)
	carriers.SMS.Fail(400, strings.Replace(smstest.TwilioError(400, 21211), "{", `{"to":"+436647391846",`, 1))
	partner.Answer(500)
	c.Admin.Put(online.path, JSON{"lastName": "Zwirbelhuber", "comment": "Laut Zwirbel ohne Nüsse"}).Data()
	c.Admin.Put("/uploads/"+file.Get("id").String(), JSON{"alt": "Von Zwirbel"}).Data()
	online.move("confirm")
	c.AwaitJobs()
	online.move("completed")
	online.refund(JSON{"amount": 5, "reason": "Frau Zwirbel war unzufrieden"}).Data()
	c.Guest.Post(PublicPath(online.order)+"/questionnaire", JSON{
		"rating": 2, "foodRating": 2, "serviceRating": 2, "processRating": 2, "comment": "Gruß, Zwirbel",
	}).Data()
	assert.NotEmpty(c.t, c.Admin.Get("/failed-jobs").Data().Array())

	plain := Merge(c.branch.Draft(Item(c.dish, 1)), privacyCustomer)
	byPhone := c.Guest.Post("/orders", Merge(plain, JSON{"email": "zwirbel@firma.example"})).Data()
	c.Admin.Post(StaffPath(byPhone)+"/status/reject", JSON{"rejectionMessage": "Liebe Frau Zwirbel, leider nein"}).Data()
	j.paid, j.open = online.order, c.Guest.Post("/orders", plain).Data()

	sendContactForm(c.Guest, JSON{
		"subject": jobsSubject, "lastName": "Zwirbelberger", "email": "zwirbel@privat.example", "phone": "0664/7391 846",
		"comment": "Ich, <b>Zwirbel</b>",
	}, formFile{"Zwirbel.pdf", tinyPDF + "% Zwirbel"}).Data()
	c.Guest.Post("/analytics-log", JSON{"type": "event", "action": "purchase", "data": JSON{
		"order": c.Admin.Get(online.path).Data().Value(), "note": "zwirbel@example.org",
	}}).Data()
	c.Restart() // stores the visitors' events
	return j
}

func (j *privacyJourney) books() string {
	j.AwaitJobs()
	return j.Admin.Get("/sales-report?from=2027-02-01&to=2027-02-28").Data().Raw +
		j.Admin.Get("/statistics/revenue?from=2027-02-01&to=2027-02-28").Data().Raw
}

func TestAPersonIsFoundExportedAndForgotten(t *testing.T) {
	runTills(t, func(t *testing.T, c *till) {
		j := newPrivacyJourney(c)
		bystander := c.branch.Order(Item(c.dish, 1))
		sendContactForm(c.Guest, nil).Data()
		person := JSON{"email": " ZWIRBEL@example.org", "phone": "0664 7391846"}
		const counts = "[orderCount,openOrderCount,waitingOrderCount,formRequestCount,fileCount]"
		found := func(whom JSON) string { return c.Admin.Post("/personal-data/search", whom).Data().Get(counts).Raw }

		assert.Equal(t, "[3,1,0,1,2]", found(person))
		assert.Equal(t, "[2,1,0,0,1]", found(JSON{"email": "zwirbel@example.org"}))
		assert.Equal(t, "[3,1,0,1,2]", found(JSON{"phone": "0043 (0)664 739-18-46"}))
		assert.Equal(t, "[0,0,0,0,0]", found(JSON{"email": "wirbel@example.org", "phone": "0664 739184"}))
		j.expectArchive(person)

		assert.Subset(t, c.Traces(privacyTraces), []string{
			"orders.customer", "orders.questionnaire", "order_items.parts", "order_events.detail", "payments.reason",
			"order_words.word", "uploads.name", "form_requests.comment", "media/originals/",
		})
		books := j.books()
		require.Contains(t, books, `"total":25`)
		erasure := c.Admin.Post("/personal-data/anonymize", person).Data()
		assert.JSONEq(t, `{"anonymizedOrderCount":2,"waitingOrderCount":1,"deletedFormRequestCount":1}`, erasure.Raw)
		assert.Equal(t, books, j.books())

		// The order in progress is still needed, and so is its customer for the last message.
		c.Advance(2 * time.Hour)
		c.RunPeriodic(privacy.RetentionJob)
		assert.Equal(t, "[1,1,1,0,0]", found(person))
		c.Admin.Post(StaffPath(j.open)+"/status/confirm", JSON{"revision": 1}).Data()
		c.Admin.Post(StaffPath(j.open)+"/status/completed", nil).Data()
		c.RunPeriodic(privacy.RetentionJob)
		assert.Equal(t, "[1,0,1,0,0]", found(person))
		books = j.books()
		c.Advance(61 * time.Minute)
		c.RunPeriodic(privacy.RetentionJob)
		c.RetryJobs()

		assert.Equal(t, "[0,0,0,0,0]", found(person))
		assert.Empty(t, c.Traces(privacyTraces))
		assert.Equal(t, books, j.books())
		j.expectNoDigests()
		rating := JSON{"rating": 5, "foodRating": 5, "serviceRating": 5, "processRating": 5}
		c.Guest.Post(PublicPath(j.open)+"/questionnaire", rating).Refused(409, "")
		c.Admin.Post("/personal-data/export", person).Refused(404, "")
		assert.Equal(t, "Muster", c.Admin.Get(StaffPath(bystander)).Data().Get("lastName").String())
		assert.Equal(t, "[1,1,0,1,0]", found(JSON{"email": "anna@example.com"}))
		assert.Len(t, c.Admin.Get("/logs?entity=PersonalData").Data().Array(), 2)
	})
}

func (j *privacyJourney) expectArchive(person JSON) {
	t, answer := j.t, j.Admin.Post("/personal-data/export", person)
	assert.Equal(t, `attachment; filename="auskunft_2027-02-08.zip"`, answer.Header.Get("Content-Disposition"))
	archive, err := zip.NewReader(strings.NewReader(answer.Body), int64(len(answer.Body)))
	require.NoError(t, err, answer.Body)
	read := func(name string) string {
		content, err := fs.ReadFile(archive, name)
		require.NoError(t, err)
		return string(content)
	}

	page, data := read("Auskunft.html"), read("daten.json")
	for _, detail := range []string{
		"Zwirbelhuber", "Zwirbelgasse 3", "ATU-Zwirbel", "Laut Zwirbel ohne Nüsse", "Aufschrift: Für Zwirbel",
		"Gruß, Zwirbel", "Frau Zwirbel war unzufrieden", "leider nein", "zwirbel@privat.example", "SMS",
	} {
		assert.Contains(t, page, detail)
		assert.Contains(t, data, detail)
	}
	assert.Contains(t, page, "Ich, &lt;b&gt;Zwirbel")
	assert.Contains(t, page, "<dt>Gesamt</dt><dd>30,00")
	assert.NotRegexp(t, `anna@|admin-|`+j.paid.Get("hash").String(), page+data)
	assert.Equal(t, "Skizze von Zwirbel", read(gjson.Get(data, "orders.0.files.0").String()))
	assert.Contains(t, read(gjson.Get(data, "formRequests.0.files.0").String()), "% Zwirbel")
}

// expectNoDigests looks for what a search cannot see, but what could confirm a guess.
func (j *privacyJourney) expectNoDigests() {
	var left int
	require.NoError(j.t, j.App.DB.Scalar(j.t.Context(), &left, `SELECT count(*) FROM orders
		WHERE anonymized_at IS NOT NULL AND (email_key IS NOT NULL OR phone_key IS NOT NULL
			OR idempotency_key IS NOT NULL OR request_digest <> ''
			OR id IN (SELECT order_id FROM device_deliveries WHERE digest <> ''))`))
	assert.Zero(j.t, left)
}

func TestPrivacyRequestsAreChecked(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		order := branch.Order(Item(branch.Product("Semmel", 1), 1))
		manager, anna := shop.Staff(viewer.Manager, branch.ID), JSON{"email": "anna@example.com"}
		token := shop.Admin.Post("/tokens", JSON{"name": "Kassa", "scopes": []string{"orders:write", "inbox:write"}}).Data()
		scoped := shop.Guest.With("Authorization", "Bearer "+token.Get("secret").String())
		for _, action := range []string{"search", "export", "anonymize"} {
			path := "/personal-data/" + action
			shop.Guest.Post(path, anna).Refused(401, "")
			manager.Post(path, anna).Refused(403, "")
			scoped.Post(path, anna).Refused(403, "")
			shop.Admin.Post(path, JSON{"email": " "}).Refused(422, "email")
			shop.Admin.Post(path, JSON{"email": "anna"}).Refused(422, "email")
			shop.Admin.Post(path, JSON{"phone": "0664"}).Refused(422, "phone")
			shop.Admin.Post(path, "[").Refused(400, "")
		}

		shop.Admin.Put(StaffPath(order), JSON{"email": "neu@example.com"}).Data()
		const query = `query($input: PersonInput!) { personalData(input: $input) { names phones orders { uid } } }`
		assert.Empty(t, shop.Admin.GraphQL(query, JSON{"input": anna}).Data().Get("personalData.orders").Array())
		assert.JSONEq(t,
			fmt.Sprintf(`{"names":["Anna Muster"],"phones":["+436641234567"],"orders":[{"uid":%s}]}`, order.Get("uid").Raw),
			shop.Admin.GraphQL(query, JSON{"input": JSON{"email": "neu@example.com"}}).Data().Get("personalData").Raw)
	})
}

func TestRetentionPeriods(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		shop.Mailbox()
		branch := shop.Branch("mitte")
		item := Item(branch.Product("Semmel", 1), 1)
		fill := func(name string) {
			order := shop.Guest.Post("/orders", Merge(branch.Draft(item), JSON{"lastName": name})).Data()
			shop.AwaitJobs()
			shop.Admin.Post(StaffPath(order)+"/status/confirm", nil).Data()
			shop.Admin.Post(StaffPath(order)+"/status/completed", nil).Data()
			sendContactForm(shop.Guest, JSON{"lastName": name}).Data()
			sendContactForm(shop.Guest, JSON{"lastName": name, "subject": jobsSubject}, formFile{"a.pdf", tinyPDF + name}).Data()
			shop.Guest.Post("/analytics-log", JSON{"type": "pageview", "action": "pageview"}).Data()
			shop.AwaitJobs()
		}
		fill("Verjaehrt")
		open := branch.Order(item)
		sendContactForm(shop.Guest, JSON{"subject": "Festeinrichtung", "date": "2027-06-01"}).Data()
		shop.SetTime("2027-02-09 00:00")
		fill("Frisch")
		shop.Restart()
		shop.SetTime("2027-03-11 23:59")

		due := func(query string) (counts []int64) {
			for _, kind := range privacy.Orders.Values() {
				counts = append(counts, shop.Admin.Get("/retention-forecasts/"+kind+query).Data().Get("count").Int())
			}
			return counts
		}
		nothing := make([]int64, 6)
		forecast := due("?days=30")
		assert.Equal(t, []int64{1, 1, 1}, forecast[:3])
		assert.NotContains(t, forecast, int64(0))
		assert.Equal(t, nothing, due("?days=31"))
		assert.Equal(t, nothing, due(""))
		shop.Admin.Get("/retention-forecasts/orders?days=0").Refused(422, "days")
		shop.Admin.Post("/config", JSON{"orderRetentionDays": 0}).Refused(422, "orderRetentionDays")
		shop.RunPeriodic(privacy.RetentionJob)
		assert.Equal(t, forecast, due("?days=30"), "nothing expires by default")

		shop.Admin.Post("/config", JSON{"applicationRetentionDays": 30}).Data()
		shop.RunPeriodic(privacy.RetentionJob)
		assert.Equal(t, append([]int64{0}, forecast[1:]...), due("?days=30"))

		periods := JSON{}
		for kind := range strings.FieldsSeq("order formRequest message log analytics") {
			periods[kind+"RetentionDays"] = 30
		}
		shop.Admin.Post("/config", periods).Data()
		assert.Equal(t, "2027-02-09", shop.Admin.Get("/retention-forecasts/log").Data().Get("before").String())
		shop.RunPeriodic(privacy.RetentionJob)
		assert.Equal(t, nothing, due(""))
		assert.Empty(t, shop.Traces(regexp.MustCompile("verjaehrt")))
		younger := due("?days=29")
		assert.Equal(t, []int64{1, 1, 1, 1}, []int64{younger[0], younger[1], younger[2], younger[5]})
		assert.Contains(t, storedRequests(shop).Raw, "Festeinrichtung", "its day is yet to come")
		assert.Equal(t, "Muster", shop.Admin.Get(StaffPath(open)).Data().Get("lastName").String())
		assert.EqualValues(t, 2, shop.Admin.Get("/statistics/revenue?from=2027-02-01&to=2027-02-28").Data().Get("total").Int())
		assert.Len(t, shop.Admin.Get("/logs?entity=PersonalData").Data().Array(), 3)
	})
}
