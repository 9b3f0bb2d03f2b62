package apitest

import (
	"github.com/stretchr/testify/require"

	"theke/internal/push/pushtest"
	"theke/internal/sms/smstest"
)

// Carriers are the SMS providers and the push service of a shop.
type Carriers struct {
	SMS  *smstest.Server
	Push *pushtest.Server

	shop *Shop
}

// Carriers starts them, and restarts the shop so that it uses them. SMS is on, through Twilio.
func (s *Shop) Carriers() *Carriers {
	s.t.Helper()
	c := &Carriers{SMS: smstest.Start(s.t), Push: pushtest.Start(s.t), shop: s}
	providers := &s.config.Providers
	providers.TwilioURL, providers.SevenURL, providers.PushURL = c.SMS.URL, c.SMS.URL, c.Push.URL
	s.Restart()
	s.Admin.Post("/config", smstest.Settings("twilio")).Data()
	return c
}

// AllSMS waits for the jobs, and returns the text messages that arrived since the last look.
func (c *Carriers) AllSMS() []smstest.Message {
	c.shop.t.Helper()
	c.shop.AwaitJobs()
	return c.SMS.Take()
}

// OneSMS is AllSMS, and requires that exactly one arrived.
func (c *Carriers) OneSMS() smstest.Message {
	c.shop.t.Helper()
	arrived := c.AllSMS()
	require.Len(c.shop.t, arrived, 1)
	return arrived[0]
}

// Browser subscribes a new browser to a Web Push device.
func (c *Carriers) Browser(deviceID int) *pushtest.Browser {
	c.shop.t.Helper()
	state := c.shop.Admin.GraphQL(`query($id: ID!) { devicePushState(deviceId: $id) { publicKey } }`, JSON{"id": deviceID})
	browser := c.Push.Subscribe(state.Data().Get("devicePushState.publicKey").String())
	answer := c.shop.Admin.SubscribePush(deviceID, browser.Subscription)
	require.Equal(c.shop.t, "[]", answer.Data().Get("result.errors").Raw)
	return browser
}

// SubscribePush sends a subscription for a device. The payload is named result.
func (c *Client) SubscribePush(deviceID int, subscription any) *Response {
	return c.GraphQL(`mutation($id: ID!, $input: PushSubscriptionInput!) {
		result: devicePushSubscribe(id: $id, input: $input) { errors { field code message } }
	}`, JSON{"id": deviceID, "input": subscription})
}
