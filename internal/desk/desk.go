// Package desk shows the orders that need work: on the board, at the frontdesk and in the kitchen.
// It decides what each of them gets to see, and issues the keys of the two views.
package desk

import (
	"context"
	"time"

	"theke/domain/fault"
	"theke/domain/orders"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/branch"
	"theke/ent/order"
	"theke/ent/orderitem"
	"theke/ent/throttle"
	"theke/internal/auth"
	"theke/internal/catalog"
	"theke/internal/clock"
	"theke/internal/database"
	"theke/internal/live"
	"theke/internal/ordering"
	"theke/internal/routing"
)

var errOtherBranch = fault.New(fault.Forbidden, "Dieser Schlüssel gehört zu einer anderen Filiale.")

// Service reads the desk under the viewer's rights.
type Service struct {
	db       *database.DB
	clock    clock.Clock
	catalog  *catalog.Store
	auth     *auth.Service
	ordering *ordering.Service
	hub      *live.Hub
}

// New makes a Service, which from then on notes cancellations for the kitchen.
func New(
	db *database.DB, clock clock.Clock, catalog *catalog.Store, auth *auth.Service, ordering *ordering.Service,
	hub *live.Hub,
) *Service {
	s := &Service{db: db, clock: clock, catalog: catalog, auth: auth, ordering: ordering, hub: hub}
	ordering.Listen(s.noteCancellation)
	return s
}

// Desk is all that a screen shows at one moment.
type Desk struct {
	Now      time.Time
	View     *viewer.View
	Branches []*Branch
	Orders   []*Order
	// CanceledOrders wait for a kitchen to acknowledge them.
	CanceledOrders []*Order
}

// Branch is a branch with its work areas.
type Branch struct {
	*ent.Branch

	Departments []*ent.Department
	OrderTypes  []orders.Type
	Throttles   []orders.Throttle
}

// Load reads the viewer's desk. A nil branch means all of theirs.
func (s *Service) Load(ctx context.Context, branchID *int) (*Desk, error) {
	v := viewer.From(ctx)
	if v.IsKey() && branchID != nil && !v.Reaches(*branchID) {
		return nil, errOtherBranch
	}
	current, err := s.ordering.Current(ctx, branchID)
	if err != nil {
		return nil, err
	}
	canceled, err := s.unacknowledged(ctx)
	if err != nil {
		return nil, err
	}
	shown, err := s.presenterFor(ctx)
	if err != nil {
		return nil, err
	}

	if err := s.addThrottles(ctx, shown.branches, shown.now); err != nil {
		return nil, err
	}

	desk := &Desk{Now: shown.now, Branches: shown.branches}
	if v.IsKey() {
		desk.View = &v.View
	}
	for _, o := range current {
		desk.Orders = append(desk.Orders, shown.order(o, o.Edges.Items))
	}
	for _, o := range canceled {
		desk.CanceledOrders = append(desk.CanceledOrders, shown.order(o, o.Edges.Items))
	}
	return desk, nil
}

// addThrottles reads the database, since another node's snapshot may not have a change yet.
func (s *Service) addThrottles(ctx context.Context, branches []*Branch, now time.Time) error {
	running, err := s.db.Throttle.Query().Where(throttle.EndsAtGT(now)).All(ctx)
	for _, b := range branches {
		b.OrderTypes, b.Throttles = catalog.OfferedTypes(b.Branch), catalog.ThrottlesOf(b.Branch, running)
	}
	return err
}

// Orders lists the orders on one branch's desk.
func (s *Service) Orders(ctx context.Context, branchID int) ([]*Order, error) {
	desk, err := s.Load(ctx, &branchID)
	if err != nil {
		return nil, err
	}
	return desk.Orders, nil
}

// Find returns an order that is on the viewer's desk, or nil. A nil branch means any of theirs.
func (s *Service) Find(ctx context.Context, id int, branchID *int) (*Order, error) {
	found, err := s.db.Order.Query().
		Matching(&ent.OrderFilter{BranchID: branchID}).
		Where(order.ID(id), order.StateIn(orders.Current...)).
		Only(ctx)
	if err != nil {
		return nil, ent.MaskNotFound(err)
	}
	return s.Show(ctx, found)
}

// Show cuts an order down to what the viewer may see of it.
func (s *Service) Show(ctx context.Context, o *ent.Order) (*Order, error) {
	items, err := s.db.OrderItem.Query().Where(orderitem.OrderID(o.ID)).Order(orderitem.ByPosition()).All(ctx)
	if err != nil {
		return nil, err
	}
	shown, err := s.presenterFor(ctx)
	if err != nil {
		return nil, err
	}
	return shown.order(o, items), nil
}

func (s *Service) presenterFor(ctx context.Context) (*presenter, error) {
	snapshot, err := s.catalog.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	v := viewer.From(ctx)
	query := s.db.Branch.Query().Order(branch.ByName(), branch.ByID())
	if !v.Has(viewer.Admin) {
		query.Where(branch.IDIn(v.BranchIDs...))
	}
	branches, err := query.All(viewer.Unrestricted(ctx))
	if err != nil {
		return nil, err
	}
	departments, err := s.departmentsByBranch(ctx, branches)
	if err != nil {
		return nil, err
	}

	shown := &presenter{viewer: v, now: s.clock.Now(), missedMinutes: snapshot.Settings.MissedOrderMinutes}
	for _, b := range branches {
		shown.branches = append(shown.branches, &Branch{Branch: b, Departments: departments[b.ID]})
	}
	return shown, nil
}

func (s *Service) departmentsByBranch(ctx context.Context, branches []*ent.Branch) (map[int][]*ent.Department, error) {
	ids := make([]int, len(branches))
	for i, b := range branches {
		ids[i] = b.ID
	}
	departments, err := routing.Of(ctx, s.db, ids...)

	byBranch := map[int][]*ent.Department{}
	for _, d := range departments {
		byBranch[d.BranchID] = append(byBranch[d.BranchID], d)
	}
	return byBranch, err
}
