package server_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
	"github.com/vektah/gqlparser/v2/ast"

	"theke/domain/viewer"
	"theke/internal/database/scratch"
	. "theke/server/apitest"
)

// Texts that are planted in the contract shop, so that they can be told from anything else in an answer.
const (
	markedPassword = "MarkePasswort1"
	markedStreet   = "Markegasse 7"
	markedPrice    = "731.19"
	markedDraft    = "MarkeEntwurf"
	markedStranger = "MarkeFremdkunde"
	markedRequest  = "MarkeAnfrage"
	markedCoupon   = "GEHEIMCODE"
	markedLeave    = "MarkeKrankenstand"
	markedBranch   = "MarkeProbefiliale"
)

// contractShop has a record of every kind and a caller of every kind, all at the branch "mitte". Mostly,
// id 1 is that branch's record, 2 another branch's and 3 a hidden one. Every provider is a local stand-in,
// so that any field can be called with any values.
type contractShop struct {
	*till

	endpoints           []*Endpoint
	foreign             *Branch
	order, foreignOrder gjson.Result
	webhookSecret       string
	callers             []*contractCaller
}

type contractCaller struct {
	*Client

	name string
	// knows holds the secrets that they send as arguments, by the argument's name.
	knows map[string]string
}

// differsFromVisitor reports whether a call can go differently for this caller than for one who knows nothing.
func (s *contractShop) differsFromVisitor(c *contractCaller, field *ast.FieldDefinition) bool {
	if c.Client != s.Guest || c.knows == nil {
		return true
	}
	return field != nil && slices.ContainsFunc(field.Arguments, func(argument *ast.ArgumentDefinition) bool {
		return c.knows[argument.Name] != ""
	})
}

func newContractShop(c *till) *contractShop {
	c.Carriers()
	c.Mailbox()
	s := &contractShop{till: c, endpoints: c.Endpoints(), foreign: c.Branch("nord")}
	s.Admin.Post("/config", JSON{
		"enablePluginFrontdesk": true, "enablePluginOrderReviews": true, "allowPrivateWebhookTargets": true,
	}).Data()
	s.addCallers()
	s.addOrders()
	s.addRecords()
	return s
}

// newShopToSweep is for tests that send thousands of requests. Who may see what does not depend on the
// database, so they use only SQLite.
func newShopToSweep(t *testing.T) *contractShop {
	t.Helper()
	t.Parallel()
	return newContractShop(newTill(t, scratch.SQLite))
}

func (s *contractShop) addCallers() {
	add := func(name string, client *Client, knows map[string]string) {
		s.callers = append(s.callers, &contractCaller{Client: client, name: name, knows: knows})
	}
	employee, tv := s.Staff(viewer.Employee, s.branch.ID), newSignageTV(s.Shop)
	s.Admin.Create("/digital-signage-devices", JSON{"name": "Theke", "branch": s.branch.ID, "pairingCode": tv.code()})
	clock := strings.Split(s.Admin.TimeClock(s.Staff(viewer.Employee, s.branch.ID).UserID), "/")

	add("visitor", s.Guest, nil)
	add("customer", s.Guest, map[string]string{})
	add("tv", s.Guest, map[string]string{"token": tv.token})
	add("time clock", s.Guest, map[string]string{"username": clock[2], "token": clock[3]})
	for _, view := range []string{"backoffice", "frontdesk"} {
		key := s.branch.Key(strings.ToUpper(view))
		add(view+" key", key.Client, map[string]string{"apiKey": key.Secret})
	}
	for name, limits := range map[string]JSON{
		"catalog token": {"scopes": []string{"catalog:write"}},
		"orders token":  {"scopes": []string{"orders:read"}},
		"other areas token": {"scopes": []string{
			"branches:write", "media:write", "signage:write",
			"devices:read", "statistics:read", "users:read", "settings:read", "logs:read",
		}},
		"branch token": {"branches": []int{s.branch.ID}},
	} {
		secret := s.Admin.Post("/tokens", Merge(limits, JSON{"name": name})).Data().Get("secret").String()
		add(name, s.Guest.With("Authorization", "Bearer "+secret), nil)
	}
	add("employee", employee, nil)
	add("editor", s.Staff(viewer.Editor, s.branch.ID), nil)
	add("manager", s.Staff(viewer.Manager, s.branch.ID), nil)
	add("admin", s.Admin, nil)
}

func (s *contractShop) caller(name string) *contractCaller {
	for _, candidate := range s.callers {
		if candidate.name == name {
			return candidate
		}
	}
	panic("no caller " + name)
}

func contractPage(text string) JSON {
	return JSON{"body": []JSON{{"type": "wysiwyg", "value": "<p>" + text + "</p>"}}}
}

