package outbound_test

import (
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"

	"theke/internal/outbound"
)

// Nothing is dialled here. The public examples are from the ranges set aside for documentation.
func TestOnlyAddressesOnTheInternetArePublic(t *testing.T) {
	for _, address := range []string{"203.0.113.7", "::ffff:203.0.113.7", "2001:db8::1", "64:ff9b::203.0.113.7"} {
		assert.True(t, outbound.IsPublic(netip.MustParseAddr(address)), address)
	}
	for _, address := range []string{
		"127.0.0.1", "127.8.8.8", "::1", "::ffff:127.0.0.1", "0.0.0.0", "::",
		"10.0.0.1", "172.16.0.1", "192.168.1.1", "100.64.0.1", "fd00::1",
		"169.254.1.1", "fe80::1", "fe80::1%eth0", "fec0::1%eth0",
		"224.0.0.1", "255.255.255.255", "64:ff9b::10.0.0.1", "2002:a00:1::", "::10.0.0.1",
	} {
		assert.False(t, outbound.IsPublic(netip.MustParseAddr(address)), address)
	}
}
