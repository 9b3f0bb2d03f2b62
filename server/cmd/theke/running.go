package main

import (
	"errors"
	"io"
	"log/slog"
	"net/netip"
	"os"
	"strings"
	"time"

	"theke/internal/app"
	"theke/internal/logging"
)

// Fewer would not let one browser load the shop.
const minConnections = 16

// runningFlags are those of `serve` that concern whoever looks after the machine.
type runningFlags struct {
	TrustedProxies []network     `help:"Proxies whose X-Forwarded-For header is believed: addresses or ranges." placeholder:"CIDR"`
	ClientTimeout  time.Duration `default:"30s" help:"How long a client may stall while sending or receiving."`
	MaxConnections int           `default:"10000" help:"Connections that may be open at once."`
	LogLevel       slog.Level    `default:"info" help:"The least that is logged: debug, info, warn or error."`
	LogFormat      string        `default:"text" enum:"text,json" help:"The form of log lines (text or json)."`
}

// network is a range of addresses, or a single one.
type network netip.Prefix

func (n *network) UnmarshalText(text []byte) error {
	given := strings.TrimSpace(string(text))
	prefix, err := netip.ParsePrefix(given)
	if address, notOne := netip.ParseAddr(given); notOne == nil {
		prefix, err = address.Unmap().Prefix(address.Unmap().BitLen())
	}
	if err != nil {
		return errors.New("expected an address such as 127.0.0.1, or a range such as 10.0.0.0/8")
	}
	*n = network(prefix)
	return nil
}

// Validate is called by kong.
func (f *runningFlags) Validate() error {
	switch {
	case f.ClientTimeout <= 0:
		return errors.New("--client-timeout must be more than zero")
	case f.MaxConnections < minConnections:
		return errors.New("--max-connections must be 16 or more")
	}
	return nil
}

// startLog sends all logging to standard error, until the result is closed.
func (f *runningFlags) startLog() io.Closer {
	out, options := logging.NewWriter(os.Stderr), &slog.HandlerOptions{Level: f.LogLevel}
	if f.LogFormat == "json" {
		slog.SetDefault(slog.New(slog.NewJSONHandler(out, options)))
	} else {
		slog.SetDefault(slog.New(slog.NewTextHandler(out, options)))
	}
	return out
}

func (f *runningFlags) serving() app.Serving {
	serving := app.Serving{ClientTimeout: f.ClientTimeout, MaxConnections: f.MaxConnections, RequestLog: slog.Default()}
	for _, proxy := range f.TrustedProxies {
		serving.TrustedProxies = append(serving.TrustedProxies, netip.Prefix(proxy))
	}
	return serving
}
