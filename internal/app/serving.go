package app

import (
	"cmp"
	"context"
	"log/slog"
	"net/netip"
	"time"

	"theke/ent"
	"theke/internal/database"
	"theke/internal/metrics"
	"theke/internal/ordering"
	"theke/internal/ratelimit"
)

// Serving says how the server treats its clients. Every field has a default.
type Serving struct {
	// TrustedProxies may name a request's real sender in X-Forwarded-For.
	TrustedProxies []netip.Prefix
	// ClientTimeout is how long a client may keep the server waiting without progress.
	ClientTimeout  time.Duration
	MaxConnections int
	// RequestLog gets a line for each request, unless it is nil.
	RequestLog *slog.Logger
}

// Quotas bound the memory that clients can tie up.
type Quotas struct {
	Connections ratelimit.Quota
	// Streams are WebSockets and server-sent events. They leave connections for other requests.
	Streams ratelimit.Quota
	// Subscriptions also counts the other operations on sockets, and long queries several times.
	Subscriptions ratelimit.Quota
	// BodyBytes counts what has arrived of large requests that are not answered yet.
	BodyBytes ratelimit.Quota
}

type servingServices struct {
	Metrics *metrics.Registry
	Quotas  *Quotas
}

func (a *App) openServing() {
	serving := &a.Config.Serving
	serving.ClientTimeout = cmp.Or(serving.ClientTimeout, 30*time.Second)
	serving.MaxConnections = cmp.Or(serving.MaxConnections, 10_000)

	connections := serving.MaxConnections
	quota := func(things string, total, perAddress int) ratelimit.Quota {
		if !a.Config.RateLimits {
			perAddress = 0
		}
		return ratelimit.Quota{Things: things, Total: total, PerAddress: perAddress}
	}
	a.Quotas = &Quotas{
		Connections:   quota("Verbindungen", connections, 1000),
		Streams:       quota("Live-Verbindungen", connections*3/4, 250),
		Subscriptions: quota("Subscriptions", connections*2, 1000),
		BodyBytes:     quota("große Übertragungen", 96<<20, 64<<20),
	}

	a.Metrics = metrics.NewRegistry()
	a.Ordering.Listen(a.countOrder)
}

func (a *App) countOrder(ctx context.Context, _ ordering.Event, before, after *ent.Order) error {
	if state := after.State; before == nil || before.State != state {
		database.AfterCommit(ctx, func() { a.Metrics.CountOrder(string(state), before == nil) })
	}
	return nil
}
