package server_test

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"theke/domain/viewer"
	"theke/ent"
	"theke/internal/app"
	"theke/internal/database/scratch"
	"theke/internal/payment"
	"theke/internal/payment/paymenttest"
	. "theke/server/apitest"
)

// till is a shop that is connected to both providers, and sells one dish for 20,00.
type till struct {
	*Shop

	t      *testing.T
	branch *Branch
	dish   int
	// provider is the one that orders are paid through.
	provider, datatrans *paymenttest.Provider
	stripe              *paymenttest.StripeProvider
	// crashes makes the next write of a provider's answer fail, as if the server had died before it.
	crashes *atomic.Bool
}

// runTills is Run with providers for each database's shop.
func runTills(t *testing.T, test func(*testing.T, *till), options ...Option) {
	t.Helper()
	t.Parallel()
	for _, kind := range scratch.Kinds {
		t.Run(string(kind), func(t *testing.T) {
			t.Parallel()
			test(t, newTill(t, kind, options...))
		})
	}
}

func newTill(t *testing.T, kind scratch.Kind, options ...Option) *till {
	t.Helper()
	c := &till{t: t, datatrans: paymenttest.Datatrans(t), stripe: paymenttest.Stripe(t), crashes: &atomic.Bool{}}
	c.Shop = NewEmpty(t, kind, append([]Option{func(config *app.Config) {
		config.Providers = app.Providers{DatatransURL: c.datatrans.URL, StripeURL: c.stripe.URL}
	}}, options...)...)
	c.Admin = c.Staff(viewer.Admin)
	c.App.DB.Payment.Use(c.crashOnce)
	c.datatrans.Now, c.stripe.Now = c.App.Clock.Now, c.App.Clock.Now
	c.provider = c.stripe.Provider
	c.Admin.Post("/config", Merge(c.datatrans.Settings(), c.stripe.Settings())).Data()
	c.branch = c.Branch("mitte", JSON{"isDatatransEnabled": true, "isStripeEnabled": true})
	c.dish = c.branch.Product("Tafelspitz", 20)
	return c
}

func (c *till) crashOnce(next ent.Mutator) ent.Mutator {
	return ent.MutateFunc(func(ctx context.Context, m ent.Mutation) (ent.Value, error) {
		_, hasID := m.(*ent.PaymentMutation).ProviderID()
		state, _ := m.(*ent.PaymentMutation).State()
		if m.Op().Is(ent.OpUpdateOne) && (hasID || state == "SUCCEEDED") && c.crashes.Swap(false) {
			return nil, errors.New("simulated crash")
		}
		return next.Mutate(ctx, m)
	})
}

// with runs a case once for each of the providers.
func (c *till) with(name string, test func(*testing.T, *till), providers ...*paymenttest.Provider) {
	if len(providers) == 0 {
		providers = []*paymenttest.Provider{c.datatrans, c.stripe.Provider}
	}
	for _, provider := range providers {
		c.t.Run(provider.Method+"/"+name, func(t *testing.T) {
			own := *c
			own.t, own.provider = t, provider
			test(t, &own)
		})
	}
}

func (c *till) draft() JSON {
	return Merge(c.branch.Draft(Item(c.dish, 1)), JSON{"paymentMethod": c.provider.Method})
}

// sale is an order that is paid online.
type sale struct {
	*till

	order gjson.Result
	uid   string
	path  string
}

func (c *till) saleOf(order gjson.Result) sale {
	return sale{till: c, order: order, uid: order.Get("uid").String(), path: StaffPath(order)}
}

func (c *till) checkout() sale { return c.saleOf(c.Guest.Post("/orders", c.draft()).Data()) }

func (c *till) paidSale() sale {
	s := c.checkout()
	c.deliver(s.set(paymenttest.Paid)).Data()
	return s
}

func (c *till) webhook() string { return "/payments/" + c.provider.Method + "/webhook" }

func (c *till) deliver(callback paymenttest.Callback) *Response {
	return c.Guest.With(callback.Header, callback.Sign()).Post(c.webhook(), callback.Body)
}

// wait lets time pass, and the poller look at what has become due.
func (c *till) wait(duration time.Duration) {
	c.AwaitJobs()
	c.Advance(duration)
	c.RunPeriodic(payment.PollJob)
}

// visit opens an address that the shop gave to the provider, and returns where that leads.
func (c *till) visit(address string) string {
	answer := c.Guest.Do(http.MethodGet, strings.TrimPrefix(address, c.URL), nil)
	assert.Equal(c.t, http.StatusSeeOther, answer.Status, answer.Body)
	return answer.Header.Get("Location")
}

func (s sale) set(status paymenttest.Status) paymenttest.Callback {
	return s.provider.Set(s.uid, status)
}

func (s sale) atProvider() *paymenttest.Payment { return s.provider.Get(s.uid) }

func (s sale) statusPage() string { return "/status/" + s.uid + "/" + s.order.Get("hash").String() }

func (s sale) read() gjson.Result {
	s.AwaitJobs()
	return s.Admin.Get(s.path).Data()
}

func (s sale) refund(body JSON) *Response { return s.Admin.Post(s.path+"/refund", Merge(JSON{}, body)) }

func (s sale) move(action string) { s.Admin.Post(s.path+"/status/"+action, nil).Data() }

// expect compares the order's state, its sums and its ledger, as in "failed 0-0: charge failed".
func (s sale) expect(want string) {
	s.t.Helper()
	order := s.read()
	var entries []string
	for _, entry := range order.Get("payments").Array() {
		entries = append(entries, entry.Get("kind").String()+" "+entry.Get("state").String())
	}
	sums := order.Get("paidOnline").String() + "-" + order.Get("refunded").String()
	require.Equal(s.t, want, order.Get("state").String()+" "+sums+": "+strings.Join(entries, ", "))
}

// events lists the details of one type of entry in the timeline.
func (s sale) events(eventType string) []string {
	s.AwaitJobs()
	query := `query($id: ID!) { order(id: $id) { events { type detail } } }`
	events := s.Admin.GraphQL(query, JSON{"id": s.order.Get("id").String()}).Data().Get("order.events")
	var details []string
	for _, detail := range events.Get(`#(type=="` + eventType + `")#.detail`).Array() {
		details = append(details, detail.String())
	}
	return details
}

// alert is the order's open alert, if it has one.
func (s sale) alert() gjson.Result {
	s.AwaitJobs()
	return s.Admin.Get("/payment-alerts").Data().Get("#(order.id==" + s.order.Get("id").String() + ")")
}

func (s sale) resolveAlert(body JSON) *Response {
	return s.Admin.Post("/payment-alerts/"+s.alert().Get("id").String()+"/resolve", Merge(JSON{}, body))
}
