package webhook

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"slices"
	"time"

	"theke/domain/events"
	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/predicate"
	"theke/ent/webhook"
	"theke/ent/webhookdelivery"
	"theke/internal/database"
)

const reasonSwitchedOff = "Der Webhook wurde ausgeschaltet."

var errSwitchedOff = fault.New(fault.Conflict, "Der Webhook ist ausgeschaltet. Bitte schalten Sie ihn zuerst ein.")

// message is the body of a delivery.
type message struct {
	Type      events.Type `json:"type"`
	Timestamp time.Time   `json:"timestamp"`
	Data      any         `json:"data"`
}

func (s *Service) subscribers(ctx context.Context, event events.Type) ([]*ent.Webhook, error) {
	hooks, err := database.OncePerBatch(ctx, s, func() ([]*ent.Webhook, error) {
		return s.db.Webhook.Query().Where(webhook.IsEnabled(true)).All(ctx)
	})
	return slices.DeleteFunc(slices.Clone(hooks), func(hook *ent.Webhook) bool { return !slices.Contains(hook.Events, event) }), err
}

// announce queues a message for each of the webhooks, in the context's transaction.
func (s *Service) announce(ctx context.Context, hooks []*ent.Webhook, event events.Type, data any) error {
	for _, hook := range hooks {
		create, err := s.newDelivery(hook, event, data)
		if err != nil {
			return err
		}
		if _, err := s.enqueue(ctx, create); err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) newDelivery(hook *ent.Webhook, event events.Type, data any) (*ent.WebhookDeliveryCreate, error) {
	payload, err := json.Marshal(message{Type: event, Timestamp: s.clock.Now().UTC(), Data: data})
	return s.db.WebhookDelivery.Create().
		SetWebhookID(hook.ID).
		SetMessageKey("msg_" + rand.Text()).
		SetEvent(event).
		SetPayload(string(payload)), err
}

func (s *Service) enqueue(ctx context.Context, create *ent.WebhookDeliveryCreate) (*ent.WebhookDelivery, error) {
	delivery, err := create.Save(viewer.Unrestricted(ctx))
	if err != nil {
		return nil, err
	}
	return delivery, s.jobs.Enqueue(ctx, sendJob{DeliveryID: delivery.ID})
}

// Replay queues a delivery's message again, under the viewer's rights.
func (s *Service) Replay(ctx context.Context, id int) (replayed *ent.WebhookDelivery, err error) {
	err = s.db.Write(ctx, func(ctx context.Context) error {
		earlier, err := s.db.WebhookDelivery.Query().Where(webhookdelivery.ID(id)).WithWebhook().Only(ctx)
		if err != nil {
			return err
		}
		if !earlier.Edges.Webhook.IsEnabled {
			return errSwitchedOff
		}
		replayed, err = s.enqueue(ctx, s.db.WebhookDelivery.Create().
			SetWebhookID(earlier.WebhookID).
			SetMessageKey(earlier.MessageKey).
			SetEvent(earlier.Event).
			SetPayload(earlier.Payload))
		return err
	})
	return replayed, err
}

// giveUpWaiting fails the matching deliveries that still wait. Their jobs then find nothing to do.
func (s *Service) giveUpWaiting(ctx context.Context, which predicate.WebhookDelivery, reason string) error {
	return s.db.Write(viewer.Unrestricted(ctx), s.db.WebhookDelivery.Update().
		Where(which, webhookdelivery.StateEQ(webhookdelivery.StatePending)).
		SetState(webhookdelivery.StateFailed).
		ClearNextAttemptAt().
		SetError(reason).
		Exec)
}
