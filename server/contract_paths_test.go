package server_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"theke/internal/app"
	"theke/internal/database/scratch"
	"theke/internal/demo"
	"theke/internal/payment/paymenttest"
	. "theke/server/apitest"
)

// pathCase is a call that must succeed. Shows is a gjson path into its data, which must hold something.
type pathCase struct {
	caller  *Client
	pattern string
	values  []any
	body    JSON
	shows   string
}

func (s *contractShop) expect(cases ...pathCase) {
	s.t.Helper()
	for _, c := range cases {
		answer := s.call(c.caller, c.pattern, c.body, c.values...)
		if assert.Less(s.t, answer.Status, http.StatusMultipleChoices, "%s: %s", c.pattern, answer.Body) && c.shows != "" {
			assert.NotContains(s.t, []string{"", "false"}, answer.Get("data."+c.shows).String(), "%s: %s", c.pattern, answer.Body)
		}
	}
}

func TestEveryDocumentedPath(t *testing.T) {
	runTills(t, func(_ *testing.T, c *till) {
		s := newContractShop(c)
		s.expectResources()
		s.expectOrders()
		s.expectTimeTracking()
		s.expectTheRest()
		s.expectAddresses()
	})
}

func (s *contractShop) expectResources() {
	bodies := s.bodies(s.branch.ID, 3)
	bodies["orders"] = s.branch.Draft(Item(s.dish, 1))
	for resource, body := range bodies {
		created := s.call(s.Admin, "POST /"+resource, body)
		require.Equal(s.t, http.StatusCreated, created.Status, "%s: %s", resource, created.Body)
		id := []any{created.Data().Get("id").Int()}
		s.expect(
			pathCase{s.Admin, "GET /" + resource, nil, nil, fmt.Sprintf("#(id==%d).id", id...)},
			pathCase{s.Admin, "GET /" + resource + "/{id}", id, nil, "id"},
			pathCase{s.Admin, "PUT /" + resource + "/{id}", id, JSON{}, "id"},
			pathCase{s.Admin, "DELETE /" + resource + "/{id}", id, nil, ""},
		)
		s.call(s.Admin, "GET /"+resource+"/{id}", nil, id...).Refused(http.StatusNotFound, "")
	}

	foreign := fmt.Sprint("branch=", s.foreign.ID)
	for resource, filter := range map[string]string{
		"departments": foreign, "projects": foreign, "tasks": foreign, "digital-signage-devices": foreign,
		"working-activities": "from=2027-02-02&to=2027-02-02", "working-schedules": "from=2027-02-02",
		"digital-signage-segments": "q=probe-2", "digital-signage-streams": "q=probe-2",
		"orders": foreign + "&from=2027-02-08&to=2027-02-08&state=awaitingConfirmation&q=markefremd&page=1&limit=5",
	} {
		assert.Len(s.t, s.call(s.Admin, "GET /"+resource+"?"+filter, nil).Data().Array(), 1, resource)
	}
	for _, resource := range []string{"divisions", "branches", "menus", "categories", "products", "tags", "tables", "donatees"} {
		s.expect(pathCase{s.Guest, "GET /" + resource, nil, nil, "0.id"})
	}
}

