package server_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/vektah/gqlparser/v2/ast"

	"theke/domain/viewer"
	"theke/graph"
	"theke/graph/sdl"
	. "theke/server/apitest"
)

func viewPath(view string, branch *Branch, secret string) string {
	return fmt.Sprintf("/orders/%s/%d/%s", view, branch.ID, secret)
}

func TestKeyOpensOnlyItsBranchAndView(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		own, other := shop.Branch("mitte"), shop.Branch("nord")
		order, foreign := own.Order(Item(own.Product("Semmel", 1), 2)), other.Order(Item(other.Product("Brot", 4), 1))
		frontdesk, kitchen := own.Key("FRONTDESK"), own.Key("BACKOFFICE")

		listed := shop.Guest.Get(viewPath("frontdesk", own, frontdesk.Secret)).Data()
		assert.Equal(t, "["+order.Get("id").Raw+"]", listed.Get("#.id").Raw)
		assert.JSONEq(t, `["Muster", "+436641234567", 2, 2]`, listed.Get("0.[lastName,phone,pricing.totalGross,dueOnHandover]").Raw)
		assert.NotContains(t, listed.Raw, order.Get("hash").String())
		assert.Len(t, shop.Guest.Get(viewPath("backoffice", own, kitchen.Secret)).Data().Array(), 1)

		for _, caller := range []*Client{shop.Guest, shop.Admin, frontdesk.Client} {
			caller.Get(viewPath("frontdesk", own, "falsch")).Refused(403, "")
			caller.Get(viewPath("frontdesk", own, kitchen.Secret)).Refused(403, "")
			caller.Get(viewPath("backoffice", own, frontdesk.Secret)).Refused(403, "")
			caller.Get(viewPath("frontdesk", other, frontdesk.Secret)).Refused(403, "")
			caller.Get(viewPath("backoffice", other, kitchen.Secret)).Refused(403, "")
		}
		shop.Admin.With("X-Api-Key", "falsch").Post(StaffPath(order)+"/status/confirm", nil).Refused(403, "")
		shop.Guest.With("Authorization", "Bearer "+frontdesk.Secret).Get("/orders").Refused(401, "")
		for _, path := range []string{"/orders", "/orders/current", StaffPath(order), "/users", "/logs", "/departments"} {
			frontdesk.Get(path).Refused(403, "")
		}
		frontdesk.Delete(StaffPath(order)).Refused(403, "")
		frontdesk.Post(StaffPath(foreign)+"/status/cancel", nil).Refused(404, "")
		assert.Equal(t, "null", kitchen.GraphQL(`query($id: ID!) { deskOrder(id: $id) { id } }`,
			JSON{"id": foreign.Get("id").String()}).Data().Get("deskOrder").Raw)
		assert.Equal(t, `["Filiale mitte"]`, kitchen.GraphQL(`{ desk { branches { name } } }`, nil).
			Data().Get("desk.branches.#.name").Raw)

		for _, action := range []string{"confirm", "reject", "cancel", "completed"} {
			kitchen.Post(StaffPath(order)+"/status/"+action, nil).Refused(403, "")
		}
		proposal := JSON{"counterAppointment": Instant("2027-02-08 13:00")}
		kitchen.Put(StaffPath(order), proposal).Refused(403, "")
		frontdesk.Put(StaffPath(order), proposal).Data()
		redirected := frontdesk.GraphQL(
			`mutation($id: ID!) { orderUpdate(id: $id, input: {customer: {email: "neu@example.com"}}) { errors { code } } }`,
			JSON{"id": order.Get("id").String()})
		assert.Equal(t, "FORBIDDEN", redirected.Data().Get("orderUpdate.errors.0.code").String())
		promise := JSON{"appointment": nil, "appointmentDate": Instant("2027-02-08 12:30")}
		confirmed := frontdesk.Post(StaffPath(order)+"/status/confirm", promise).Data()
		assert.Equal(t, Instant("2027-02-08 12:30"), confirmed.Get("appointment").String())
		assert.True(t, kitchen.Post(StaffPath(order)+"/status/in-delivery", nil).Data().Get("isInDelivery").Bool())
		completed := frontdesk.Post(StaffPath(order)+"/status/completed", nil).Data()
		assert.True(t, completed.Get("isPaid").Bool())
		assert.NotContains(t, completed.Raw+frontdesk.Get(StaffPath(order)+"/ticket").Data().Raw, "Anna")

		actors := shop.Admin.GraphQL(`query($id: ID!) { order(id: $id) { events { actor } } }`,
			JSON{"id": order.Get("id").String()}).Data().Get("order.events.#.actor")
		assert.JSONEq(t, `["Thekenansicht „Tablet“", "Küchenansicht „Tablet“"]`, actors.Get("[1,3]").Raw)

		shop.Admin.Post("/config", JSON{"enablePluginFrontdesk": false}).Data()
		assert.Contains(t, shop.Guest.Get(viewPath("frontdesk", own, frontdesk.Secret)).Refused(403, ""), "ausgeschaltet")
		shop.Guest.Get(viewPath("backoffice", own, kitchen.Secret)).Data()
	})
}

// everyField selects all that a type holds, so that a field added later is checked too.
func everyField(name string) string {
	definition := graph.Schema().Types[name]
	if definition.Kind != ast.Object {
		return ""
	}
	var fields []string
	for _, field := range definition.Fields {
		if !sdl.IsRecord(graph.Schema().Types[field.Type.Name()]) {
			fields = append(fields, field.Name+everyField(field.Type.Name()))
		}
	}
	return " { " + strings.Join(fields, " ") + " }"
}

