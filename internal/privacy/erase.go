package privacy

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"theke/domain/contact"
	"theke/domain/fault"
	"theke/ent"
	"theke/ent/logentry"
	"theke/ent/order"
	"theke/internal/ordering"
)

const (
	// batchSize bounds the rows of one statement, so that no order waits long for SQLite's writer.
	batchSize = 500
	// After requestBudget, a request leaves the rest of a great many orders to the job.
	requestBudget = 10 * time.Second
)

// Erasure is what came of a request to be forgotten.
type Erasure struct {
	AnonymizedOrderCount int
	// WaitingOrderCount is the orders that the job will anonymise.
	WaitingOrderCount       int
	DeletedFormRequestCount int
}

// Anonymize deletes a person's requests and anonymises their orders. One in progress is still needed,
// so it is marked, and anonymised once it has ended. Repeating the call is harmless.
func (s *Service) Anonymize(ctx context.Context, person contact.Person) (*Erasure, error) {
	theirs, err := s.matchFor(ctx, person)
	if err != nil {
		return nil, err
	}
	// An administrator who closes the tab has still asked for it.
	ctx = context.WithoutCancel(ctx)
	held, err := s.holdingsOf(ctx, theirs)
	if err != nil || len(held.orders)+len(held.requests) == 0 {
		return &Erasure{}, err
	}
	ended, err := s.markForErasure(ctx, held.orders)
	if err != nil {
		return nil, err
	}
	for _, id := range held.requests {
		if err := s.deleteRequest(ctx, id); err != nil {
			return nil, err
		}
	}

	erasure := &Erasure{DeletedFormRequestCount: len(held.requests)}
	deadline := time.Now().Add(requestBudget)
	for _, id := range ended {
		if time.Now().After(deadline) {
			break
		}
		if err := s.anonymizeOrder(ctx, id); err != nil {
			return nil, err
		}
		erasure.AnonymizedOrderCount++
	}
	erasure.WaitingOrderCount = len(held.orders) - erasure.AnonymizedOrderCount
	return erasure, s.log(ctx, logentry.TypeDeleted, fmt.Sprintf(
		"Daten einer Person anonymisiert (Bestellungen: %d, vorgemerkt: %d, Anfragen: %d)",
		erasure.AnonymizedOrderCount, erasure.WaitingOrderCount, erasure.DeletedFormRequestCount))
}

// markForErasure comes first, so that the job finishes what a crash cuts short. It returns the orders
// that have ended.
func (s *Service) markForErasure(ctx context.Context, orderIDs []int) (ended []int, err error) {
	for ids := range slices.Chunk(orderIDs, batchSize) {
		mark := s.db.Order.Update().Where(order.IDIn(ids...), order.AnonymizedAtIsNil()).SetErasureRequestedAt(s.clock.Now())
		if err := s.db.Write(ctx, mark.Exec); err != nil {
			return nil, err
		}
		closed, err := s.db.Order.Query().Where(order.IDIn(ids...), order.ClosedAtNotNil()).IDs(ctx)
		if err != nil {
			return nil, err
		}
		ended = append(ended, closed...)
	}
	return ended, nil
}

// anonymizeOrder does not mind that someone has just deleted the order.
func (s *Service) anonymizeOrder(ctx context.Context, id int) error {
	if _, err := s.stores.Ordering.Anonymize(ctx, id); !errors.Is(err, ordering.ErrNotFound) {
		return err
	}
	return nil
}

func (s *Service) deleteRequest(ctx context.Context, id int) error {
	err := s.stores.Inbox.Delete(ctx, id)
	if ent.IsNotFound(err) || fault.Is(err, fault.NotFound) {
		return nil
	}
	return err
}