func (s *contractShop) expectOrders() {
	place := func() (id, link []any) {
		order := s.call(s.Guest, "POST /orders", s.branch.Draft(Item(s.dish, 2, JSON{"unit": "piece", "parts": []any{}}))).Data()
		return []any{order.Get("id")}, []any{order.Get("uid"), order.Get("hash")}
	}
	served, servedLink := place()
	declined, declinedLink := place()
	rejected, _ := place()
	canceled, _ := place()
	view := func(name string) []any { return []any{s.branch.ID, s.caller(name + " key").knows["apiKey"]} }
	later := JSON{"counterAppointment": Instant("2027-02-08 18:00")}
	ratings := JSON{"rating": 5, "foodRating": 4, "serviceRating": 3, "processRating": 2, "comment": "Gut"}
	s.branch.Printer()
	s.Advance(time.Hour)
	sale := s.checkout()
	sale.set(paymenttest.Paid) // whose callback is lost
	online := []any{sale.order.Get("id")}

	const public = "/orders/public/{uid}/{hash}"
	s.expect(
		pathCase{s.Admin, "GET /orders/current", nil, nil, "0.uid"},
		pathCase{s.Admin, "GET /orders/missed", nil, nil, "0.isMissed"},
		pathCase{s.Guest, "GET /orders/frontdesk/{branchId}/{apiKey}", view("frontdesk"), nil, "0.lastName"},
		pathCase{s.Guest, "GET /orders/backoffice/{branchId}/{apiKey}", view("backoffice"), nil, "0.items.0.name"},
		pathCase{s.Guest, "GET " + public, servedLink, nil, "pricing.taxes.10"},
		pathCase{s.Admin, "PUT /orders/{id}/items/{index}", append(served, 0), JSON{"amount": 3}, "items.#(amount==3).name"},
		pathCase{s.Admin, "POST /orders/{id}/print", served, nil, "id"},
		pathCase{s.Admin, "POST /orders/{id}/resend-new-order-email", served, nil, "id"},
		pathCase{s.Admin, "POST /orders/{id}/resend-new-order-sms", served, nil, "id"},
		pathCase{s.Admin, "POST /orders/{id}/update-payment-status", online, nil, "isPaid"},
		pathCase{s.Admin, "PUT /orders/{id}", served, later, "counterAppointment"},
		pathCase{s.Guest, "POST " + public + "/confirm-counter-appointment", servedLink, nil, "isConfirmed"},
		pathCase{s.Admin, "PUT /orders/{id}", declined, later, "counterAppointment"},
		pathCase{s.Guest, "POST " + public + "/reject-counter-appointment", declinedLink, nil, "isCanceled"},
		pathCase{s.Admin, "POST /orders/{id}/status/reject", rejected, JSON{"rejectionMessage": "Aus"}, "rejectionMessage"},
	)

	// A client sends the whole order with each of these.
	for _, step := range []struct {
		id            []any
		action, shows string
	}{
		{canceled, "confirm", "isConfirmed"}, {canceled, "cancel", "isCanceled"},
		{served, "in-delivery", "isInDelivery"}, {served, "completed", "isCompleted"},
	} {
		order := s.call(s.Admin, "GET /orders/{id}", nil, step.id...).Data().Value().(JSON)
		s.expect(pathCase{s.Admin, "POST /orders/{id}/status/" + step.action, step.id, order, step.shows})
	}
	s.expect(pathCase{s.Guest, "POST " + public + "/questionnaire", servedLink, ratings, "questionnaireRating"})
}

func (s *contractShop) expectTimeTracking() {
	const clock = "/time-tracking/{username}/{token}"
	knows := s.caller("time clock").knows
	link := []any{knows["username"], knows["token"]}
	user := int(s.call(s.Guest, "GET "+clock+"/me", nil, link...).Data().Get("id").Int())
	s.Admin.Create("/working-schedules", Shift(user, s.branch.ID, "2027-02-08 12:00", "2027-02-08 18:00"))

	for _, step := range [][2]string{{"start", "startedAt"}, {"pause", "isPaused"}, {"resume", "breaks.0.to"}, {"end", "endedAt"}} {
		s.Advance(10 * time.Minute)
		s.expect(pathCase{s.Guest, "POST " + clock + "/working-activities/" + step[0], link, nil, step[1]})
	}
	s.expect(
		pathCase{s.Guest, "GET " + clock + "/working-schedules", link, nil, "0.startsAt"},
		pathCase{s.Guest, "GET " + clock + "/working-activities", link, nil, "0.workedSeconds"},
		pathCase{s.Admin, "GET /time-sheets/holiday-balances", nil, nil, "0.user.id"},
	)
}

