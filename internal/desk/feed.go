package desk

import (
	"context"
	"slices"

	"theke/ent"
)

// Change is news for a screen. Exactly one field is set.
type Change struct {
	Desk           *Desk
	Order          *Order
	RemovedOrderID *int
}

// Feed keeps one screen up to date. It remembers the orders that it has sent, so that it reports
// their removal and says nothing about any other.
type Feed struct {
	service  *Service
	branchID *int
	sent     map[int]bool
	canceled map[int]bool
}

// NewFeed starts a feed. A nil branch means all of the viewer's.
func (s *Service) NewFeed(branchID *int) *Feed {
	return &Feed{service: s, branchID: branchID, sent: map[int]bool{}, canceled: map[int]bool{}}
}

// Everything is the whole desk.
func (f *Feed) Everything(ctx context.Context) (*Change, error) {
	desk, err := f.service.Load(ctx, f.branchID)
	if err != nil {
		return nil, err
	}
	clear(f.sent)
	for _, o := range desk.Orders {
		f.sent[o.ID] = true
	}
	clear(f.canceled)
	for _, o := range desk.CanceledOrders {
		f.canceled[o.ID] = true
	}
	return &Change{Desk: desk}, nil
}

// About is what has become of an order, or nil if that does not concern the screen.
func (f *Feed) About(ctx context.Context, id int) (*Change, error) {
	found, err := f.service.Find(ctx, id, f.branchID)
	switch {
	case err != nil:
		return nil, err
	case found != nil:
		f.sent[id] = true
		return &Change{Order: found}, nil
	case f.canceled[id]:
		return f.Everything(ctx)
	case f.sent[id]:
		return f.removal(ctx, id)
	}
	return nil, nil
}

// removal sends a kitchen its whole desk instead if the order was cancelled, since it moves to another list there.
func (f *Feed) removal(ctx context.Context, id int) (*Change, error) {
	canceled, err := f.service.unacknowledged(ctx)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(canceled, func(o *ent.Order) bool { return o.ID == id }) {
		return f.Everything(ctx)
	}
	delete(f.sent, id)
	return &Change{RemovedOrderID: &id}, nil
}
