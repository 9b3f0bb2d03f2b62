package server_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"theke/domain/domaintest"
	"theke/domain/viewer"
	"theke/internal/database/scratch"
	. "theke/server/apitest"
)

// fuzzedShops starts a shop on each database at hand, in which every first record has the id 1, and
// returns their administrators. Their jobs never run, so no input makes them call anybody.
func fuzzedShops(f *testing.F) (admins []*Client) {
	f.Helper()
	for _, kind := range scratch.Kinds {
		if kind.Available() {
			shop := NewEmpty(f, kind)
			shop.Admin = shop.Staff(viewer.Admin)
			branch := shop.Branch("mitte")
			branch.Order(Item(branch.Product("Semmel", 1), 1))
			admins = append(admins, shop.Admin)
		}
	}
	return admins
}

// requireAnswer takes data or German refusals, and nothing that blames the server.
func requireAnswer(t *testing.T, answer *Response) {
	t.Helper()
	require.Less(t, answer.Status, http.StatusInternalServerError, answer.Body)
	require.Equal(t, answer.Status < http.StatusBadRequest, answer.Get("data").Exists(), answer.Body)
	require.Equal(t, answer.Status >= http.StatusBadRequest, answer.Get("errors.0").Exists(), answer.Body)
	for _, failure := range answer.Get("errors").Array() {
		domaintest.German(t, failure.Get("message").String())
		require.NotEmpty(t, failure.Get("code").String(), answer.Body)
	}
}

// A field of a record is set to any JSON, or to any text. What is then stored can be put back.
func FuzzRESTRecord(f *testing.F) {
	paths := []string{"/products/1", "/branches/1", "/menus/1", "/categories/1"}
	for i, seeds := range []map[string]string{
		{
			"price": "9.5", "tax": "1e400", "allergens": "A, C", "unit": "squareMeter", "name": `{"id": null}`,
			"config": `{"parts": [{"name": "Größe", "type": "select", "optional": 1, "options": [{"name": "Groß"}]}]}`,
		},
		{
			"openingHours": `[{"type": "daily", "from": "09:00", "to": "24:00"}]`, "orderableFrom": "2027-03-28",
			"slotCapacity": `{"minutes": 15, "takeaway": 4, "dineIn": null}`, "tags": "1,,x", "timeZone": "Local",
			"deliveryAreas": `[{"area": "Nah", "zipCodes": ["10*"]}]`, "latitude": "NaN",
		},
		{"catalog": `[{"category": {"id": 1}, "products": [1, [null]]}]`, "availableFrom": "9999-12-31"},
		{"image": "99999999999", "name": "a\x00\xFF"},
	} {
		for field, value := range seeds {
			f.Add(uint8(i), field, value)
		}
	}
	admins := fuzzedShops(f)
	f.Fuzz(func(t *testing.T, which uint8, field, value string) {
		path, body := paths[int(which)%len(paths)], JSON{field: value}
		if json.Valid([]byte(value)) {
			body[field] = json.RawMessage(value)
		}
		for _, admin := range admins {
			admin = admin.During(t)
			answer := admin.Put(path, body)
			requireAnswer(t, answer)
			if answer.Status == http.StatusOK {
				admin.Put(path, answer.Data().Raw).Data()
			}
		}
	})
}

func FuzzRESTOrder(f *testing.F) {
	const customer = `"branch": 1, "paymentMethod": "cash", "legalInstructions": true, "privacyPolicy": true,
		"firstName": "Anna", "lastName": "Muster", "email": "anna@example.com", "phone": "+436641234567"`
	f.Add(`{` + customer + `, "items": [{"product": {"id": 1}, "amount": 2, "unit": "piece"}], "expectedTotal": 2}`)
	f.Add(`{` + customer + `, "items": {"product": 1, "amount": "1", "parts": ["Groß", [{"publicHash": 1}], null]}}`)
	f.Add(`{` + customer + `, "items": [null], "isDelivery": "1", "appointmentDate": "2027-02-08T18:00:00+01:00"}`)
	f.Add(`{} []`)
	admins := fuzzedShops(f)
	f.Fuzz(func(t *testing.T, body string) {
		for _, admin := range admins {
			requireAnswer(t, admin.During(t).Post("/orders", body))
		}
	})
}

func FuzzRESTContactForm(f *testing.F) {
	const boundary = "--b\r\nContent-Disposition: form-data; "
	var form strings.Builder
	for name, value := range contactFields(nil) {
		fmt.Fprintf(&form, "%sname=%q\r\n\r\n%v\r\n", boundary, name, value)
	}
	fields := form.String()
	f.Add(fields + "--b--")
	f.Add(fields + boundary + "name=\"upload[]\"; filename=\"../Plan.txt\"\r\n\r\nTische\r\n--b--")
	f.Add(fields + boundary + "name=\"message\"\r\n\r\n\x00\xFF\r\n" + boundary + "\r\n\r\n1\r\n--b--")
	f.Add(fields)
	admins := fuzzedShops(f)
	f.Fuzz(func(t *testing.T, body string) {
		for _, admin := range admins {
			sender := admin.During(t).With("Content-Type", "multipart/form-data; boundary=b")
			requireAnswer(t, sender.Post("/custom/forms", body))
		}
	})
}

func FuzzRESTQuery(f *testing.F) {
	paths := []string{"/orders", "/products", "/logs", "/users"}
	for i, seed := range []string{
		"from=2027-02-08&to=9999-12-31&state=new&branch=1&q=muster&page=2&limit=5", "ids=1,2,x&sort=-name&isEnabled=1",
		"limit=0&page=99999999999999999999&sort=-", "q=%00%FF%25_&ids=",
	} {
		f.Add(uint8(i), seed)
	}
	admins := fuzzedShops(f)
	f.Fuzz(func(t *testing.T, which uint8, query string) {
		parameters, _ := url.ParseQuery(query)
		for _, admin := range admins {
			requireAnswer(t, admin.During(t).Get(paths[int(which)%len(paths)]+"?"+parameters.Encode()))
		}
	})
}