func TestKitchenSeesNoContactData(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		cake := branch.Product("Torte", 31.77, JSON{
			"type": "configurable", "parts": []JSON{{"name": "Aufschrift", "type": "text"}},
		})
		draft := branch.Draft(Item(cake, 1, JSON{"parts": []string{"Alles Gute! Fragen an geheim@example.com"}}))
		order := shop.Guest.Post("/orders", Merge(draft, JSON{
			"isDelivery": true, "firstName": "Geheimvorname", "lastName": "Geheimname", "email": "geheim@example.com",
			"street": "Geheimgasse 1", "zipCode": "1070", "city": "Geheimort", "comment": "Keine Nüsse, 0664 1234567",
		})).Data()
		id, kitchen := order.Get("id").String(), branch.Key("BACKOFFICE")
		shop.Admin.Post(StaffPath(order)+"/status/confirm", nil).Data()

		for _, answer := range []string{
			shop.Guest.Get(viewPath("backoffice", branch, kitchen.Secret)).Data().Raw,
			kitchen.GraphQL(`{ desk`+everyField("Desk")+` }`, nil).Data().Raw,
			kitchen.Subscribe(`subscription { deskChanged`+everyField("DeskChange")+` }`, nil).Next().Raw,
			kitchen.GraphQL(`mutation { orderMarkReady(id: `+id+`)`+everyField("OrderPayload")+` }`, nil).Data().Raw,
			kitchen.Post(StaffPath(order)+"/status/in-delivery", nil).Data().Raw,
			kitchen.GraphQL(`{ orderTicket(id: `+id+`)`+everyField("Ticket")+` }`, nil).Data().Raw,
		} {
			assert.Contains(t, answer, "Keine Nüsse, [Telefon]")
			assert.Contains(t, answer, "[E-Mail]")
			assert.NotRegexp(t, `(?i)geheim|1234567|31[.,]77|`+order.Get("hash").String(), answer)
		}

		for _, query := range []string{
			`mutation { orderMarkReady(id: ` + id + `) { order { hash } } }`,
			`mutation { orderMarkReady(id: ` + id + `) { ... on OrderPayload { deskOrder: order { id } } } }`,
			`mutation { orderMarkReady(id: ` + id + `) { ...Result } } fragment Result on OrderPayload { order { id } }`,
		} {
			assert.Equal(t, "FORBIDDEN", kitchen.GraphQL(query, nil).ErrorCode(), query)
		}
	})
}

// Whoever opens another root field to the kitchen must make sure that it shows no contact data.
func TestWhatAKitchenKeyMayCall(t *testing.T) {
	reviewed := []string{
		"desk", "deskOrder", "deskChanged", "backofficeOrders", "orderMarkReady",
		"orderPrint", "orderPrinters", "orderTicket", "printerTroubles", "printerTroublesChanged",
		"orderCancellationAcknowledge", "soldOutMarks", "soldOutMenu", "soldOutMarkSet", "soldOutMarkDelete",
		"throttles", "throttleSet", "throttleClear",
	}
	for _, field := range sdl.RootFields(graph.Schema()) {
		if slices.Contains(sdl.Views(field), "BACKOFFICE") {
			assert.Contains(t, reviewed, field.Name)
		}
	}
}

func TestIssuingAndRevokingKeys(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		own, other := shop.Branch("mitte"), shop.Branch("nord")
		manager := shop.Staff(viewer.Manager, own.ID)
		issue := func(caller *Client, branchID int, name string) *Response {
			return caller.GraphQL(
				`mutation($input: ViewKeyInput!) { result: viewKeyCreate(input: $input) { errors { field code } } }`,
				JSON{"input": JSON{"branchId": branchID, "view": "FRONTDESK", "name": name}})
		}
		assert.Equal(t, "[]", issue(manager, own.ID, "Kassa").Data().Get("result.errors").Raw)
		assert.Equal(t, "FORBIDDEN", issue(manager, other.ID, "Kassa").Data().Get("result.errors.0.code").String())
		assert.Equal(t, `["name","branchId"]`, issue(shop.Admin, 999, " ").Data().Get("result.errors.#.field").Raw)
		assert.Equal(t, "FORBIDDEN", issue(shop.Staff(viewer.Employee, own.ID), own.ID, "Kassa").ErrorCode())

		key := own.Key("BACKOFFICE")
		assert.Equal(t, "FORBIDDEN", issue(key.Client, own.ID, "Kassa").ErrorCode())
		screen := key.Subscribe(`subscription { deskChanged { desk { view } } }`, nil)
		assert.Equal(t, "BACKOFFICE", screen.Next().Get("deskChanged.desk.view").String())
		listed := manager.GraphQL(`{ tokens(filter: {kind: BACKOFFICE}) { edges { node { name lastUsedAt } } } }`, nil)
		assert.Equal(t, Instant(Start), listed.Data().Get("tokens.edges.0.node.lastUsedAt").String())

		manager.GraphQL(`mutation($id: ID!) { tokenDelete(id: $id) { errors { code } } }`, JSON{"id": key.ID}).Data()
		assert.Equal(t, "complete", screen.Message().Get("type").String())
		screen.Send(`{ desk { view } }`, nil)
		assert.Contains(t, screen.Message().Raw, "FORBIDDEN")
		shop.Guest.Get(viewPath("backoffice", own, key.Secret)).Refused(403, "")

		log := shop.Admin.Get("/logs").Body
		assert.Contains(t, log, "Schlüssel der Küchenansicht von „Filiale mitte“ erstellt")
		assert.NotContains(t, log, key.Secret)
	})
}
