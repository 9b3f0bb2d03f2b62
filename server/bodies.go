package server

import (
	"io"
	"net/http"
	"time"

	"theke/domain/viewer"
	"theke/graph"
	"theke/internal/app"
	"theke/internal/ratelimit"
)

const (
	// A body this small counts against no quota, so that a flood of large ones holds up no order.
	smallBody = 16 << 10
	// No handler keeps more than this. The rest of a longer body is thrown away as it comes.
	largestHeldBody = graph.MaxUploadBody
	// streamedPath writes its body straight to storage.
	streamedPath = "/api/videos"
)

// meteredBody gives a large body time for as long as it keeps coming, and counts what has arrived
// against the quota until the request is answered.
type meteredBody struct {
	io.ReadCloser

	app        *app.App
	connection *connection
	sender     string
	isStreamed bool
	began      time.Time
	arrived    int
	held       int
	end        error
}

func newMeteredBody(a *app.App, c *connection, r *http.Request, sender string) *meteredBody {
	return &meteredBody{
		ReadCloser: r.Body, app: a, connection: c, sender: sender,
		isStreamed: r.URL.Path == streamedPath, began: time.Now(),
	}
}

func (b *meteredBody) Read(buffer []byte) (int, error) {
	// A deadline that was set after the body's end would cancel the request.
	if b.end != nil {
		return 0, b.end
	}
	timeout := b.app.Config.Serving.ClientTimeout
	behindSchedule := min(timeFor(b.arrived)-time.Since(b.began), 0)
	_ = b.connection.SetReadDeadline(time.Now().Add(timeout + behindSchedule))

	n, err := b.ReadCloser.Read(buffer)
	b.arrived += n
	if refusal := b.hold(); refusal != nil {
		n, err = 0, refusal
	}
	b.end = err
	return n, err
}

func (b *meteredBody) hold() error {
	more := min(b.arrived, largestHeldBody) - smallBody - b.held
	if more <= 0 || b.isStreamed {
		return nil
	}
	if err := b.app.Quotas.BodyBytes.Take(b.sender, more); err != nil {
		return err
	}
	b.held += more
	return nil
}

func (b *meteredBody) release() { b.app.Quotas.BodyBytes.Give(b.sender, b.held) }

// limitedAhead applies a visitor's rate limit before the body is read, rather than in the resolver.
func limitedAhead(limiter *ratelimit.Limiter, limit ratelimit.Limit, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !viewer.From(r.Context()).IsStaff() {
			ctx, err := limiter.AllowAhead(r.Context(), limit)
			if err != nil {
				refuse(w, r, err)
				return
			}
			r = r.WithContext(ctx)
		}
		next.ServeHTTP(w, r)
	})
}
