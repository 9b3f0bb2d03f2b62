package app

import "theke/internal/ratelimit"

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

func newQuotas(config Config) *Quotas {
	connections := config.Serving.MaxConnections
	quota := func(things string, total, perAddress int) ratelimit.Quota {
		if !config.RateLimits {
			perAddress = 0
		}
		return ratelimit.Quota{Things: things, Total: total, PerAddress: perAddress}
	}
	return &Quotas{
		Connections:   quota("Verbindungen", connections, 1000),
		Streams:       quota("Live-Verbindungen", connections*3/4, 250),
		Subscriptions: quota("Subscriptions", connections*2, 1000),
		BodyBytes:     quota("große Übertragungen", 96<<20, 64<<20),
	}
}
