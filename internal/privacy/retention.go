package privacy

import (
	"context"
	"errors"
	"fmt"
	"time"

	"theke/domain/civil"
	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/logentry"
	"theke/ent/order"
)

const (
	// runBudget leaves a periodic job's 30 seconds some room. The next run takes what is left.
	runBudget = 20 * time.Second
	// lastMessages is how long a marked order keeps its customer after its end, to tell them of that end.
	lastMessages = time.Hour
	maxForecast  = 10_000
	maxDays      = 36_500
)

// Forecast is what a retention period would remove if it were applied now.
type Forecast struct {
	// Before is the first day that is kept, and nil without a period.
	Before *civil.Date
	Count  int
	// HasMore says that counting stopped early.
	HasMore bool
}

// Forecast tries a period out. Without days it takes the stored one.
func (s *Service) Forecast(ctx context.Context, kind RetentionKind, days *int) (*Forecast, error) {
	if err := Authorize(ctx); err != nil {
		return nil, err
	}
	snapshot, err := s.catalog.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	rule := s.ruleFor(kind, snapshot.Settings.Settings)
	if days != nil {
		var failures fault.List
		if failures.Add("days", fault.Between(1, maxDays)(*days)); len(failures) > 0 {
			return nil, failures
		}
		rule.days = days
	}
	if rule.days == nil {
		return &Forecast{}, nil
	}
	limit := s.cutoff(*rule.days, snapshot.Zone())
	due, err := rule.due(ctx, limit, maxForecast+1)
	return &Forecast{Before: &limit.day, Count: min(len(due), maxForecast), HasMore: len(due) > maxForecast}, err
}

// cutoff is the start of the first day that is kept. Going by whole days, a period has work once a day.
type cutoff struct {
	day   civil.Date
	start time.Time
}

func (s *Service) cutoff(days int, zone *time.Location) cutoff {
	day := civil.DateOf(s.clock.Now(), zone).AddDays(-days)
	return cutoff{day: day, start: day.Start(zone)}
}

// applyRetention is the periodic job. One kind that fails does not hold up the others.
func (s *Service) applyRetention(ctx context.Context) error {
	// The catalogue's copy of the settings may be outdated, which will not do for deleting.
	shop, err := s.db.Settings.Get(ctx, ent.SettingsID)
	if err != nil {
		return err
	}
	snapshot, err := s.catalog.Snapshot(ctx)
	if err != nil {
		return err
	}
	ctx = viewer.InNameOf(ctx, "Datenschutz")
	deadline := time.Now().Add(runBudget)
	requested := rule{due: s.requestedOrders, remove: singly(s.anonymizeOrder)}
	_, failures := requested.apply(ctx, cutoff{start: s.clock.Now().Add(-lastMessages)}, deadline)

	for _, kind := range retentionKinds {
		rule := s.ruleFor(kind, shop)
		if rule.days == nil {
			continue
		}
		count, err := rule.apply(ctx, s.cutoff(*rule.days, snapshot.Zone()), deadline)
		failures = errors.Join(failures, err)
		if count > 0 && rule.outcome != "" {
			message := fmt.Sprintf("Aufbewahrungsfrist abgelaufen: %s (Anzahl: %d)", rule.outcome, count)
			failures = errors.Join(failures, s.log(ctx, logentry.TypeDeleted, message))
		}
	}
	return failures
}

// requestedOrders leaves the age to Go, so that the database has only the small index of marks to choose.
func (s *Service) requestedOrders(ctx context.Context, limit cutoff, most int) (ids []int, err error) {
	marked, err := s.db.Order.Query().Where(order.ErasureRequestedAtNotNil()).Select(order.FieldClosedAt).All(ctx)
	for _, o := range marked {
		if o.ClosedAt != nil && o.ClosedAt.Before(limit.start) && len(ids) < most {
			ids = append(ids, o.ID)
		}
	}
	return ids, err
}
