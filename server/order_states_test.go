package server_test

import (
	"bufio"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"theke/domain/viewer"
	. "theke/server/apitest"
)

const orderStatus = `subscription($uid: String!, $hash: String!) { orderStatus(uid: $uid, hash: $hash) { state items { name } } }`

func linkOf(order gjson.Result) JSON {
	return JSON{"uid": order.Get("uid").String(), "hash": order.Get("hash").String()}
}

func TestEveryStateAndAction(t *testing.T) {
	leadsTo := map[string]string{
		"confirm": "confirmed", "in-delivery": "inDelivery", "completed": "completed", "reject": "rejected", "cancel": "canceled",
	}
	states := []struct {
		reachedBy []string
		allows    string
	}{
		{nil, "confirm reject cancel"},
		{[]string{"confirm"}, "confirm in-delivery completed cancel"},
		{[]string{"confirm", "in-delivery"}, "in-delivery completed cancel"},
		{[]string{"confirm", "completed"}, "completed"},
		{[]string{"reject"}, "reject"},
		{[]string{"confirm", "cancel"}, "cancel"},
	}
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		roll := branch.Product("Semmel", 1)
		for _, state := range states {
			for action, next := range leadsTo {
				path := StaffPath(branch.Order(Item(roll, 1)))
				for _, step := range state.reachedBy {
					shop.Admin.Post(path+"/status/"+step, JSON{}).Data()
				}
				before := shop.Admin.Get(path).Data()

				answer := shop.Admin.Post(path+"/status/"+action, JSON{})
				if strings.Contains(state.allows, action) {
					assert.Equal(t, next, answer.Data().Get("state").String())
				} else {
					answer.Refused(409, "")
				}
				if answer.Status == 409 || before.Get("state").String() == next {
					assert.JSONEq(t, before.Raw, shop.Admin.Get(path).Data().Raw)
				}
			}
		}
	})
}

func TestConfirmAndRejectRace(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		roll := branch.Product("Semmel", 1)
		for range 10 {
			path := StaffPath(branch.Order(Item(roll, 1)))
			answers := atOnce(2, func(i int) *Response {
				return shop.Admin.Post(path+[]string{"/status/confirm", "/status/reject"}[i], nil)
			})
			assert.ElementsMatch(t, []int{200, 409}, []int{answers[0].Status, answers[1].Status})
		}
	})
}

func TestCustomerAndStaffSeeChangesLive(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch, other := shop.Branch("mitte"), shop.Branch("nord")
		employee := shop.Staff(viewer.Employee, branch.ID)
		board := employee.Subscribe(`subscription { orderChanged { uid state nextStates events { actor } } }`, nil)
		shop.AwaitSubscribers(2) // one for the orders, one for the revocation of the token

		other.Order(Item(other.Product("Krapfen", 2), 1))
		order := branch.Order(Item(branch.Product("Semmel", 1), 1))
		assert.Equal(t, order.Get("uid").String(), board.Next().Get("orderChanged.uid").String(), "only the own branch's arrive")

		status := shop.Guest.Subscribe(orderStatus, linkOf(order))
		assert.Equal(t, `{"state":"AWAITING_CONFIRMATION","items":[{"name":"Semmel"}]}`, status.Next().Get("orderStatus").Raw)
		employee.Post(StaffPath(order)+"/status/confirm", JSON{"appointment": Instant("2027-02-08 12:30")}).Data()
		assert.Equal(t, "CONFIRMED", status.Next().Get("orderStatus.state").String())
		changed := board.Next().Get("orderChanged")
		assert.Equal(t, `["IN_DELIVERY","COMPLETED","CANCELED"]`, changed.Get("nextStates").Raw)
		assert.Contains(t, changed.Get("events.1.actor").String(), "employee")

		shop.Admin.Put(fmt.Sprint("/users/", employee.UserID), JSON{"isEnabled": false}).Data()
		done := shop.Admin.Post(StaffPath(order)+"/status/completed", nil).Data()
		assert.Equal(t, "[true,true,true,false]", done.Get("[isConfirmed,isCompleted,isPaid,isDelivered]").Raw)
		assert.Equal(t, "complete", board.Message().Get("type").String(), "a disabled user hears no more")

		wrong := shop.Guest.Subscribe(orderStatus, JSON{"uid": order.Get("uid").String(), "hash": "falsch"})
		assert.Contains(t, wrong.Message().Raw, "NOT_FOUND")
	})
}

func TestServerSentEvents(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		order := branch.Order(Item(branch.Product("Semmel", 1), 1))
		link := fmt.Sprintf(`{"uid": %s, "hash": %s}`, order.Get("uid").Raw, order.Get("hash").Raw)
		address := shop.URL + "/graphql?" + url.Values{"query": {orderStatus}, "variables": {link}}.Encode()
		request, err := http.NewRequestWithContext(t.Context(), "GET", address, nil)
		require.NoError(t, err)
		request.Header.Set("Accept", "text/event-stream")
		response, err := (&http.Client{Timeout: Patience}).Do(request)
		require.NoError(t, err)
		defer response.Body.Close()
		lines := bufio.NewScanner(response.Body)
		nextState := func() string {
			for lines.Scan() {
				if event, isData := strings.CutPrefix(lines.Text(), "data:"); isData {
					return gjson.Get(event, "data.orderStatus.state").String()
				}
			}
			return ""
		}

		assert.Equal(t, "AWAITING_CONFIRMATION", nextState())
		cancel := url.QueryEscape(`mutation { orderCancel(id: ` + order.Get("id").Raw + `) { errors { code } } }`)
		assert.Contains(t, shop.Admin.With("Accept", "text/event-stream").Do("GET", "/graphql?query="+cancel, nil).Body, "mit POST")
		shop.Admin.Post(StaffPath(order)+"/status/confirm", nil).Data()
		assert.Equal(t, "CONFIRMED", nextState())
	})
}

