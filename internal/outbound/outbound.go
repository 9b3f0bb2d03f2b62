// Package outbound makes HTTP clients for addresses that users supply. Such an address must not lead
// into the network that the server stands in.
package outbound

import (
	"errors"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"syscall"
	"time"
)

// ErrNotPublic is how a guarded client refuses to connect.
var ErrNotPublic = errors.New("the address is not public")

const replyTimeout = 15 * time.Second

// Ranges that are not public although netip calls them neither private nor local.
var reserved = []netip.Prefix{
	netip.MustParsePrefix("0.0.0.0/8"),
	netip.MustParsePrefix("100.64.0.0/10"),
	netip.MustParsePrefix("192.0.0.0/24"),
	netip.MustParsePrefix("198.18.0.0/15"),
	netip.MustParsePrefix("240.0.0.0/4"),
	netip.MustParsePrefix("::/96"),
	netip.MustParsePrefix("64:ff9b:1::/48"),
	netip.MustParsePrefix("2002::/16"),
	netip.MustParsePrefix("fec0::/10"),
}

// A gateway translates these addresses to the IPv4 address in their last four bytes.
var nat64 = netip.MustParsePrefix("64:ff9b::/96")

// IsPublic reports whether an address lies on the internet: not private, loopback or link-local.
func IsPublic(ip netip.Addr) bool {
	ip = ip.Unmap().WithZone("")
	if nat64.Contains(ip) {
		ip = netip.AddrFrom4([4]byte(ip.AsSlice()[12:]))
	}
	isReserved := slices.ContainsFunc(reserved, func(prefix netip.Prefix) bool { return prefix.Contains(ip) })
	return ip.IsGlobalUnicast() && !ip.IsPrivate() && !isReserved
}

// Guarded makes a client that connects to public addresses only.
func Guarded() *http.Client { return newClient(&net.Dialer{Control: refusePrivate}) }

// Trusting makes a client that connects anywhere, for when the operator has said so.
func Trusting() *http.Client { return newClient(&net.Dialer{}) }

// refusePrivate judges the address about to be dialled, since a name can point anywhere at any time.
func refusePrivate(_, address string, _ syscall.RawConn) error {
	dialled, err := netip.ParseAddrPort(address)
	if err == nil && !IsPublic(dialled.Addr()) {
		return ErrNotPublic
	}
	return err
}

// newClient uses no proxy and follows no redirect, either of which would get round the guard.
func newClient(dialer *net.Dialer) *http.Client {
	return &http.Client{
		Timeout: replyTimeout,
		Transport: &http.Transport{
			DialContext:       dialer.DialContext,
			ForceAttemptHTTP2: true,
			IdleConnTimeout:   time.Minute,
		},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}