func (s *contractShop) expectTheRest() {
	bell := s.Admin.Create("/devices", JSON{
		"identifier": "glocke", "name": "Glocke", "branch": s.branch.ID,
		"type": "notification", "protocol": "email", "address": "theke@example.com",
	})
	printer, first := []any{s.branch.Printer().ID}, []any{1}
	font := s.call(s.Guest, "GET /fonts", nil).Data().Get("0")
	variant := []any{font.Get("provider"), font.Get("family"), font.Get("variants.0.variant")}
	event := JSON{"type": "event", "action": "addtocart", "category": "cart", "data": JSON{"currency": "EUR"}}

	s.expect(
		pathCase{s.Guest, "GET /init", nil, nil, "12.url"},
		pathCase{s.Admin, "GET /init", nil, nil, "1.data.roles.0"},
		pathCase{s.Admin, "POST /config", nil, JSON{"shopName": "Probe"}, "shopName"},
		pathCase{s.Guest, "GET /config", nil, nil, "shopName"},
		pathCase{s.Admin, "GET /logs", nil, nil, "0.message"},
		pathCase{s.Admin, "GET /logs?entity=Product&record=1", nil, nil, "#(record==1).message"},
		pathCase{s.Admin, "GET /logs/{id}", first, nil, "message"},
		pathCase{s.Admin, "GET /users/me", nil, nil, "roles.0"},
		pathCase{s.Guest, "GET /branches/{id}/menus", first, nil, "0.catalog.0.products.0"},
		pathCase{s.Admin, "GET /image-templates/{id}/layers", first, nil, "0.binding"},
		pathCase{s.Admin, "POST /devices/{id}/test/notification", []any{bell}, nil, ""},
		pathCase{s.Admin, "POST /devices/{id}/test/print", printer, nil, "kind"},
		pathCase{s.Admin, "POST /devices/{id}/request-device-logs", printer, nil, "0.kind"},
		pathCase{s.Guest, "POST /uploads", nil, JSON{"data": signagePixel}, "publicHash"},
		pathCase{s.Guest, "POST /analytics-log", nil, event, ""},
		pathCase{s.Guest, "GET /fonts/{provider}/{family}/style-{variant}.embed.css", variant, nil, ""},
	)
	for kind := range strings.FieldsSeq(`unique-visitors page-views pages events orders revenue canceled-orders items
		popular-items visitor-times order-times working-activities working-schedules`) {
		s.expect(pathCase{s.Admin, "GET /statistics/{kind}?from=2027-02-01&to=2027-02-08", []any{kind}, nil, "total"})
	}

	form := sendContactForm(s.Guest, JSON{"date": "Sat, 01 May 2027 10:00:00 GMT"}, formFile{"plan.pdf", "%PDF-1.4\n"})
	s.endpoint("POST /custom/forms").CheckAnswer(form)
	assert.Equal(s.t, http.StatusCreated, form.Status, form.Body)
	assert.Equal(s.t, "Formular konnte nicht verarbeitet werden.", s.Guest.Post("/custom/forms", JSON{}).Refused(400, ""))
	imported := s.Admin.Post("/products/import?isDryRun=true", "Name;Preis;Steuer\nKipferl;1,20;10\n")
	s.endpoint("POST /products/import").CheckAnswer(imported)
	assert.EqualValues(s.t, 1, imported.Data().Get("created").Int())
	video := s.Admin.Post("/videos?name=film.mp4", signageMP4)
	s.endpoint("POST /videos").CheckAnswer(video)
	assert.Equal(s.t, http.StatusCreated, video.Status, video.Body)
}

