package push

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"syscall"
	"time"

	"theke/domain/fault"
)

// An endpoint is user input that the server sends requests to, so it must not lead into the network
// that the server stands in.

var errNotPublic = fault.Invalidf("Ein Push-Dienst muss öffentlich und über https erreichbar sein.")

const replyTimeout = 15 * time.Second

// Ranges that are not public although netip calls them neither private nor local.
var reserved = []netip.Prefix{
	netip.MustParsePrefix("0.0.0.0/8"),
	netip.MustParsePrefix("100.64.0.0/10"),
	netip.MustParsePrefix("192.0.0.0/24"),
	netip.MustParsePrefix("198.18.0.0/15"),
	netip.MustParsePrefix("240.0.0.0/4"),
	netip.MustParsePrefix("64:ff9b:1::/48"),
}

func (s *Sender) isOwnService(endpoint string) bool {
	return s.ownService != "" && strings.HasPrefix(endpoint, s.ownService+"/")
}

// checkEndpoint refuses what plainly is no push service: each of those has a name with a domain.
func checkEndpoint(endpoint string) error {
	address, err := url.Parse(endpoint)
	if err != nil || address.Scheme != "https" || address.User != nil {
		return errNotPublic
	}
	host := strings.Trim(address.Hostname(), ".")
	if _, err := netip.ParseAddr(host); err == nil || !strings.Contains(host, ".") {
		return errNotPublic
	}
	return nil
}

// refusePrivate judges the address about to be dialled, since a name can point anywhere at any time.
func refusePrivate(_, address string, _ syscall.RawConn) error {
	dialled, err := netip.ParseAddrPort(address)
	if err != nil {
		return err
	}
	ip := dialled.Addr().Unmap()
	isReserved := slices.ContainsFunc(reserved, func(prefix netip.Prefix) bool { return prefix.Contains(ip) })
	if !ip.IsGlobalUnicast() || ip.IsPrivate() || isReserved {
		return errNotPublic
	}
	return nil
}

// newClient uses no proxy and follows no redirect, either of which would get round the guard.
func newClient(guard func(network, address string, connection syscall.RawConn) error) *http.Client {
	return &http.Client{
		Timeout: replyTimeout,
		Transport: &http.Transport{
			DialContext:       (&net.Dialer{Control: guard}).DialContext,
			ForceAttemptHTTP2: true,
			IdleConnTimeout:   time.Minute,
		},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}
