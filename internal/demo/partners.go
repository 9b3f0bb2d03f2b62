package demo

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"theke/domain/events"
	"theke/domain/viewer"
	"theke/ent/webhookdelivery"
	"theke/internal/auth"
)

// addPartners stores a token whose secret nobody learns, and a webhook that is switched off, so
// that the demo calls nowhere.
func (s *shop) addPartners(ctx context.Context) error {
	_, err := s.app.Auth.IssueAPIToken(ctx, auth.TokenRequest{
		Name:              "Registrierkasse",
		UserID:            &s.users["inhaberin"].ID,
		Scopes:            []viewer.Scope{viewer.Orders.Write(), viewer.Catalog.Read()},
		BranchIDs:         []int{s.branches[mitte].ID},
		RequestsPerMinute: new(600),
	})
	if err != nil {
		return err
	}
	hook, err := s.db.Webhook.Create().
		SetName("Registrierkasse").
		SetURL("https://kassa.example/theke").
		SetEvents([]events.Type{events.OrderPlaced, events.OrderCanceled, events.ProductUpdated}).
		SetBranchIds([]int{s.branches[mitte].ID}).
		SetIsEnabled(false).
		Save(ctx)
	if err != nil {
		return err
	}
	sentAt := s.app.Clock.Now().Add(-26 * time.Hour).UTC().Truncate(time.Second)
	return s.db.WebhookDelivery.Create().
		SetWebhook(hook).
		SetCreatedAt(sentAt).
		SetMessageKey("msg_DEMO").
		SetEvent(events.Ping).
		SetPayload(fmt.Sprintf(`{"type":"ping","timestamp":%q,"data":{"webhookId":"%d"}}`, sentAt.Format(time.RFC3339), hook.ID)).
		SetState(webhookdelivery.StateDelivered).
		SetAttempts(1).
		SetLastAttemptAt(sentAt).
		SetResponseStatus(http.StatusNoContent).
		Exec(ctx)
}
