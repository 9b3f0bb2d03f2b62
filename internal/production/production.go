// Package production adds up what was pre-ordered for a day, by branch and department.
package production

import (
	"context"
	"slices"

	"theke/domain/civil"
	"theke/domain/fault"
	"theke/domain/orders"
	"theke/domain/text"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/branch"
	"theke/ent/order"
	"theke/ent/orderitem"
	"theke/internal/catalog"
	"theke/internal/clock"
	"theke/internal/database"
	"theke/internal/routing"
)

// ordersAtOnce keeps a busy day from being in memory whole.
const ordersAtOnce = 500

// Orders that were handed over stay in, so that the sums do not shrink in the course of the day.
var countedStates = []orders.State{orders.AwaitingConfirmation, orders.Confirmed, orders.InDelivery, orders.Completed}

// Service makes production lists.
type Service struct {
	db      *database.DB
	clock   clock.Clock
	catalog *catalog.Store
}

// New builds the service.
func New(db *database.DB, now clock.Clock, store *catalog.Store) *Service {
	return &Service{db: db, clock: now, catalog: store}
}

// List is what must be made for one day.
type List struct {
	Day civil.Date
	// NextDay is the next one with pre-orders that are still to be made.
	NextDay  *civil.Date
	Branches []*Branch
}

// List adds up a day's pre-orders at one of the viewer's branches, or at all of them.
func (s *Service) List(ctx context.Context, day civil.Date, branchID *int) (*List, error) {
	branches, err := s.branches(ctx, branchID)
	if err != nil {
		return nil, err
	}
	list := &List{Day: day}
	ids := make([]int, len(branches))
	for i, stored := range branches {
		ids[i] = stored.ID
		sums, err := s.addUp(ctx, stored, day)
		if err != nil {
			return nil, err
		}
		if len(sums.Departments) > 0 {
			list.Branches = append(list.Branches, sums)
		}
	}
	list.NextDay, err = s.nextDay(ctx, ids, day)
	return list, err
}

func (s *Service) branches(ctx context.Context, only *int) ([]*ent.Branch, error) {
	v, query := viewer.From(ctx), s.db.Branch.Query()
	if only != nil {
		if !v.Reaches(*only) {
			return nil, fault.ErrForbidden
		}
		query.Where(branch.ID(*only))
	}
	found, err := query.Select(branch.FieldName, branch.FieldTimeZone).All(viewer.Unrestricted(ctx))
	if err == nil && only != nil && len(found) == 0 {
		return nil, fault.New(fault.NotFound, "Diese Filiale gibt es nicht.")
	}
	slices.SortStableFunc(found, func(a, b *ent.Branch) int { return text.NaturalCompare(a.Name, b.Name) })
	return slices.DeleteFunc(found, func(b *ent.Branch) bool { return !v.Reaches(b.ID) }), err
}

func (s *Service) addUp(ctx context.Context, stored *ent.Branch, day civil.Date) (*Branch, error) {
	snapshot, err := s.catalog.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	departments, err := routing.Of(ctx, s.db, stored.ID)
	if err != nil {
		return nil, err
	}
	sheet := newSheet(stored, departments, snapshot, s.clock.Now())
	for lastTicket := 0; ; {
		page, err := s.preorders(ctx, stored, day, lastTicket)
		if err != nil {
			return nil, err
		}
		for _, preorder := range page {
			sheet.addOrder(preorder)
			lastTicket = preorder.TicketNumber
		}
		if len(page) < ordersAtOnce {
			return sheet.finish(), nil
		}
	}
}

// preorders are those that were wanted for a certain time, or that staff moved here from an earlier day.
func (s *Service) preorders(ctx context.Context, at *ent.Branch, day civil.Date, afterTicket int) ([]*ent.Order, error) {
	return s.db.Order.Query().
		Where(
			order.BranchID(at.ID), order.FulfilmentDayEQ(day), order.TicketNumberGT(afterTicket),
			order.StateIn(countedStates...),
			order.Or(order.RequestedAppointmentNotNil(), order.CreatedAtLT(day.Start(at.Zone()))),
		).
		Order(order.ByTicketNumber()).
		Limit(ordersAtOnce).
		WithItems(func(items *ent.OrderItemQuery) { items.Order(orderitem.ByID()) }).
		Select(order.FieldState, order.FieldTicketNumber, order.FieldDueAt).
		All(ctx)
}

// nextDay looks no further back than today, so it reads only orders that lie ahead.
func (s *Service) nextDay(ctx context.Context, branchIDs []int, after civil.Date) (*civil.Date, error) {
	snapshot, err := s.catalog.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	yesterday := civil.DateOf(s.clock.Now(), snapshot.Zone()).AddDays(-1)
	next, err := s.db.Order.Query().
		Where(
			order.BranchIDIn(branchIDs...), order.FulfilmentDayGT(max(after, yesterday)),
			order.StateIn(orders.AwaitingConfirmation, orders.Confirmed),
			order.Or(order.RequestedAppointmentNotNil(), order.FulfilmentDayGT(yesterday.AddDays(1))),
		).
		Order(order.ByFulfilmentDay()).
		Select(order.FieldFulfilmentDay).
		First(ctx)
	if err != nil {
		return nil, ent.MaskNotFound(err)
	}
	return &next.FulfilmentDay, nil
}
