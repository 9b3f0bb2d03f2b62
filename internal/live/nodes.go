package live

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5"

	"theke/internal/database"
)

const (
	channel        = "theke_live"
	reconnectDelay = time.Second
)

// notifyNodes relies on PostgreSQL holding a notification back until the commit.
func (h *Hub) notifyNodes(ctx context.Context, topic Topic, id int) {
	message := fmt.Sprintf("%s %s %d", h.node, topic, id)
	database.Gather(ctx, h, []string{message}, func(ctx context.Context, messages []string) error {
		_, err := database.Tx(ctx).ExecContext(ctx,
			"SELECT pg_notify($1, message) FROM unnest($2::text[]) AS message", channel, messages)
		return err
	})
}

// Listen delivers the other nodes' messages until the context ends. On SQLite there are none.
func (h *Hub) Listen(ctx context.Context) {
	defer h.markStarted()
	if !h.db.IsPostgres() {
		return
	}
	for isRetry := false; ; isRetry = true {
		err := h.listenOnce(ctx, isRetry)
		h.markStarted()
		select {
		case <-ctx.Done():
			return
		case <-time.After(reconnectDelay):
			slog.WarnContext(ctx, "lost the connection for live updates", "error", err)
		}
	}
}

// AwaitListening waits for Listen. Whoever subscribed sooner would miss the other nodes' messages
// without being told.
func (h *Hub) AwaitListening(ctx context.Context) {
	select {
	case <-h.started:
	case <-ctx.Done():
	}
}

func (h *Hub) listenOnce(ctx context.Context, isRetry bool) error {
	connection, err := pgx.Connect(ctx, h.db.PostgresURL())
	if err != nil {
		return err
	}
	defer connection.Close(context.WithoutCancel(ctx))
	if _, err := connection.Exec(ctx, "LISTEN "+channel); err != nil {
		return err
	}
	if isRetry {
		h.recoverFromGap()
	}
	h.markStarted()

	for {
		notification, err := connection.WaitForNotification(ctx)
		if err != nil {
			return err
		}
		var node string
		var topic Topic
		var id int
		if _, err := fmt.Sscan(notification.Payload, &node, &topic, &id); err == nil && node != h.node {
			h.deliver(topic, id)
		}
	}
}