// bodies has a valid body for each standard REST resource, except orders. No two days' bodies clash.
func (s *contractShop) bodies(branchID, day int) map[string]JSON {
	name, user := fmt.Sprint("probe-", day), s.caller("employee").UserID
	from, to := fmt.Sprintf("2027-02-%02d 08:00", day), fmt.Sprintf("2027-02-%02d 11:00", day)
	if branchID != s.branch.ID {
		user = s.Staff(viewer.Employee, branchID).UserID
	}
	return map[string]JSON{
		"users":                    {"username": name, "roles": []string{"ROLE_EMPLOYEE"}, "branches": []int{branchID}},
		"divisions":                {"identifier": name},
		"branches":                 {"identifier": name, "name": name},
		"departments":              {"name": name, "branch": branchID},
		"menus":                    {"name": name, "branches": []int{branchID}, "availableFrom": Instant("2028-01-01 00:00")},
		"categories":               {"name": name},
		"tags":                     {"name": name},
		"products":                 {"name": name, "price": 9.5, "tax": 4.9},
		"images":                   {"data": signagePixel},
		"image-templates":          {"identifier": name, "name": name, "layers": []JSON{{"type": "text", "binding": "productPrice"}}},
		"uploads":                  {"data": signagePixel},
		"devices":                  {"identifier": name, "name": name, "type": "print", "protocol": "cloudprnt", "branch": branchID},
		"tables":                   {"identifier": name, "branch": JSON{"id": branchID}},
		"sites":                    {"name": name, "path": name, "isPublic": true, "content": contractPage("Willkommen")},
		"blocks":                   {"identifier": name, "content": contractPage("Neu")},
		"navigations":              {"identifier": name, "items": []JSON{{"label": "Start", "type": "home"}}},
		"coupons":                  {"code": name, "amount": 5, "branches": []int{branchID}},
		"donatees":                 {"name": name},
		"working-activities":       Activity(user, branchID, from, to),
		"working-schedules":        Shift(user, branchID, from, to),
		"projects":                 {"name": name, "branch": branchID},
		"tasks":                    {"name": name, "branch": branchID, "assignee": user},
		"digital-signage-segments": {"name": name, "type": "menuBoard", "category": s.branch.CategoryID},
		"digital-signage-streams":  {"name": name},
		"digital-signage-devices":  {"name": name, "branch": branchID},
	}
}

func (s *contractShop) addRecords() {
	for day, branch := range []*Branch{s.branch, s.foreign} {
		for resource, body := range s.bodies(branch.ID, day+1) {
			s.Admin.Create("/"+resource, body)
		}
	}
	s.Admin.Put("/digital-signage-streams/1", JSON{"entries": []JSON{{"segment": 1}}}).Data()
	s.Admin.Put("/digital-signage-devices/1", JSON{"stream": 1}).Data()

	s.Admin.Put(fmt.Sprint("/users/", s.caller("employee").UserID), JSON{"password": markedPassword}).Data()
	s.Admin.Put("/branches/3", JSON{"name": markedBranch}).Data()
	s.Admin.Create("/sites", JSON{"name": "Verborgen", "path": "verborgen", "content": contractPage(markedDraft)})
	s.Admin.GraphQL(`mutation($input: SiteEditionInput!) { siteDraftSave(id: 1, input: $input) { errors { code } } }`, JSON{
		"input": JSON{
			"name": "Probe", "title": "", "path": "probe-1", "type": "DEFAULT", "description": "",
			"content": contractPage(markedDraft),
		},
	}).Data()
	s.Admin.Put("/coupons/1", JSON{"code": markedCoupon}).Data()
	sendContactForm(s.Guest, JSON{"comment": markedRequest}).Data()
	s.Admin.Create("/leave-requests", JSON{
		"user": s.Staff(viewer.Employee, s.branch.ID).UserID, "kind": "sick",
		"firstDay": "2027-02-08", "lastDay": "2027-02-09", "comment": markedLeave,
	})

	receiver := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	s.t.Cleanup(receiver.Close)
	webhook := s.Admin.Post("/webhooks", JSON{"name": "Kassa", "url": receiver.URL, "events": []string{"order.placed"}})
	s.webhookSecret = webhook.Data().Get("secret").String()
	s.paidSale()
	s.AwaitJobs()
}

func (s *contractShop) addOrders() {
	roll := s.foreign.Product("Semmel", 1)
	onRequest := s.branch.Product("Hochzeitstorte", markedPrice, JSON{"isPriceHidden": true})
	s.order = s.Guest.Post("/orders", Merge(s.branch.Draft(Item(s.dish, 1), Item(onRequest, 1)), JSON{
		"isDelivery": true, "street": markedStreet, "zipCode": "1070", "city": "Wien",
	})).Data()
	s.foreignOrder = s.Guest.Post("/orders",
		Merge(s.foreign.Draft(Item(roll, 1)), JSON{"lastName": markedStranger})).Data()
	s.caller("customer").knows["hash"] = s.order.Get("hash").String()
}

var pathParameter = regexp.MustCompile(`\{\w+\}`)

// call sends a request to a described path, and checks both directions against the description.
func (s *contractShop) call(client *Client, pattern string, body JSON, values ...any) *Response {
	s.t.Helper()
	pattern, query, _ := strings.Cut(pattern, "?")
	e := s.endpoint(pattern)
	path := fmt.Sprintf(pathParameter.ReplaceAllString(e.Path, "%v"), values...)
	var sent any
	if body != nil {
		e.CheckBody(body)
		sent = body
	}
	answer := client.Do(e.Method, "/api"+path+"?"+query, sent)
	e.CheckAnswer(answer)
	return answer
}

func (s *contractShop) endpoint(pattern string) *Endpoint {
	s.t.Helper()
	for _, e := range s.endpoints {
		if e.String() == pattern {
			return e
		}
	}
	require.Fail(s.t, "not described", pattern)
	return nil
}
