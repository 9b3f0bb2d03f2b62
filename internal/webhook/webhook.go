// Package webhook tells other systems of orders and catalogue changes, as Standard Webhooks.
//
// An event becomes a delivery and a job in the transaction that causes it. Payloads are thin: a
// receiver fetches what else it needs with a token, so nothing personal lies in the delivery log.
package webhook

import (
	"context"
	"net/http"
	"time"

	"theke/ent"
	"theke/ent/webhookdelivery"
	"theke/internal/clock"
	"theke/internal/database"
	"theke/internal/jobs"
	"theke/internal/ordering"
	"theke/internal/outbound"
)

// PruneJob names the periodic job that deletes old deliveries.
const PruneJob = "prune-webhook-deliveries"

const (
	retention = 30 * 24 * time.Hour
	// After a rotation the old secret signs as well, so that the receiver can change over at leisure.
	rotationOverlap = 24 * time.Hour
)

// Service keeps webhooks and sends their deliveries.
type Service struct {
	db    *database.DB
	clock clock.Clock
	jobs  *jobs.Runner
	// guarded connects to public addresses only; trusting is used where the settings allow others.
	guarded, trusting *http.Client
}

// New makes a Service that follows orders and the catalogue.
func New(db *database.DB, clock clock.Clock, runner *jobs.Runner, orders *ordering.Service) *Service {
	s := &Service{db: db, clock: clock, jobs: runner, guarded: outbound.Guarded(), trusting: outbound.Trusting()}
	jobs.Register(runner, retries, s.work)
	jobs.OnDiscard(runner, s.discard)
	runner.Every(time.Hour, PruneJob, s.prune)
	orders.Listen(s.followOrder)
	s.followCatalog()
	db.Webhook.Use(giveSecret)
	return s
}

// Create stores a webhook with a fresh secret, under the viewer's rights.
func (s *Service) Create(ctx context.Context, input ent.WebhookInput) (created *ent.Webhook, err error) {
	err = s.db.Write(ctx, func(ctx context.Context) error {
		if created, err = s.db.Webhook.CreateFrom(ctx, input); err != nil {
			return err
		}
		return s.check(ctx, &ent.Webhook{}, created)
	})
	if err != nil {
		return nil, err
	}
	return created, nil
}

// Update changes a webhook under the viewer's rights. A new address, or switching it on again,
// clears its failure.
func (s *Service) Update(
	ctx context.Context, id int, revision *int, input ent.WebhookInput,
) (updated *ent.Webhook, err error) {
	err = s.db.Write(ctx, func(ctx context.Context) error {
		before, err := s.db.Webhook.Get(ctx, id)
		if err != nil {
			return err
		}
		if updated, err = s.db.Webhook.UpdateFrom(ctx, id, revision, input); err != nil {
			return err
		}
		if err := s.check(ctx, before, updated); err != nil {
			return err
		}
		if !updated.IsEnabled {
			return s.giveUpWaiting(ctx, webhookdelivery.WebhookID(id), reasonSwitchedOff)
		}
		if !before.IsEnabled || updated.URL != before.URL {
			updated, err = s.db.Webhook.UpdateOneID(id).SetLastError("").ClearFailingSince().Save(ctx)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return updated, nil
}

// RotateSecret gives a webhook a new secret, under the viewer's rights.
func (s *Service) RotateSecret(ctx context.Context, id int) (rotated *ent.Webhook, err error) {
	err = s.db.Write(ctx, func(ctx context.Context) error {
		current, err := s.db.Webhook.Get(ctx, id)
		if err != nil {
			return err
		}
		rotated, err = s.db.Webhook.UpdateOneID(id).
			SetSigningSecret(newSecret()).
			SetPreviousSecret(current.SigningSecret).
			SetPreviousSecretExpiresAt(s.clock.Now().Add(rotationOverlap)).
			Save(ctx)
		return err
	})
	return rotated, err
}

func (s *Service) prune(ctx context.Context) error {
	old := webhookdelivery.CreatedAtLT(s.clock.Now().Add(-retention))
	return s.db.Write(ctx, func(ctx context.Context) error {
		_, err := s.db.WebhookDelivery.Delete().Where(old).Exec(ctx)
		return err
	})
}
