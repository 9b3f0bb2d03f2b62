package ordering

import (
	"cmp"
	"context"
	"slices"
	"time"

	"theke/domain/civil"
	"theke/domain/fault"
	"theke/domain/orders"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/upload"
	"theke/internal/catalog"
	"theke/internal/records"
)

const (
	ordersPerBatch = 32
	// A statement may have 32,766 values on SQLite.
	linesPerStatement = 1000
)

// Place checks, prices and stores an order. With an idempotency key, a repeat returns the first
// order, even when the branch has closed in between.
func (s *Service) Place(ctx context.Context, draft Draft) (*ent.Order, error) {
	return s.place(asCustomer(ctx), draft, s.check)
}

// checker holds a draft against the rules for customers, or those for staff.
type checker func(context.Context, *catalog.Snapshot, Draft) (*checkedDraft, error)

// place looks for an earlier order only after a failure. A repeat always fails, at the latest on
// the unique key.
func (s *Service) place(ctx context.Context, draft Draft, check checker) (*ent.Order, error) {
	key, err := newRequestKey(draft)
	if err != nil {
		return nil, err
	}
	placed, failure := s.checkAndStore(ctx, draft, key, check)
	if failure == nil {
		return placed, nil
	}
	if earlier, err := s.replay(ctx, key); earlier != nil || err != nil {
		return earlier, err
	}
	if fault.Is(failure, fault.AlreadyUsed) {
		// The random order number was taken.
		return s.checkAndStore(ctx, draft, key, check)
	}
	return nil, failure
}

// arrival is an order on its way into the database.
type arrival struct {
	*checkedDraft

	key    requestKey
	at     time.Time
	placed *ent.Order
}

func (a *arrival) ticketDay() ticketDay {
	return ticketDay{a.quote.branch.ID, civil.DateOf(dueAt(a.Appointment, a.at), a.quote.branch.Zone())}
}

func (s *Service) checkAndStore(ctx context.Context, draft Draft, key requestKey, check checker) (*ent.Order, error) {
	snapshot, err := s.catalog.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	checked, err := check(ctx, snapshot, draft)
	if err != nil {
		return nil, err
	}

	a := &arrival{checkedDraft: checked, key: key, at: s.clock.Now()}
	// An order goes alone when it competes for a place or a coupon, or is entered in someone's name.
	if !checked.needsPlace() && checked.quote.bill.Coupon == nil && viewer.From(ctx).Name == "" {
		err = s.arrivals.Write(ctx, a)
	} else {
		err = s.db.Write(ctx, func(ctx context.Context) error {
			if err := s.holdPlace(viewer.Unrestricted(ctx), checked, a.at); err != nil {
				return err
			}
			return s.store(ctx, []*arrival{a})
		})
	}
	if err != nil {
		return nil, err
	}
	return a.placed, nil
}

// store writes any number of orders with one statement for each table.
func (s *Service) store(ctx context.Context, arrivals []*arrival) error {
	ctx = viewer.Unrestricted(ctx)
	// Transactions that take their locks in the same order cannot deadlock.
	slices.SortStableFunc(arrivals, func(a, b *arrival) int {
		first, second := a.ticketDay(), b.ticketDay()
		return cmp.Or(cmp.Compare(first.branchID, second.branchID), cmp.Compare(first.day, second.day))
	})
	tickets, err := s.drawTickets(ctx, arrivals)
	if err != nil {
		return err
	}
	placed, err := s.db.Order.MapCreateBulk(arrivals, func(create *ent.OrderCreate, i int) {
		arrivals[i].fill(create.SetTicketNumber(tickets[i]))
	}).Save(ctx)
	if err != nil {
		return err
	}

	happenings := make([]happening, len(arrivals))
	for i, a := range arrivals {
		a.placed = placed[i]
		happenings[i] = happening{event: Event{Type: orders.EventPlaced, Detail: a.origin}, after: a.placed}
		if err := s.attachUploads(ctx, a.placed.ID, a.uploadIDs); err != nil {
			return err
		}
	}
	if err := s.storeLines(ctx, arrivals); err != nil {
		return err
	}
	return s.recordAll(ctx, happenings)
}

func (s *Service) storeLines(ctx context.Context, arrivals []*arrival) error {
	var creates []*ent.OrderItemCreate
	for _, a := range arrivals {
		for position, line := range a.quote.Lines {
			create := s.db.OrderItem.Create().SetOrderID(a.placed.ID).SetPosition(position)
			line.fill(create)
			creates = append(creates, create)
		}
	}
	var items []*ent.OrderItem
	for some := range slices.Chunk(creates, linesPerStatement) {
		stored, err := s.db.OrderItem.CreateBulk(some...).Save(ctx)
		if err != nil {
			return err
		}
		items = append(items, stored...)
	}
	for _, a := range arrivals {
		count := len(a.quote.Lines)
		a.placed.Edges.Items, items = items[:count:count], items[count:]
	}
	return nil
}

func (s *Service) attachUploads(ctx context.Context, orderID int, uploadIDs []int) error {
	if len(uploadIDs) == 0 {
		return nil
	}
	return s.db.Upload.Update().
		Where(upload.IDIn(uploadIDs...), upload.OriginEQ(upload.OriginOrder)).
		SetOrderID(orderID).
		Exec(records.Unlogged(viewer.Unrestricted(ctx)))
}
