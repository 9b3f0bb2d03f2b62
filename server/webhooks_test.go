package server_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"theke/domain/events"
	"theke/domain/viewer"
	"theke/internal/payment/paymenttest"
	"theke/internal/webhook"
	"theke/internal/webhook/webhooktest"
	. "theke/server/apitest"
)

// webhookPartner is a receiver with the webhook that leads to it.
type webhookPartner struct {
	*webhooktest.Receiver

	shop       *Shop
	id, secret string
	path       string
}

// newWebhookPartner subscribes to every event. Its receiver is on loopback, so it allows that.
func newWebhookPartner(t *testing.T, shop *Shop, overrides ...JSON) *webhookPartner {
	t.Helper()
	shop.Admin.Post("/config", JSON{"allowPrivateWebhookTargets": true}).Data()
	p := &webhookPartner{Receiver: webhooktest.Start(t), shop: shop}
	all := slices.DeleteFunc(events.Ping.Values(), func(event string) bool { return event == "ping" })
	created := shop.Admin.Post("/webhooks", Merge(JSON{"name": "Kassa", "url": p.URL, "events": all}, overrides...)).Data()
	p.id, p.secret = created.Get("id").String(), created.Get("secret").String()
	p.path = "/webhooks/" + p.id
	return p
}

func (p *webhookPartner) messages() []webhooktest.Message {
	p.shop.AwaitJobs()
	return p.Take()
}

// heard lists the types of the new messages, sorted, since deliveries run side by side.
func (p *webhookPartner) heard() string {
	var types []string
	for _, message := range p.messages() {
		types = append(types, message.Body.Get("type").String())
	}
	slices.Sort(types)
	return strings.Join(types, " ")
}

func (p *webhookPartner) latest() gjson.Result {
	p.shop.AwaitJobs()
	return p.shop.Admin.Get("/webhook-deliveries?webhook=" + p.id).Data().Get("0")
}

func TestWebhooksTellOfOrders(t *testing.T) {
	runTills(t, func(t *testing.T, c *till) {
		partner := newWebhookPartner(t, c.Shop)
		other := c.Branch("andere")
		elsewhere := newWebhookPartner(t, c.Shop, JSON{"branches": []int{other.ID}, "events": []string{"order.placed"}})
		partner.messages()

		order := c.branch.Order(Item(c.dish, 2))
		placed := partner.messages()
		require.Len(t, placed, 1)
		assert.True(t, placed[0].IsSignedWith(partner.secret))
		assert.False(t, placed[0].IsSignedWith(elsewhere.secret))
		assert.Equal(t, fmt.Sprint(c.App.Clock.Now().Unix()), placed[0].Header.Get("Webhook-Timestamp"))
		assert.JSONEq(t, fmt.Sprintf(`{"type": "order.placed", "timestamp": %[1]q, "data": {
			"id": %[2]q, "uid": %[3]q, "branchId": "%[4]d", "revision": 1, "state": "AWAITING_CONFIRMATION",
			"type": "TAKEAWAY", "dueAt": %[1]q, "totalGross": "40.00", "currency": "EUR",
			"discountGross": "0.00", "tip": "0.00", "payable": "40.00"}}`,
			Instant(Start), order.Get("id"), order.Get("uid"), c.branch.ID), placed[0].Body.Raw)

		c.Admin.Put(StaffPath(order), JSON{"comment": "Ohne Kren"}).Data()
		assert.Equal(t, "order.updated", partner.heard())
		for _, step := range [][2]string{
			{"confirm", "order.confirmed"}, {"confirm", ""}, {"in-delivery", "order.ready"},
			{"completed", "order.completed order.paid"},
		} {
			c.Admin.Post(StaffPath(order)+"/status/"+step[0], nil).Data()
			assert.Equal(t, step[1], partner.heard(), step[0])
		}

		abandoned := c.checkout()
		abandoned.move("cancel")
		c.deliver(abandoned.set(paymenttest.Paid))
		sale := c.checkout()
		assert.Empty(t, partner.heard(), "an unpaid order is no event, nor is money that comes too late")
		c.deliver(sale.set(paymenttest.Paid)).Data()
		assert.Equal(t, "order.paid order.placed", partner.heard())
		sale.move("reject")
		assert.Equal(t, "order.refunded order.rejected", partner.heard())

		assert.Empty(t, elsewhere.heard())
		other.Order(Item(other.Product("Semmel", 1), 1))
		assert.Equal(t, "order.placed", elsewhere.heard())
	})
}

func TestWebhooksTellOfTheCatalogue(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		partner := newWebhookPartner(t, shop)

		id := shop.Admin.Create("/products", JSON{"name": "Semmel", "price": 1, "tax": 10})
		path := fmt.Sprint("/products/", id)
		assert.JSONEq(t, fmt.Sprintf(`{"ids": ["%d"]}`, id), partner.messages()[0].Body.Get("data").Raw)
		shop.Admin.Put(path, shop.Admin.Get(path).Data().Raw).Data()
		shop.Admin.Put(path, JSON{"price": -1}).Refused(http.StatusUnprocessableEntity, "price")
		assert.Empty(t, partner.heard(), "nothing changed")
		shop.Admin.Put(path, JSON{"price": 2}).Data()
		shop.Admin.Delete(path).Data()
		assert.Equal(t, "product.deleted product.updated", partner.heard())

		var file strings.Builder
		file.WriteString("Name;Kategorie;Preis;MwSt\n")
		for i := range 501 {
			fmt.Fprintf(&file, "Brot %d;Brote;3;10\n", i)
		}
		shop.Admin.Post("/products/import?newMenuName=Karte", file.String()).Data()
		counts := map[string][]int64{}
		for _, message := range partner.messages() {
			event := message.Body.Get("type").String()
			counts[event] = append(counts[event], message.Body.Get("data.ids.#").Int())
		}
		assert.ElementsMatch(t, []int64{500, 1}, counts["product.created"])
		assert.Equal(t, []int64{1}, counts["category.created"])
		assert.Equal(t, []int64{1}, counts["menu.created"])
	})
}

