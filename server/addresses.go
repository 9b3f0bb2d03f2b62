package server

import (
	"net/netip"
	"slices"
	"strings"
)

const forwardedFor = "X-Forwarded-For"

func isTrusted(proxies []netip.Prefix, address netip.Addr) bool {
	return slices.ContainsFunc(proxies, func(proxy netip.Prefix) bool { return proxy.Contains(address) })
}

// senderBehind reads X-Forwarded-For from its end, where trusted proxies have written, and stops at
// the first address that is not one of theirs. Whatever stands before that, the sender made up.
func senderBehind(proxies []netip.Prefix, peer netip.Addr, headers []string) netip.Addr {
	sender := peer
	for _, header := range slices.Backward(headers) {
		for header != "" {
			comma := strings.LastIndexByte(header, ',')
			named, ok := parseHop(header[comma+1:])
			if !ok || !isTrusted(proxies, sender) {
				return sender
			}
			sender, header = named, header[:max(comma, 0)]
		}
	}
	return sender
}

// parseHop also takes an address with a port, as some proxies write it.
func parseHop(hop string) (netip.Addr, bool) {
	hop = strings.TrimSpace(hop)
	address, err := netip.ParseAddr(hop)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(hop)
		address = withPort.Addr()
	}
	return address.Unmap().WithZone(""), address.IsValid()
}

// limitedAs is the address that limits count. With IPv6, every household has a whole /64 to pick from.
func limitedAs(address netip.Addr) string {
	if address.Is6() {
		address = netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return address.String()
}
