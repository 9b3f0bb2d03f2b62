package server_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/tidwall/gjson"

	"theke/domain/viewer"
	. "theke/server/apitest"
)

func throttlesPath(branch *Branch) string { return fmt.Sprintf("/branches/%d/throttles", branch.ID) }

func publicThrottles(shop *Shop, branch *Branch) gjson.Result {
	const query = `query($branch: String!) { storeMenu(branch: $branch) {
		branch { throttles { orderType mode extraMinutes endsAt resumesAt } }
	} }`
	return shop.Guest.GraphQL(query, JSON{"branch": branch.Identifier}).Data().Get("storeMenu.branch.throttles")
}

func TestPauseAndBusyMode(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		for _, check := range []func(*testing.T, *Shop){
			checkPause, checkPreordersInAPause, checkBusyMode, checkThrottleEnds, checkThrottleRefusals, checkDesksHearOfThrottles,
		} {
			shop.SetTime("2027-02-10 12:00")
			check(t, shop)
		}
	})
}

func checkPause(t *testing.T, shop *Shop) {
	branch := newLimitedBranch(shop, "pause", 100)
	assert.Equal(t, "[]", publicThrottles(shop, branch.Branch).Raw)
	pause := JSON{"mode": "paused", "orderTypes": []string{"takeaway"}, "durationMinutes": 30}
	branch.Key("BACKOFFICE").Post(throttlesPath(branch.Branch), pause).Data()

	end := Instant("2027-02-10 12:30")
	assert.JSONEq(t,
		fmt.Sprintf(`[{"orderType": "TAKEAWAY", "mode": "PAUSED", "extraMinutes": 0, "endsAt": %q, "resumesAt": %[1]q}]`, end),
		publicThrottles(shop, branch.Branch).Raw)
	const message = "Für Takeaway nehmen wir gerade keine Bestellungen an. Weiter geht es um 12:30 Uhr."
	for _, local := range []string{"", "2027-02-10 18:00"} {
		assert.Equal(t, message, branch.orderAt(local).Refused(http.StatusUnprocessableEntity, ""))
	}
	assert.Equal(t, "null", branch.quoteAt("").Get("submitAction").Raw)
	assert.Empty(t, slotsOn(shop, branch.Branch, "2027-02-10"))
	branch.orderAt("", JSON{"isDineIn": true}).Data()
	shop.Admin.Post("/orders/enter", branch.draftAt("")).Data()

	logged := shop.Admin.Get("/logs?entity=Branch").Data().Get("0")
	assert.Contains(t, logged.Get("message").String(), "Takeaway pausiert bis 10.02.2027 12:30 Uhr")
	assert.Contains(t, logged.Get("actor").String(), "Tablet")

	shop.Advance(30 * time.Minute)
	assert.Equal(t, "[]", publicThrottles(shop, branch.Branch).Raw)
	branch.orderAt("").Data()
}

func checkPreordersInAPause(t *testing.T, shop *Shop) {
	branch := newLimitedBranch(shop, "vorbestellung", 100, JSON{"isPreorderEnabled": true})
	path := throttlesPath(branch.Branch)
	assert.Len(t, shop.Admin.Post(path, JSON{"mode": "paused", "endsAt": Instant("2027-02-10 12:42")}).Data().Array(), 3)

	assert.Equal(t, `["PREORDER",true]`, branch.quoteAt("").Get("[submitAction,isAppointmentRequired]").Raw)
	assert.Contains(t, branch.orderAt("").Refused(http.StatusUnprocessableEntity, "appointmentDate"), "um 12:42 Uhr")
	assert.Equal(t, Instant("2027-02-10 12:45"), slotsOn(shop, branch.Branch, "2027-02-10")[0])
	branch.orderAt("2027-02-10 12:40").Refused(http.StatusUnprocessableEntity, "appointmentDate")
	branch.orderAt("2027-02-10 12:45").Data()

	assert.Equal(t, `["delivery","dineIn"]`, shop.Admin.Delete(path+"?orderType=takeaway").Data().Get("#.orderType").Raw)
	branch.orderAt("").Data()
	for range 2 {
		assert.Equal(t, "[]", shop.Admin.Delete(path).Data().Raw)
	}
}

