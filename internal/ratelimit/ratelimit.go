// Package ratelimit counts what each network address and each token does, in this node's memory.
package ratelimit

import (
	"context"
	"math"
	"strconv"
	"sync"
	"time"

	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/internal/clock"
)

// Limit is how often one address may do something within a window.
type Limit struct {
	Count  int
	Window time.Duration
	// Message completes "Höchstens 60 … sind möglich."
	Message string
}

// The limits for anonymous callers.
var (
	Orders    = Limit{60, time.Minute, "Bestellungen pro Minute"}
	Uploads   = Limit{60, time.Minute, "Uploads pro Minute"}
	Forms     = Limit{10, time.Hour, "Anfragen pro Stunde"}
	Logins    = Limit{60, time.Minute, "Anmeldeversuche pro Minute"}
	Resets    = Limit{10, time.Hour, "Anforderungen pro Stunde"}
	Analytics = Limit{600, time.Minute, "Ereignisse pro Minute"}
	Coupons   = Limit{10, 10 * time.Minute, "falsche Gutscheincodes in 10 Minuten"}
)

// waivers names the scope that frees a scoped token from a limit.
var waivers = map[Limit]viewer.Scope{
	Orders: viewer.Orders.Write(), Uploads: viewer.Orders.Write(), Coupons: viewer.Orders.Write(),
}

// maxAddresses bounds the memory that a flood from many addresses can take.
const maxAddresses = 100_000

// Limiter enforces limits. A nil Limiter allows everything.
type Limiter struct {
	clock clock.Clock

	mutex   sync.Mutex
	windows map[key]window
}

type key struct {
	limit Limit
	// who is an address or a token's id.
	who string
}

type window struct {
	ends  time.Time
	count int
}

// New makes a Limiter that has counted nothing.
func New(clock clock.Clock) *Limiter { return &Limiter{clock: clock, windows: map[key]window{}} }

// Allow counts one use by the context's address, and fails once the limit is passed. Staff are not
// limited, unless their token's scopes leave them no more rights there than a visitor has.
func (l *Limiter) Allow(ctx context.Context, limit Limit) error { return l.allow(ctx, limit, true) }

// AllowGuess is Allow for a limit that counts only wrong guesses. Once they have reached it, a right
// guess fails too, so that the answer tells nothing.
func (l *Limiter) AllowGuess(ctx context.Context, limit Limit, isRight bool) error {
	return l.allow(ctx, limit, !isRight)
}

func (l *Limiter) allow(ctx context.Context, limit Limit, counts bool) error {
	v := viewer.From(ctx)
	if l == nil || (v.IsStaff() && v.Limits.Allows(waivers[limit])) || ctx.Value(countedKey{limit}) != nil {
		return nil
	}
	return l.count(key{limit, Address(ctx)}, counts)
}

type countedKey struct{ limit Limit }

// AllowAhead is Allow for a request that makes one use. Under the returned context it is not counted again.
func (l *Limiter) AllowAhead(ctx context.Context, limit Limit) (context.Context, error) {
	return context.WithValue(ctx, countedKey{limit}, true), l.Allow(ctx, limit)
}

// AllowToken counts one request against the limit of the viewer's token, if it has one.
func (l *Limiter) AllowToken(v viewer.Viewer) error {
	if l == nil || v.Limits.RequestsPerMinute == 0 {
		return nil
	}
	limit := Limit{v.Limits.RequestsPerMinute, time.Minute, "Anfragen pro Minute mit diesem Token"}
	return l.count(key{limit, strconv.Itoa(v.TokenID)}, true)
}

// count fails if one more use passes the limit, and remembers that use if it counts.
func (l *Limiter) count(caller key, counts bool) error {
	now, limit := l.clock.Now(), caller.limit

	l.mutex.Lock()
	defer l.mutex.Unlock()
	current := l.windows[caller]
	if !now.Before(current.ends) {
		l.makeRoom(now)
		current = window{ends: now.Add(limit.Window)}
	}
	current.count++
	if counts {
		l.windows[caller] = current
	}

	if current.count <= limit.Count {
		return nil
	}
	refusal := fault.New(fault.RateLimited, "Höchstens %d %s sind möglich. Bitte versuchen Sie es später erneut.",
		limit.Count, limit.Message)
	refusal.RetryAfter = time.Duration(math.Ceil(current.ends.Sub(now).Seconds())) * time.Second
	return refusal
}

func (l *Limiter) makeRoom(now time.Time) {
	if len(l.windows) < maxAddresses {
		return
	}
	for caller, counted := range l.windows {
		if !now.Before(counted.ends) || len(l.windows) > maxAddresses/2 {
			delete(l.windows, caller)
		}
	}
}

type addressKey struct{}

// WithAddress notes where a request came from.
func WithAddress(ctx context.Context, address string) context.Context {
	return context.WithValue(ctx, addressKey{}, address)
}

// Address is where the request came from. It must not be stored or logged.
func Address(ctx context.Context) string {
	address, _ := ctx.Value(addressKey{}).(string)
	return address
}