func TestWebhookDeliveriesAreRetriedLoggedAndReplayed(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		partner := newWebhookPartner(t, shop)
		cause := func() { shop.Admin.Create("/categories", JSON{"name": "Brote"}) }
		summary := func() string { return partner.latest().Get("[state,attempts,responseStatus]").Raw }

		partner.Answer(http.StatusTemporaryRedirect)
		cause()
		first := partner.messages()
		require.Len(t, first, 1, "the redirect is not followed")
		assert.Equal(t, `["pending",1,307]`, summary())
		assert.Equal(t, Vienna(Start).Add(10*time.Second).UTC(), partner.latest().Get("nextAttemptAt").Time())
		assert.Contains(t, shop.Admin.Get(partner.path).Data().Get("lastError").String(), "leitet weiter")

		partner.Answer(http.StatusOK)
		shop.Advance(time.Minute)
		shop.RetryJobs()
		second := partner.messages()[0]
		assert.Equal(t, first[0].Header.Get("Webhook-Id"), second.Header.Get("Webhook-Id"))
		assert.NotEqual(t, first[0].Header.Get("Webhook-Timestamp"), second.Header.Get("Webhook-Timestamp"))
		assert.Equal(t, `["delivered",2,200]`, summary())
		assert.Empty(t, shop.Admin.Get(partner.path).Data().Get("lastError").String())

		rotated := shop.Admin.Post(partner.path+"/secret", nil).Data().Get("secret").String()
		assert.NotContains(t, shop.Admin.Get(partner.path).Body+shop.Admin.Put(partner.path, JSON{}).Body, "whsec_")
		replay := "/webhook-deliveries/" + partner.latest().Get("id").String() + "/replay"
		shop.Admin.Post(replay, nil).Data()
		replayed := partner.messages()[0]
		assert.Equal(t, second.Body.Raw, replayed.Body.Raw)
		assert.Equal(t, second.Header.Get("Webhook-Id"), replayed.Header.Get("Webhook-Id"))
		assert.True(t, replayed.IsSignedWith(rotated) && replayed.IsSignedWith(partner.secret))
		shop.Advance(25 * time.Hour)
		assert.Equal(t, "delivered", shop.Admin.Post(partner.path+"/ping", nil).Data().Get("state").String())
		ping := partner.messages()[0]
		assert.True(t, ping.IsSignedWith(rotated) && !ping.IsSignedWith(partner.secret))

		partner.Answer(http.StatusGone)
		cause()
		assert.Equal(t, `["failed",1,410]`, summary())
		assert.False(t, shop.Admin.Get(partner.path).Data().Get("isEnabled").Bool())
		cause()
		assert.Len(t, partner.messages(), 1)
		shop.Admin.Post(replay, nil).Refused(http.StatusConflict, "")

		partner.Answer(http.StatusServiceUnavailable)
		shop.Admin.Put(partner.path, JSON{"isEnabled": true}).Data()
		cause()
		for range 17 {
			shop.AwaitJobs()
			shop.Advance(4 * time.Hour)
			shop.RetryJobs()
		}
		assert.Equal(t, `["failed",18,503]`, summary())
		assert.False(t, shop.Admin.Get(partner.path).Data().Get("isEnabled").Bool(), "dead for three days")

		shop.Advance(28 * 24 * time.Hour)
		cause()
		shop.Admin.Post(partner.path+"/ping", nil).Data()
		shop.RunPeriodic(webhook.PruneJob)
		assert.JSONEq(t, `["ping"]`, shop.Admin.Get("/webhook-deliveries").Data().Get("#.event").Raw)
	})
}

func TestWebhooksRefusePrivateTargetsAndBadInput(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		partner := newWebhookPartner(t, shop)
		ping := func() gjson.Result { return shop.Admin.Post(partner.path+"/ping", nil).Data() }
		assert.Equal(t, "delivered", ping().Get("state").String())
		partner.Take()

		shop.Admin.Post("/config", JSON{"allowPrivateWebhookTargets": false}).Data()
		assert.Contains(t, ping().Get("error").String(), "privaten Netz", "also with a connection still open")
		shop.Admin.Put(partner.path, JSON{"url": strings.Replace(partner.URL, "127.0.0.1", "localhost", 1)}).Data()
		shop.Admin.Create("/categories", JSON{"name": "Brote"})
		assert.Equal(t, "failed", partner.latest().Get("state").String())
		assert.Contains(t, partner.latest().Get("error").String(), "privaten Netz", "the name is judged by where it leads")
		assert.Empty(t, partner.messages())

		for _, bad := range []struct {
			field string
			value any
		}{
			{"url", partner.URL}, {"url", "kassa.example"}, {"url", "ftp://kassa.example"},
			{"url", "https://name:wort@kassa.example"}, {"events", []string{}}, {"events", []string{"ping"}},
			{"branches", []int{999}}, {"name", " "},
		} {
			shop.Admin.Put(partner.path, JSON{bad.field: bad.value}).Refused(http.StatusUnprocessableEntity, bad.field)
		}
		manager := shop.Staff(viewer.Manager)
		manager.Get("/webhooks").Refused(http.StatusForbidden, "")
		manager.Get("/webhook-deliveries").Refused(http.StatusForbidden, "")
		shop.Admin.Delete(partner.path).Data()
		assert.Empty(t, shop.Admin.Get("/webhook-deliveries").Data().Array())
	})
}
