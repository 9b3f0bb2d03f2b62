package server

import (
	"net/netip"
	"testing"

	"github.com/stretchr/testify/require"
)

// Nothing that a client writes into X-Forwarded-For changes whom it is taken for.
func FuzzForwardedFor(f *testing.F) {
	for _, seed := range []string{"", "192.0.2.1", "10.0.0.2, [2001:db8::1]:443", ",,", "unknown, ::ffff:10.0.0.1%a"} {
		f.Add(seed)
	}
	proxies := []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}
	proxy, client := netip.MustParseAddr("10.0.0.1"), netip.MustParseAddr("203.0.113.7")
	f.Fuzz(func(t *testing.T, madeUp string) {
		require.Equal(t, client, senderBehind(proxies, client, []string{madeUp}))
		require.Equal(t, client, senderBehind(proxies, proxy, []string{madeUp, client.String()}))
		require.Equal(t, client, senderBehind(proxies, proxy, []string{madeUp + ", " + client.String() + ", 10.0.0.2"}))
		require.True(t, senderBehind(proxies, proxy, []string{madeUp}).IsValid())
	})
}
