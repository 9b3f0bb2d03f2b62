package server_test

import (
	"bytes"
	"fmt"
	"io"
	"mime/multipart"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/tidwall/gjson"

	"theke/domain/viewer"
	. "theke/server/apitest"
)

const (
	jobsSubject = "Jobs/Karriere/Stellen"
	tinyPDF     = "%PDF-1.4\n%%EOF\n"
)

type formFile struct{ name, content string }

func contactFields(overrides JSON) JSON {
	return Merge(JSON{
		"subject": "Sonstiges", "firstName": "Anna", "lastName": "Muster", "phone": "01 23456", "email": "anna@example.com",
	}, overrides)
}

func sendContactForm(client *Client, overrides JSON, files ...formFile) *Response {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for name, value := range contactFields(overrides) {
		_ = form.WriteField(name, fmt.Sprint(value))
	}
	for _, file := range files {
		part, _ := form.CreateFormFile("upload[]", file.name)
		_, _ = io.WriteString(part, file.content)
	}
	_ = form.Close()
	return client.With("Content-Type", form.FormDataContentType()).Post("/custom/forms", body.Bytes())
}

func storedRequests(shop *Shop) gjson.Result {
	const query = `{ formRequests { edges { node { id subject firstName date comment isDone files { name url } } } } }`
	return shop.Admin.GraphQL(query, nil).Data().Get("formRequests.edges.#.node")
}

func TestAnApplicationFromFormToDeletion(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		sendContactForm(shop.Guest, JSON{"subject": jobsSubject, "firstName": "An\r\nna", "comment": "Guten Tag,\r\n<b>ich</b>"},
			formFile{"Lebenslauf.pdf", tinyPDF}, formFile{"Zeugnis.pdf", tinyPDF}).Data()

		request := storedRequests(shop).Get("0")
		assert.JSONEq(t, `["An na", "Guten Tag,\n<b>ich</b>", false, ["Lebenslauf.pdf", "Zeugnis.pdf"]]`,
			request.Get("[firstName,comment,isDone,files.#.name]").Raw)
		file := request.Get("files.0.url").String()
		assert.Equal(t, 401, shop.Guest.Do("GET", file, nil).Status)
		assert.Equal(t, tinyPDF, shop.Admin.Do("GET", file, nil).Body)

		const done = `mutation($id: ID!) { formRequestMarkDone(id: $id) { errors { code } } }`
		const remove = `mutation($id: ID!) { formRequestDelete(id: $id) { errors { code } } }`
		id := JSON{"id": request.Get("id").String()}
		editor := shop.Staff(viewer.Editor)
		assert.Equal(t, "FORBIDDEN", editor.GraphQL(`{ formRequests { totalCount } }`, nil).ErrorCode())
		assert.Equal(t, "FORBIDDEN", editor.GraphQL(remove, id).ErrorCode())

		shop.Admin.GraphQL(done, id).Data()
		assert.True(t, storedRequests(shop).Get("0.isDone").Bool())
		shop.Admin.GraphQL(remove, id).Data()
		assert.Empty(t, storedRequests(shop).Array())
		assert.Equal(t, 404, shop.Admin.Do("GET", file, nil).Status)
	})
}

func TestEventRequestsThroughBothAPIs(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		sendContactForm(shop.Guest, JSON{"subject": "Festeinrichtung", "date": "Fri, 11 Jun 2027 22:00:00 GMT"}).Data()
		sent := shop.Guest.GraphQL(`mutation($input: FormRequestInput!) { formRequestCreate(input: $input) { errors { field } } }`,
			JSON{"input": contactFields(JSON{"subject": "Festeinrichtung", "date": "2027-06-12"})})
		assert.Equal(t, "[]", sent.Data().Get("formRequestCreate.errors").Raw)
		assert.Equal(t, `["2027-06-12","2027-06-12"]`, storedRequests(shop).Get("#.date").Raw)
	})
}

func TestEachRequestIsMailedToTheShop(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		box := shop.Mailbox()
		shop.Admin.Post("/config", JSON{"formRecipient": "anfragen@example.com"}).Data()
		sendContactForm(shop.Guest, JSON{"subject": jobsSubject, "comment": "<b>Servus</b>"}, formFile{"Mappe.pdf", tinyPDF}).Data()

		sent := box.One()
		assert.Contains(t, sent.To, "anfragen@example.com")
		assert.Contains(t, sent.Header.Get("Reply-To"), "anna@example.com")
		assert.Equal(t, "Neue Anfrage von Anna Muster: Jobs/Karriere/Stellen", sent.Subject)
		assert.Contains(t, sent.Text, "Mappe.pdf")
		assert.Contains(t, sent.HTML, "&lt;b&gt;Servus")
	})
}

func TestARefusedContactFormLeavesNothing(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		application := JSON{"subject": jobsSubject}
		pdfOf := func(kilobytes int) formFile {
			return formFile{"Mappe.pdf", tinyPDF + strings.Repeat(" ", kilobytes<<10)}
		}

		all := sendContactForm(shop.Guest, JSON{"subject": jobsSubject, "firstName": "A", "email": "anna", "date": "bald"})
		assert.Equal(t, `["firstName","email","date","upload"]`, all.Get("errors.#.field").Raw)
		disguised := sendContactForm(shop.Guest, application, pdfOf(1), formFile{"Foto.pdf", "<html><script>"})
		assert.Contains(t, disguised.Refused(422, "upload"), "Foto.pdf")
		assert.Contains(t, sendContactForm(shop.Guest, application, pdfOf(16<<10)).Refused(413, "upload"), "15 MB")
		sendContactForm(shop.Guest, application, pdfOf(7700), pdfOf(7700)).Refused(413, "upload")
		shop.Guest.Post("/custom/forms", contactFields(nil)).Refused(400, "")

		assert.Empty(t, storedRequests(shop).Array())
		assert.Empty(t, shop.Admin.Get("/uploads").Data().Array())
	})
}

func TestTenContactFormsAnHour(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		for range 10 {
			sendContactForm(shop.Guest, nil).Data()
		}
		assert.Contains(t, sendContactForm(shop.Guest, nil).Refused(429, ""), "10 Anfragen pro Stunde")
		shop.Advance(time.Hour)
		sendContactForm(shop.Guest, nil).Data()
	}, WithRateLimits)
}
