package server_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"theke/domain/orders"
	"theke/domain/viewer"
	"theke/internal/notify"
	"theke/internal/ordering"
	"theke/internal/push"
	. "theke/server/apitest"
)

func addNotifiedDevice(shop *Shop, branch *Branch, protocol, address string, overrides ...JSON) int {
	return shop.Admin.Create("/devices", Merge(JSON{
		"identifier": protocol, "name": "Chefin", "type": "notification",
		"protocol": protocol, "address": address, "branch": branch.ID,
	}, overrides...))
}

// notifiedDeviceLog lists a device's deliveries, newest first, as in "alert:delivered:1".
func notifiedDeviceLog(shop *Shop, id int) []string {
	shop.AwaitJobs()
	var entries []string
	for _, entry := range shop.Admin.Post(fmt.Sprint("/devices/", id, "/request-device-logs"), nil).Data().Array() {
		entries = append(entries, fmt.Sprint(entry.Get("kind"), ":", entry.Get("state"), ":", entry.Get("attempts")))
	}
	return entries
}

// orderWithoutContact places an order about which only the branch hears.
func orderWithoutContact(shop *Shop, branch *Branch, item JSON) gjson.Result {
	return shop.Guest.Post("/orders", Merge(branch.Draft(item), JSON{"email": "", "phone": ""})).Data()
}