func checkBusyMode(t *testing.T, shop *Shop) {
	branch := newLimitedBranch(shop, "andrang", 100)
	cake := branch.Product("Torte", 30, JSON{"isLeadTimeEnabled": true, "leadTimeType": "hours", "leadTimeValue": 1})
	path := throttlesPath(branch.Branch)
	shop.Admin.Post(path, JSON{"mode": "paused"}).Data()
	shop.Admin.Post(path, JSON{"mode": "busy", "extraMinutes": 20, "durationMinutes": 60}).Data()

	assert.Equal(t, Instant("2027-02-10 12:20"), slotsOn(shop, branch.Branch, "2027-02-10")[0])
	assert.Equal(t, Instant("2027-02-10 13:20"), slotsOn(shop, branch.Branch, "2027-02-10", cake)[0])
	branch.orderAt("2027-02-10 12:15").Refused(http.StatusUnprocessableEntity, "appointmentDate")
	assert.Zero(t, branch.orderAt("2027-02-10 12:20").Data().Get("busyMinutes").Int())

	soon := branch.orderAt("").Data()
	assert.EqualValues(t, 20, soon.Get("busyMinutes").Int())
	assert.EqualValues(t, 20, shop.Admin.Get(StaffPath(soon)).Data().Get("busyMinutes").Int())
	shop.Advance(time.Hour)
	assert.Zero(t, shop.Guest.Get(PublicPath(soon)).Data().Get("busyMinutes").Int())
	assert.Equal(t, Instant("2027-02-10 13:00"), slotsOn(shop, branch.Branch, "2027-02-10")[0])
}

func checkThrottleEnds(t *testing.T, shop *Shop) {
	night, always := shop.Branch("nacht", JSON{"openingHours": Daily("17:00", "04:00")}), shop.Branch("immer")
	for _, c := range []struct {
		branch             *Branch
		now, ends, resumes string
	}{
		{night, "2027-02-10 12:00", "2027-02-11 04:00", "2027-02-11 17:00"},
		{night, "2027-02-11 01:00", "2027-02-11 04:00", "2027-02-11 17:00"},
		{night, "2027-03-27 23:00", "2027-03-28 04:00", "2027-03-28 17:00"},
		{always, "2027-10-31 00:10", "2027-11-01 00:00", "2027-11-01 00:00"},
	} {
		shop.SetTime(c.now)
		pause := shop.Admin.Post(throttlesPath(c.branch), JSON{"mode": "paused"}).Data().Get("0.[endsAt,resumesAt]")
		assert.Equal(t, fmt.Sprintf("[%q,%q]", Instant(c.ends), Instant(c.resumes)), pause.Raw, c.now)
	}
}

func checkThrottleRefusals(t *testing.T, shop *Shop) {
	own, other := shop.Branch("eigene", JSON{"isDineInEnabled": false}), shop.Branch("fremde")
	employee := shop.Staff(viewer.Employee, own.ID)
	employee.Post(throttlesPath(own), JSON{"mode": "busy", "extraMinutes": 10}).Data()
	for _, c := range []struct {
		field string
		input JSON
	}{
		{"orderTypes", JSON{"orderTypes": []string{"dineIn"}}},
		{"orderTypes", JSON{"orderTypes": []string{"takeaway", "takeaway"}}},
		{"extraMinutes", JSON{"extraMinutes": 10}},
		{"extraMinutes", JSON{"mode": "busy"}},
		{"extraMinutes", JSON{"mode": "busy", "extraMinutes": 241}},
		{"durationMinutes", JSON{"durationMinutes": 0}},
		{"endsAt", JSON{"endsAt": Instant("2027-02-10 12:00")}},
		{"endsAt", JSON{"endsAt": Instant("2027-02-17 12:01")}},
		{"endsAt", JSON{"endsAt": Instant("2027-02-10 13:00"), "durationMinutes": 5}},
	} {
		employee.Post(throttlesPath(own), Merge(JSON{"mode": "paused"}, c.input)).Refused(http.StatusUnprocessableEntity, c.field)
	}

	for _, stranger := range []*Client{shop.Staff(viewer.Manager, other.ID), other.Key("FRONTDESK").Client, shop.Staff(viewer.Editor)} {
		stranger.Post(throttlesPath(own), JSON{"mode": "paused"}).Refused(http.StatusForbidden, "")
		stranger.Delete(throttlesPath(own)).Refused(http.StatusForbidden, "")
	}
	shop.Guest.Delete(throttlesPath(own)).Refused(http.StatusUnauthorized, "")
	assert.Equal(t, "[10,10]", employee.Get(throttlesPath(own)).Data().Get("#.extraMinutes").Raw)
}

func checkDesksHearOfThrottles(t *testing.T, shop *Shop) {
	branch := newLimitedBranch(shop, "theke", 100)
	branch.orderAt("").Data()
	const changes = `subscription { deskChanged { desk { branches { throttles { mode } } orders { busyMinutes } } } }`
	screen := branch.Key("FRONTDESK").Subscribe(changes, nil)
	next := func() string {
		return screen.Next().Get("deskChanged.desk.[branches.0.throttles.#.mode,orders.0.busyMinutes]").Raw
	}

	assert.Equal(t, `[[],0]`, next())
	shop.Admin.Post(throttlesPath(branch.Branch), JSON{"mode": "busy", "extraMinutes": 15, "orderTypes": []string{"takeaway"}}).Data()
	assert.Equal(t, `[["BUSY"],15]`, next())
	shop.Admin.Delete(throttlesPath(branch.Branch)).Data()
	assert.Equal(t, `[[],0]`, next())
}
