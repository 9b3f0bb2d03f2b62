package webhook

import (
	"context"
	"net/http"
	"strconv"
	"time"

	"theke/domain/events"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/webhookdelivery"
	"theke/internal/jobs"
)

// retries spreads a delivery's attempts over 71 hours.
var retries = jobs.Policy{Queue: jobs.Webhooks, Attempts: 18, FirstDelay: 10 * time.Second, MaxDelay: 12 * time.Hour}

// A webhook is switched off when a delivery is given up and nothing has got through for this long.
const deadAfter = 48 * time.Hour

type sendJob struct {
	DeliveryID int `json:"deliveryId"`
}

func (sendJob) Kind() string  { return "webhook" }
func (sendJob) Label() string { return "Webhook" }

func (s *Service) work(ctx context.Context, job sendJob) error {
	delivery, err := s.db.WebhookDelivery.Query().Where(webhookdelivery.ID(job.DeliveryID)).WithWebhook().Only(ctx)
	if err != nil {
		return ent.MaskNotFound(err)
	}
	hook, attempt := delivery.Edges.Webhook, jobs.AttemptOf(ctx)
	// An administrator may retry a failed delivery's job, but switching off ends a delivery for good.
	if delivery.State == webhookdelivery.StateDelivered || delivery.Error == reasonSwitchedOff {
		return nil
	}
	if !hook.IsEnabled {
		return s.giveUpWaiting(ctx, webhookdelivery.ID(delivery.ID), reasonSwitchedOff)
	}

	result, err := s.post(ctx, hook, delivery)
	if err != nil {
		return err
	}
	var retryAt *time.Time
	if result.failure != nil && !attempt.IsLast && !jobs.IsPermanent(result.failure) {
		retryAt = new(s.clock.Now().Add(retries.DelayAfter(attempt.Number)))
	}
	err = s.db.Write(ctx, func(ctx context.Context) error {
		if _, err := s.noteAttempt(ctx, delivery, result, retryAt); err != nil {
			return err
		}
		return s.noteHealth(ctx, hook.ID, result, attempt.IsLast)
	})
	if err != nil {
		return ent.MaskNotFound(err)
	}
	return result.failure
}

func (s *Service) discard(ctx context.Context, job sendJob) error {
	return s.giveUpWaiting(ctx, webhookdelivery.ID(job.DeliveryID), "Die Zustellung wurde verworfen.")
}

// Ping sends a test event now and only once, under the viewer's rights. The delivery says how it went.
func (s *Service) Ping(ctx context.Context, id int) (delivery *ent.WebhookDelivery, err error) {
	hook, err := s.db.Webhook.Get(ctx, id)
	if err != nil {
		return nil, err
	}
	create, err := s.newDelivery(hook, events.Ping, map[string]string{"webhookId": strconv.Itoa(hook.ID)})
	if err != nil {
		return nil, err
	}
	// A caller who hangs up must not leave the delivery waiting.
	ctx = context.WithoutCancel(viewer.Unrestricted(ctx))
	err = s.db.Write(ctx, func(ctx context.Context) (err error) {
		delivery, err = create.Save(ctx)
		return err
	})
	if err != nil {
		return nil, err
	}
	result, err := s.post(ctx, hook, delivery)
	if err != nil {
		return nil, err
	}
	err = s.db.Write(ctx, func(ctx context.Context) (err error) {
		if delivery, err = s.noteAttempt(ctx, delivery, result, nil); err != nil {
			return err
		}
		return s.noteHealth(ctx, hook.ID, result, false)
	})
	return delivery, err
}

// noteAttempt logs an attempt. A failure without a time to try again is final.
func (s *Service) noteAttempt(
	ctx context.Context, delivery *ent.WebhookDelivery, result outcome, retryAt *time.Time,
) (*ent.WebhookDelivery, error) {
	update := s.db.WebhookDelivery.UpdateOneID(delivery.ID).AddAttempts(1).SetLastAttemptAt(s.clock.Now())
	if result.status == 0 {
		update.ClearResponseStatus()
	} else {
		update.SetResponseStatus(result.status)
	}
	switch {
	case result.failure == nil:
		update.SetState(webhookdelivery.StateDelivered).ClearNextAttemptAt().SetError("")
	case retryAt == nil:
		update.SetState(webhookdelivery.StateFailed).ClearNextAttemptAt().SetError(jobs.Reason(result.failure))
	default:
		update.SetState(webhookdelivery.StatePending).SetNextAttemptAt(*retryAt).SetError(jobs.Reason(result.failure))
	}
	return update.Save(ctx)
}

// noteHealth keeps up whether a webhook works, and switches off one that is gone or long dead.
func (s *Service) noteHealth(ctx context.Context, id int, result outcome, isGivenUp bool) error {
	hook, err := s.db.Webhook.Get(ctx, id)
	if err != nil || (result.failure == nil && hook.FailingSince == nil) {
		return err
	}
	update, now := s.db.Webhook.UpdateOneID(id), s.clock.Now()
	if result.failure == nil {
		return update.SetLastError("").ClearFailingSince().Exec(ctx)
	}
	update.SetLastError(jobs.Reason(result.failure))
	if hook.FailingSince == nil {
		update.SetFailingSince(now)
	}
	isDead := isGivenUp && hook.FailingSince != nil && now.Sub(*hook.FailingSince) > deadAfter
	if !hook.IsEnabled || (result.status != http.StatusGone && !isDead) {
		return update.Exec(ctx)
	}
	if err := update.SetIsEnabled(false).Exec(ctx); err != nil {
		return err
	}
	return s.giveUpWaiting(ctx, webhookdelivery.WebhookID(id), reasonSwitchedOff)
}