func TestTheBranchHearsOfNewAndMissedOrders(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		carriers, box := shop.Carriers(), shop.Mailbox()
		branch := shop.Branch("mitte", JSON{"email": "mitte@example.com", "isPreorderEnabled": true})
		bread := Item(branch.Product("Brot", 4.2), 2)
		checkForMissed := func(after time.Duration) {
			shop.Advance(after)
			shop.RunPeriodic(notify.MissedOrdersJob)
		}

		// Without devices, the branch's own address gets everything.
		draft := Merge(branch.Draft(bread), JSON{"email": "", "phone": "+12025550123"})
		order := shop.Guest.Post("/orders", Merge(draft, JSON{"appointmentDate": Instant("2027-02-11 20:00")})).Data()
		mail := box.One()
		assert.Equal(t, "mitte@example.com", mail.To)
		assert.Equal(t, "Neue Vorbestellung Nr. 1 ("+order.Get("uid").String()+") – Filiale mitte", mail.Subject)
		for _, part := range []string{
			"Donnerstag, 11.02.2027 20:00 Uhr", "Name: Anna Muster", "Telefon: +12025550123", "2 × Brot: 8,40 €",
			shop.URL + "/backend#" + StaffPath(order),
		} {
			assert.Contains(t, mail.Text, part)
		}
		assert.NotContains(t, mail.Text, order.Get("hash").String())
		checkForMissed(9 * time.Minute)
		assert.Empty(t, box.All())
		checkForMissed(time.Minute)
		checkForMissed(time.Hour)
		assert.Contains(t, box.One().Subject, "Verpasst: Vorbestellung Nr. 1")

		// Each kind of device hears of a new order, while the mail server hangs.
		byMail := addNotifiedDevice(shop, branch, "email", "chefin@example.com")
		bySMS := addNotifiedDevice(shop, branch, "sms", "+436990000001")
		byPush := addNotifiedDevice(shop, branch, "webPush", "")
		browser := carriers.Browser(byPush)
		shop.Admin.Create("/departments", JSON{"name": "Ofen", "branch": branch.ID, "categories": []int{branch.CategoryID}})
		bar := shop.Admin.Create("/departments", JSON{"name": "Schank", "branch": branch.ID})
		atBar := addNotifiedDevice(shop, branch, "sms", "+436990000002", JSON{"identifier": "bar", "departments": []int{bar}})
		off := addNotifiedDevice(shop, branch, "sms", "+436990000003", JSON{"identifier": "off", "isEnabled": false})
		elsewhere := addNotifiedDevice(shop, shop.Branch("nord"), "sms", "+436990000004", JSON{"identifier": "nord"})

		release := box.Stall()
		var pushed []push.Notification
		var placed []gjson.Result
		for range 5 {
			placed = append(placed, orderWithoutContact(shop, branch, bread))
		}
		var texts []string
		require.Eventually(t, func() bool {
			pushed = append(pushed, browser.Take()...)
			for _, message := range carriers.SMS.Take() {
				texts = append(texts, message.To+" "+message.Text)
			}
			return len(pushed) == 5 && len(texts) == 5
		}, Patience, 10*time.Millisecond)
		assert.Empty(t, box.Take())
		release()
		order = placed[0]
		assert.Contains(t, pushed, push.Notification{
			Title: "Neue Bestellung Nr. 1", Body: "Takeaway, so bald wie möglich, 8,40 €\nFiliale mitte",
			Path: "/backend#" + StaffPath(order), Tag: order.Get("uid").String(),
		})
		assert.Contains(t, strings.Join(texts, "\n"), "+436990000001 Theke: Neue Bestellung Nr. 1 (Filiale mitte). Takeaway")
		mails := box.All()
		require.Len(t, mails, 5)
		assert.Equal(t, "chefin@example.com", mails[0].To)

		// Only the order that nobody answered is missed, and an alert that comes too late is dropped.
		for _, answered := range placed[1:] {
			shop.Admin.Post(StaffPath(answered)+"/status/confirm", nil).Data()
		}
		box.Refuse(451)
		checkForMissed(10 * time.Minute)
		assert.Len(t, carriers.AllSMS(), 2)
		assert.Equal(t, "Verpasst: Bestellung Nr. 1", browser.Take()[0].Title)
		assert.Equal(t, "missedOrder:pending:1", notifiedDeviceLog(shop, byMail)[0])
		assert.Contains(t, shop.Admin.Get(fmt.Sprint("/devices/", byMail)).Data().Get("lastError").String(), "Code 451")
		shop.Admin.Post(StaffPath(order)+"/status/confirm", nil).Data()
		box.Refuse(0)
		shop.RetryJobs()
		assert.Empty(t, box.All())
		assert.Equal(t, "missedOrder:discarded:1", notifiedDeviceLog(shop, byMail)[0])

		// What needs attention reaches every device that is on.
		alert := ordering.Event{Type: orders.EventAttentionNeeded, Detail: "Die Erstattung ist fehlgeschlagen."}
		require.NoError(t, shop.App.Ordering.Note(shop.Unrestricted(), int(order.Get("id").Int()), alert))
		assert.Contains(t, box.One().Text, alert.Detail)
		assert.Contains(t, carriers.AllSMS()[0].Text, "Bitte prüfen: Bestellung Nr. 1 (Filiale mitte). "+alert.Detail)
		assert.Contains(t, browser.Take()[0].Body, alert.Detail)

		assert.Len(t, notifiedDeviceLog(shop, bySMS), 7)
		assert.Equal(t, []string{"alert:delivered:1", "missedOrder:delivered:1"}, notifiedDeviceLog(shop, atBar))
		assert.Empty(t, notifiedDeviceLog(shop, off))
		assert.Empty(t, notifiedDeviceLog(shop, elsewhere))
		device := shop.Admin.Get(fmt.Sprint("/devices/", byMail)).Data()
		assert.Empty(t, device.Get("lastError").String())
		assert.Equal(t, Instant("2027-02-08 13:20"), device.Get("lastSeenAt").String())
	})
}