// The demo shop has the fullest records there are.
func TestPuttingBackWhatWasReadChangesNothing(t *testing.T) {
	const samples = 8
	Run(t, func(t *testing.T, shop *Shop) {
		require.NoError(t, demo.Fill(t.Context(), shop.App))
		s := &contractShop{till: &till{Shop: shop, t: t}, endpoints: shop.Endpoints()}
		shop.Admin.Create("/uploads", JSON{"data": signagePixel})
		shop.Admin.Post("/config", JSON{"allowPrivateWebhookTargets": true}).Data()
		shop.Admin.Create("/webhooks", JSON{"name": "Kassa", "url": shop.URL, "events": []string{"order.placed"}, "isEnabled": false})
		logged := shop.Admin.Get("/logs").Header.Get("X-Total-Count")
		shop.Advance(time.Second)

		for _, e := range s.endpoints {
			resource, isRecord := strings.CutSuffix(e.Path, "/{id}")
			if e.Method != http.MethodPut || !isRecord {
				continue
			}
			records := s.call(shop.Admin, "GET "+resource, nil).Data().Array()
			assert.NotEmpty(t, records, resource)
			for batch := range slices.Chunk(records, len(records)/samples+1) {
				id := batch[0].Get("id")
				read := s.call(shop.Admin, "GET "+e.Path, nil, id)
				written := shop.Admin.Put(fmt.Sprint(resource, "/", id), read.Data().Raw)
				assert.JSONEq(t, read.Body, written.Body, "%s/%s", resource, id)
				assert.JSONEq(t, read.Body, shop.Admin.Get(fmt.Sprint(resource, "/", id)).Body, "%s/%s", resource, id)
				e.CheckBody(read.Data().Value().(JSON))
			}
		}
		config := shop.Admin.Get("/config")
		assert.JSONEq(t, config.Body, shop.Admin.Post("/config", config.Data().Raw).Body)
		assert.Equal(t, logged, shop.Admin.Get("/logs").Header.Get("X-Total-Count"))
		s.call(shop.Guest, "GET /init", nil)
	}, func(config *app.Config) { config.IsDemo = true })
}

func TestOrdersChangedSinceATime(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		item := Item(branch.Product("Semmel", 1), 1)
		var orders []gjson.Result
		for range 5 {
			orders = append(orders, branch.Order(item))
		}
		shop.SetTime("2027-02-08 13:00")
		for _, i := range []int{4, 1, 2} {
			shop.Admin.Post(StaffPath(orders[i])+"/status/confirm", nil).Data()
		}
		shop.Advance(time.Millisecond)
		shop.Admin.Put(StaffPath(orders[0]), JSON{"comment": "Ohne Mohn"}).Data()

		var seen []int64
		variables := JSON{"since": "2027-02-08T13:00:00+01:00"}
		for hasMore := true; hasMore && len(seen) <= len(orders); {
			page := shop.Admin.GraphQL(`query($since: Time, $after: Cursor) {
				orders(first: 1, after: $after, filter: { updatedAtFrom: $since }, sort: { field: UPDATED_AT, direction: ASC }) {
					edges { node { id } } pageInfo { hasNextPage endCursor }
				}
			}`, variables).Data().Get("orders")
			seen = append(seen, page.Get("edges.0.node.id").Int())
			hasMore, variables["after"] = page.Get("pageInfo.hasNextPage").Bool(), page.Get("pageInfo.endCursor").String()
		}
		assert.Equal(t, []int64{2, 3, 5, 1}, seen, "equal times are ordered by id")

		since := "/orders?updatedAtFrom=" + Instant("2027-02-08 13:00")
		assert.Equal(t, "[2,3,5,1]", shop.Admin.Get(since+"&sort=updatedAt").Data().Get("#.id").Raw)
		assert.Equal(t, "[1,5,3,2]", shop.Admin.Get(since+"&sort=-updatedAt").Data().Get("#.id").Raw)
		shop.Admin.Get("/orders?sort=colour").Refused(422, "sort")
	})
}

