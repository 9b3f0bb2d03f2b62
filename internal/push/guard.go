package push

import (
	"net/netip"
	"net/url"
	"strings"

	"theke/domain/fault"
)

// An endpoint is user input that the server sends requests to, so it must not lead into the network
// that the server stands in.

var errNotPublic = fault.Invalidf("Ein Push-Dienst muss öffentlich und über https erreichbar sein.")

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
