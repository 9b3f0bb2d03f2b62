package jobs

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"theke/domain/viewer"
	"theke/internal/database"
)

// Args is what a job stores, as JSON. It should hold ids, and never a secret or personal data.
type Args interface {
	// Kind names the type in the database, and must not change.
	Kind() string
	// Label tells an administrator in German what the job does.
	Label() string
}

// Policy says where a kind of job runs and how it is retried. Every field has a default.
type Policy struct {
	Queue Queue
	// Attempts is 12, which the default delays spread over about two and a half hours.
	Attempts int
	// FirstDelay is 5 seconds. It doubles with each failure, up to MaxDelay, which is an hour.
	FirstDelay, MaxDelay time.Duration
	// Timeout is 30 seconds. A longer one also delays the job's restart after a crash.
	Timeout time.Duration
	// IsEndless never gives up. Once its Attempts are used, the job goes on at MaxDelay and its
	// failures are counted, but no longer stored one by one.
	IsEndless bool
}

func (p Policy) withDefaults() Policy {
	return Policy{
		Queue:      cmp.Or(p.Queue, Default),
		Attempts:   cmp.Or(p.Attempts, 12),
		FirstDelay: cmp.Or(p.FirstDelay, 5*time.Second),
		MaxDelay:   cmp.Or(p.MaxDelay, time.Hour),
		Timeout:    cmp.Or(p.Timeout, defaultTimeout),
		IsEndless:  p.IsEndless,
	}
}

// maxAttempts is River's limit, which restarts after a crash count towards as well.
func (p Policy) maxAttempts() int {
	if p.IsEndless {
		return math.MaxInt16
	}
	return p.Attempts
}

// DelayAfter is how long a job waits once this attempt has failed.
func (p Policy) DelayAfter(attempt int) time.Duration {
	delay := p.FirstDelay
	for ; attempt > 1 && delay < p.MaxDelay; attempt-- {
		delay *= 2
	}
	return min(delay, p.MaxDelay)
}

type kind struct {
	policy    Policy
	label     func(encodedArgs []byte) string
	onDiscard func(ctx context.Context, encodedArgs []byte) error
}

// Register says how jobs with these arguments are worked. Work runs unrestricted and outside of any
// transaction. The message of a fault.Error that it returns is shown to administrators; any other
// error goes only to the server's log.
func Register[T Args](r *Runner, policy Policy, work func(context.Context, T) error) {
	policy = policy.withDefaults()
	var zero T
	r.kinds[zero.Kind()] = kind{policy: policy, label: func(encoded []byte) string {
		var args T
		_ = json.Unmarshal(encoded, &args)
		return args.Label()
	}}
	river.AddWorker(r.workers, &worker[T]{runner: r, policy: policy, work: work})
}

// OnDiscard says what else ends when an administrator drops a failed job of a registered kind. It
// runs unrestricted.
func OnDiscard[T Args](r *Runner, discard func(context.Context, T) error) {
	var zero T
	registered := r.kinds[zero.Kind()]
	registered.onDiscard = func(ctx context.Context, encoded []byte) error {
		var args T
		if err := json.Unmarshal(encoded, &args); err != nil {
			return err
		}
		return discard(viewer.Unrestricted(ctx), args)
	}
	r.kinds[zero.Kind()] = registered
}

// Option changes how one job is stored.
type Option func(*river.InsertOpts)

// After makes a job wait, by the real time.
func After(delay time.Duration) Option {
	return func(options *river.InsertOpts) { options.ScheduledAt = time.Now().Add(delay) }
}

// Unique drops a job while one with the same arguments is waiting or running.
func Unique(options *river.InsertOpts) {
	options.UniqueOpts = river.UniqueOpts{ByArgs: true, ByState: []rivertype.JobState{
		rivertype.JobStateAvailable,
		rivertype.JobStatePending,
		rivertype.JobStateRetryable,
		rivertype.JobStateRunning,
		rivertype.JobStateScheduled,
	}}
}

// Enqueue stores a job in the context's transaction, or in one of its own.
func (r *Runner) Enqueue(ctx context.Context, args Args, options ...Option) error {
	registered, isKnown := r.kinds[args.Kind()]
	if !isKnown {
		return fmt.Errorf("jobs: %q is not registered", args.Kind())
	}
	insert := &river.InsertOpts{Queue: string(registered.policy.Queue), MaxAttempts: registered.policy.maxAttempts()}
	for _, option := range options {
		option(insert)
	}
	return r.db.Write(ctx, func(ctx context.Context) error {
		database.AfterCommit(ctx, func() { r.announcements.post(insert.Queue) })
		_, err := r.client.InsertTx(ctx, database.Tx(ctx), args, insert)
		return err
	})
}