// expectAddresses follows the address that GraphQL gives for each file.
func (s *contractShop) expectAddresses() {
	t := s.t
	for _, c := range [][2]string{
		{
			`ordersExportUrl(branchId: 2, state: AWAITING_CONFIRMATION, paymentMethod: ATM_CARD, search: "a b")`,
			"/orders/export?branch=2&paymentMethod=atm-card&q=a+b&state=awaitingConfirmation",
		},
		{`productsExportUrl(format: XLSX)`, "/products/export?format=xlsx"},
		{`timeSheetExportUrl(month: "2027-02", rows: DAYS)`, "/time-sheets/export?format=csv&month=2027-02&rows=days"},
		{`statisticExportUrl(kind: POPULAR_ITEMS, from: "2027-02-01")`, "/statistics/popular-items/export?from=2027-02-01"},
		{`statisticExportUrl`, "/statistics/export"},
		{`salesReportExportUrl(to: "2027-02-08")`, "/sales-report/export?format=pdf&to=2027-02-08"},
		{
			`labelsUrl(productIds: [1, 2], copies: [3, 1], marginX: "2.5")`,
			"/labels?copies=3%2C1&layout=compact&legend=true&marginX=2.50&outlines=false&products=1%2C2&start=1",
		},
	} {
		field, restPath := c[0], c[1]
		assert.Equal(t, s.URL+"/api"+restPath, s.Admin.GraphQL("{ url: "+field+" }", nil).Data().Get("url").String())
		file := s.Admin.Get(restPath)
		assert.Contains(t, file.Header.Get("Content-Disposition"), "attachment", "%s: %.200s", restPath, file.Body)
	}

	upload := s.Admin.GraphQL(`{ url: videoUploadUrl(name: "Film & Ton.mp4") }`, nil).Data().Get("url").String()
	video := s.Admin.Do(http.MethodPost, strings.TrimPrefix(upload, s.URL), signageMP4).Data()
	assert.Equal(t, "Film & Ton.mp4", video.Get("name").String())
}

var (
	documentedPath     = regexp.MustCompile("`((?:GET|POST|PUT|DELETE) /[^`?]+)`")
	documentedResource = regexp.MustCompile("(?m)^\\| `(/[a-z-]+)` \\| ([A-Z, ]+) \\|")
	plainRoute         = regexp.MustCompile(`Handle(?:Func)?\("(\w+) /api(/[^"]+)"`)
)

func TestEveryPathIsDescribedAndDocumented(t *testing.T) {
	t.Parallel()
	var described, ids []string
	for _, e := range NewEmpty(t, scratch.SQLite).Endpoints() {
		assert.NotEmpty(t, e.Summary, e)
		assert.NotContains(t, ids, e.OperationID)
		names := map[string]bool{}
		for _, parameter := range e.Parameters {
			names[parameter.Name] = true
		}
		assert.Len(t, names, len(e.Parameters), "%s names a parameter twice", e)
		described, ids = append(described, e.String()), append(ids, e.OperationID)
	}

	sources, err := filepath.Glob("*.go")
	require.NoError(t, err)
	for _, name := range sources {
		source, err := os.ReadFile(name)
		require.NoError(t, err)
		for _, route := range plainRoute.FindAllStringSubmatch(string(source), -1) {
			// A font's file name is described in its three forms, and the simulator is the demo's alone.
			if !strings.HasSuffix(route[2], "{file}") && !strings.Contains(route[2], "simulator") {
				assert.Contains(t, described, route[1]+" "+route[2], "rest-compat/openapi_plain.go lacks a route of %s", name)
			}
		}
	}

	documented := documentedPaths(t)
	for _, pattern := range described {
		assert.True(t, slices.Contains(documented, pattern), "docs/rest.md lacks %s", pattern)
	}
	for _, pattern := range documented {
		assert.True(t, slices.Contains(described, pattern), "docs/rest.md names %s, which does not exist", pattern)
	}
}

func documentedPaths(t *testing.T) (patterns []string) {
	reference, err := os.ReadFile("../docs/rest.md")
	require.NoError(t, err)
	for _, match := range documentedPath.FindAllStringSubmatch(string(reference), -1) {
		patterns = append(patterns, match[1])
	}
	for _, match := range documentedResource.FindAllStringSubmatch(string(reference), -1) {
		for method := range strings.SplitSeq(match[2], ", ") {
			if method == http.MethodGet || method == http.MethodPost {
				patterns = append(patterns, method+" "+match[1])
			}
			if method != http.MethodPost {
				patterns = append(patterns, method+" "+match[1]+"/{id}")
			}
		}
	}
	return patterns
}
