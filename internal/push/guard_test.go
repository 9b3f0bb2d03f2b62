package push_test

import (
	"encoding/json"
	"strings"
	"testing"

	webpush "github.com/SherClockHolmes/webpush-go"
	"github.com/stretchr/testify/require"

	"theke/ent"
	"theke/internal/jobs"
	"theke/internal/push"
	"theke/internal/push/pushtest"
)

// A name that looked public when it was stored may point at the server's own network later.
func TestANameThatLeadsToAPrivateAddressIsNotDialled(t *testing.T) {
	private, public, err := webpush.GenerateVAPIDKeys()
	require.NoError(t, err)
	shop := &ent.Settings{VapidPublicKey: public, VapidPrivateKey: private}
	service := pushtest.Start(t)
	browser := service.Subscribe(public)
	stored, err := json.Marshal(browser.Subscription)
	require.NoError(t, err)
	notification := push.Notification{Title: "Test"}

	byName := strings.Replace(string(stored), "127.0.0.1", "localhost", 1)
	err = push.New(nil, "https://shop.example", "").Send(t.Context(), shop, byName, notification)
	require.ErrorContains(t, err, "muss öffentlich")
	require.True(t, jobs.IsPermanent(err))
	require.Empty(t, browser.Take())

	err = push.New(nil, "https://shop.example", service.URL).Send(t.Context(), shop, string(stored), notification)
	require.NoError(t, err)
	require.Equal(t, []push.Notification{notification}, browser.Take())
}
