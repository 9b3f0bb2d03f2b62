package jobs

import (
	"context"
	"fmt"

	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/riverdriver/riversqlite"
)

// insertTopic is where River's workers hear that a queue has a job.
const insertTopic = "river_insert"

func insertPayload(queue string) string { return fmt.Sprintf(`{"queue": %q}`, queue) }

// sqliteDriver announces jobs in memory. River's own listener would query the single writer twenty
// times a second for as long as the server runs. Jobs from other processes are found by polling.
type sqliteDriver struct {
	*riversqlite.Driver

	announcements announcements
}

func (d *sqliteDriver) SupportsListenNotify() bool { return false }

func (d *sqliteDriver) GetListener(*riverdriver.GetListenenerParams) riverdriver.Listener {
	return d.announcements
}

// announcements carries the names of queues. It is nil on PostgreSQL, which has NOTIFY.
type announcements chan string

// post drops the name when nobody keeps up with them, as in a command that works no jobs.
func (a announcements) post(queue string) {
	select {
	case a <- queue:
	default:
	}
}

func (a announcements) WaitForNotification(ctx context.Context) (*riverdriver.Notification, error) {
	select {
	case queue := <-a:
		return &riverdriver.Notification{Topic: insertTopic, Payload: insertPayload(queue)}, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (announcements) Close(context.Context) error            { return nil }
func (announcements) Connect(context.Context) error          { return nil }
func (announcements) Listen(context.Context, string) error   { return nil }
func (announcements) Ping(context.Context) error             { return nil }
func (announcements) Schema() string                         { return "" }
func (announcements) SetAfterConnectExec(string)             {}
func (announcements) Unlisten(context.Context, string) error { return nil }

// announce wakes a queue's workers on every node.
func (r *Runner) announce(ctx context.Context, queue string) error {
	if !r.db.IsPostgres() {
		r.announcements.post(queue)
		return nil
	}
	notification := &riverdriver.NotifyManyParams{Topic: insertTopic, Payload: []string{insertPayload(queue)}}
	return r.driver.GetExecutor().NotifyMany(ctx, notification)
}