func TestWebPushAndTestNotifications(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		carriers := shop.Carriers()
		branch := shop.Branch("mitte")
		bread := Item(branch.Product("Brot", 4.2), 1)
		manager, stranger := shop.Staff(viewer.Manager, branch.ID), shop.Staff(viewer.Manager, shop.Branch("nord").ID)
		trial := func(caller *Client, id int) *Response {
			return caller.Post(fmt.Sprint("/devices/", id, "/test/notification"), nil)
		}
		tablet := addNotifiedDevice(shop, branch, "webPush", "")
		state := func(endpoint string) string {
			query := `query($id: ID!, $at: String) {
				devicePushState(deviceId: $id, endpoint: $at) { isSubscribed isThisBrowser }
			}`
			return manager.GraphQL(query, JSON{"id": tablet, "at": endpoint}).Data().Get("devicePushState.@values").Raw
		}

		// A device that cannot be reached says why, and leaves no failed job.
		byMail := addNotifiedDevice(shop, branch, "email", "chefin@example.com")
		assert.Contains(t, trial(manager, tablet).Refused(409, ""), "kein Browser verbunden")
		assert.Contains(t, trial(manager, byMail).Refused(409, ""), "kein E-Mail-Server")
		orderWithoutContact(shop, branch, bread)
		assert.Equal(t, []string{"notification:failed:1", "test:failed:1"}, notifiedDeviceLog(shop, byMail))
		assert.Empty(t, shop.Admin.Get("/failed-jobs").Data().Array())
		box := shop.Mailbox()
		trial(manager, byMail).Data()
		assert.Equal(t, "Testbenachrichtigung", box.One().Subject)
		trial(manager, addNotifiedDevice(shop, branch, "sms", "+436990000001")).Data()
		assert.Contains(t, carriers.OneSMS().Text, `Das Gerät "Chefin" empfängt`)

		// Subscribing is no revision, and takes only what a browser could have sent.
		browser := carriers.Browser(tablet)
		assert.Equal(t, "[true,true]", state(browser.Endpoint))
		assert.Equal(t, "[true,false]", state(carriers.Push.URL))
		stored := shop.Admin.Get(fmt.Sprint("/devices/", tablet))
		assert.EqualValues(t, 1, stored.Data().Get("revision").Int())
		assert.NotContains(t, stored.Body, browser.Endpoint)
		ownHost := strings.TrimPrefix(shop.URL, "http://")
		for _, c := range []struct{ field, value string }{
			{"endpoint", shop.URL + "/send"},
			{"endpoint", "https://" + ownHost + "/send"},
			{"endpoint", "https://" + strings.Replace(ownHost, "127.0.0.1", "localhost", 1)},
			{"endpoint", carriers.Push.URL + "@" + ownHost + "/send"},
			{"p256dh", browser.Auth},
			{"auth", "kurz"},
		} {
			valid := JSON{"endpoint": browser.Endpoint, "p256dh": browser.P256dh, "auth": browser.Auth}
			refused := manager.SubscribePush(tablet, Merge(valid, JSON{c.field: c.value})).Data()
			assert.Equal(t, c.field, refused.Get("result.errors.0.field").String(), c.value)
		}
		const code = "data.result.errors.0.code"
		assert.Equal(t, "NOT_FOUND", stranger.SubscribePush(tablet, browser.Subscription).Get(code).String())
		assert.Equal(t, "CONFLICT", manager.SubscribePush(byMail, browser.Subscription).Get(code).String())
		trial(stranger, tablet).Refused(404, "")
		trial(shop.Staff(viewer.Employee, branch.ID), tablet).Refused(403, "")
		trial(manager, tablet).Data()
		assert.Equal(t, "Testbenachrichtigung", browser.Take()[0].Title)

		// A busy service is tried again, a refusal is not, and an ended subscription is dropped.
		for _, c := range []struct {
			status       int
			entry, state string
		}{
			{429, "notification:delivered:2", "[true,true]"},
			{503, "notification:delivered:2", "[true,true]"},
			{403, "notification:failed:1", "[true,true]"},
			{404, "notification:failed:1", "[false,false]"},
			{410, "notification:failed:1", "[false,false]"},
		} {
			browser = carriers.Browser(tablet)
			browser.Fail(c.status)
			orderWithoutContact(shop, branch, bread)
			shop.AwaitJobs()
			browser.Fail(0)
			shop.RetryJobs()
			assert.Equal(t, c.entry, notifiedDeviceLog(shop, tablet)[0], c.status)
			assert.Equal(t, c.state, state(browser.Endpoint), c.status)
		}

		browser = carriers.Browser(tablet)
		manager.GraphQL(`mutation($id: ID!) { devicePushUnsubscribe(id: $id) { errors { code } } }`, JSON{"id": tablet}).Data()
		assert.Equal(t, "[false,false]", state(browser.Endpoint))
	})
}