func TestEitherNameMovesTheAppointment(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		path := StaffPath(branch.Order(Item(branch.Product("Semmel", 1), 1)))
		for field, local := range map[string]string{"appointment": "2027-02-08 14:00", "appointmentDate": "2027-02-08 15:00"} {
			body := Merge(shop.Admin.Get(path).Data().Value().(JSON), JSON{field: Instant(local)})
			assert.Equal(t, Instant(local), shop.Admin.Put(path, body).Data().Get("appointment").String(), field)
		}
	})
}

func TestCounterAppointment(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		roll, tomorrow := branch.Product("Semmel", 1), Instant("2027-02-09 08:00")
		proposed := func() gjson.Result {
			order := branch.Order(Item(roll, 1))
			shop.Guest.Post(PublicPath(order)+"/reject-counter-appointment", nil).Refused(409, "")
			shop.Admin.Put(StaffPath(order), JSON{"counterAppointment": Instant("2027-02-01 08:00")}).Refused(422, "counterAppointment")
			shop.Admin.Put(StaffPath(order), JSON{"counterAppointment": tomorrow}).Data()
			return order
		}

		declined := proposed()
		assert.True(t, shop.Guest.Post(PublicPath(declined)+"/reject-counter-appointment", nil).Data().Get("isCanceled").Bool())

		accepted := proposed()
		for range 2 {
			order := shop.Guest.Post(PublicPath(accepted)+"/confirm-counter-appointment", nil).Data()
			assert.Equal(t, fmt.Sprintf(`["confirmed",%q,null,1]`, tomorrow), order.Get("[state,appointment,counterAppointment,ticketNumber]").Raw)
		}
		shop.Guest.Post(PublicPath(accepted)+"/reject-counter-appointment", nil).Refused(409, "")
	})
}

func TestQuestionnaire(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		order := branch.Order(Item(branch.Product("Semmel", 1), 1))
		path, stars := PublicPath(order)+"/questionnaire", JSON{"rating": 5, "foodRating": 4, "serviceRating": 3, "processRating": 2}

		shop.Admin.Post("/config", JSON{"enablePluginOrderReviews": true}).Data()
		shop.Guest.Post(path, stars).Refused(409, "")
		shop.Admin.Post(StaffPath(order)+"/status/confirm", nil).Data()
		shop.Admin.Post(StaffPath(order)+"/status/completed", nil).Data()
		shop.Guest.Post(path, Merge(stars, JSON{"foodRating": 6})).Refused(422, "foodRating")
		assert.EqualValues(t, 5, shop.Guest.Post(path, stars).Data().Get("questionnaireRating").Int())
		shop.Guest.Post(path, stars).Refused(409, "")
	})
}

func TestOrderLists(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte", JSON{"openingHours": Daily("08:00", "12:05")})
		draft := branch.Draft(Item(branch.Product("Semmel", 1), 1))
		var orders []gjson.Result
		for _, name := range []string{"Äpfler", "Birner", "Zwetschk"} {
			orders = append(orders, shop.Guest.Post("/orders", Merge(draft, JSON{"lastName": name})).Data())
		}
		shop.Admin.Post(StaffPath(orders[1])+"/status/reject", JSON{"rejectionMessage": "Aus"}).Data()
		shop.Admin.Post(StaffPath(orders[2])+"/status/confirm", nil).Data()
		names := func(path string) string { return shop.Admin.Get(path).Data().Get("#.lastName").Raw }

		assert.Equal(t, `["Zwetschk","Birner","Äpfler"]`, names("/orders?from=2027-02-08&to=2027-02-08"))
		assert.Equal(t, `["Äpfler"]`, names("/orders?limit=2&page=2"))
		assert.Equal(t, "3", shop.Admin.Get("/orders?limit=2&page=2").Header.Get("X-Total-Count"))
		assert.Equal(t, `["Äpfler"]`, names("/orders?q=äpf"))
		assert.Equal(t, `["Birner"]`, names(fmt.Sprint("/orders?state=rejected&branch=", branch.ID)))
		assert.Equal(t, `["Äpfler","Zwetschk"]`, names("/orders/current"))
		shop.Admin.Get("/orders?from=gestern").Refused(422, "from")
		shop.Admin.Get("/orders?limit=501").Refused(422, "limit")

		shop.SetTime("2027-02-09 08:04")
		assert.Equal(t, `[]`, names("/orders/missed"), "only opening time counts")
		shop.SetTime("2027-02-09 08:05")
		assert.Equal(t, `["Äpfler"]`, names("/orders/missed"))

		stored := shop.Admin.Get(StaffPath(orders[2])).Data().Raw
		assert.JSONEq(t, stored, shop.Admin.Put(StaffPath(orders[2]), stored).Data().Raw)
		shop.Admin.Post(StaffPath(orders[2])+"/status/completed", nil).Data()
		shop.Admin.Put(StaffPath(orders[2]), stored).Refused(409, "")
		shop.Admin.Delete(StaffPath(orders[2])).Refused(409, "")
		shop.Admin.Delete(StaffPath(orders[1])).Data()
	})
}
