package demo

import (
	"context"
	"errors"
	"time"

	"github.com/99designs/gqlgen/graphql"

	"theke/domain/goods"
	"theke/domain/hours"
	"theke/domain/money"
	"theke/domain/orders"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/diningtable"
	"theke/ent/orderevent"
	"theke/internal/ordering"
)

// story is an order and what became of it.
type story struct {
	ago       time.Duration
	branch    string
	orderType orders.Type
	customer  orders.Customer
	lines     []line
	comment   string
	coupon    string
	tip       money.Cents
	// isPreorder books a later appointment, which a branch takes at any time of day.
	isPreorder bool

	// offer makes it a request that staff noted down, and is the message that they answer it with.
	offer string
	// firstLine is what staff change about that line before anything else.
	firstLine *ordering.ItemChanges

	states    []orders.State
	reason    string
	proposeIn time.Duration
	rating    *orders.Questionnaire
}

type line struct {
	product string
	// amount is in the product's own unit.
	amount string
	parts  []*goods.Answer
}

// timeBetweenStates is how long staff take for each step of a story.
const timeBetweenStates = 6 * time.Minute

// stage plays stories through the real order service, on a clock of its own. Nothing listens to that
// service, so no message is sent and no ticket printed.
type stage struct {
	*shop

	now      time.Time
	ordering *ordering.Service
}

func (s *shop) addOrders(ctx context.Context) error {
	st := &stage{shop: s}
	st.ordering = ordering.New(s.db, func() time.Time { return st.now }, s.app.Catalog, s.app.Hub)
	manager := s.users["filialleitung"]
	ctx = viewer.Unrestricted(viewer.With(ctx, viewer.Viewer{UserID: manager.ID, Name: manager.DisplayName()}))

	for _, order := range recentOrders {
		st.now = s.app.Clock.Now().Add(-order.ago)
		if err := st.play(ctx, order); err != nil {
			return err
		}
	}
	return nil
}

func (st *stage) play(ctx context.Context, order story) error {
	draft, err := st.draft(ctx, order)
	if err != nil {
		return err
	}
	placedAt := st.now
	placed, err := st.place(ctx, order, draft)
	if err != nil {
		return err
	}
	if err := st.prepare(ctx, order, placed.ID); err != nil {
		return err
	}
	for _, state := range order.states {
		st.now = st.now.Add(timeBetweenStates)
		if _, err := st.ordering.Move(ctx, placed.ID, state, &order.reason); err != nil {
			return err
		}
	}
	if order.proposeIn > 0 {
		proposed := st.now.Add(order.proposeIn).Truncate(hours.SlotStep)
		changes := ordering.Changes{CounterAppointment: graphql.OmittableOf(&proposed)}
		if _, err := st.ordering.Update(ctx, placed.ID, nil, changes); err != nil {
			return err
		}
	}
	if order.rating != nil {
		if _, err := st.ordering.Rate(ctx, ordering.Link{UID: placed.UID, Hash: placed.Hash}, *order.rating); err != nil {
			return err
		}
	}
	return st.backdateTimeline(ctx, placed, placedAt)
}

func (st *stage) place(ctx context.Context, order story, draft ordering.Draft) (*ent.Order, error) {
	if order.offer == "" {
		return st.ordering.Place(ctx, draft)
	}
	staff := viewer.From(ctx)
	staff.BranchIDs = []int{st.branches[order.branch].ID}
	entry := ordering.Entry{Cart: draft.Cart, Customer: draft.Customer, Comment: draft.Comment, IsQuotation: true}
	return st.ordering.Enter(viewer.With(ctx, staff), entry)
}

// prepare weighs or prices the first line, and sends the offer.
func (st *stage) prepare(ctx context.Context, order story, id int) (err error) {
	if order.firstLine != nil {
		_, err = st.ordering.UpdateItem(ctx, id, nil, 0, *order.firstLine)
	}
	if order.offer != "" && err == nil {
		_, err = st.ordering.SendOffer(ctx, id, nil, &order.offer)
	}
	return err
}

func (st *stage) draft(ctx context.Context, order story) (draft ordering.Draft, err error) {
	branch := st.branches[order.branch]
	draft = ordering.Draft{
		Cart:              ordering.Cart{Branch: order.branch, Type: order.orderType, CouponCode: order.coupon, Tip: order.tip},
		Customer:          order.customer,
		Comment:           order.comment,
		LegalInstructions: true,
		PrivacyPolicy:     true,
	}
	for _, line := range order.lines {
		item := ordering.Item{ProductID: st.products[line.product], Amount: number(line.amount), Parts: line.parts}
		draft.Items = append(draft.Items, item)
	}

	switch order.orderType {
	case orders.Delivery:
		draft.DeliveryArea = branch.DeliveryAreas[0].Area
		draft.Street, draft.Door, draft.ZipCode, draft.City = "Musterweg 5", "14", branch.ZipCode, branch.City
		draft.Phone = "+436640000000"
	case orders.DineIn:
		table, err := st.db.DiningTable.Query().Where(diningtable.BranchID(branch.ID), diningtable.Identifier("4")).OnlyID(ctx)
		if err != nil {
			return draft, err
		}
		draft.TableID = &table
	case orders.Takeaway:
	}
	if order.isPreorder {
		draft.Appointment, err = st.laterAppointment(ctx, draft.Cart)
	}
	return draft, err
}

// laterAppointment is the middle slot of the second day that has one, so it is never due yet.
func (st *stage) laterAppointment(ctx context.Context, cart ordering.Cart) (*time.Time, error) {
	wish := ordering.Wish{Branch: cart.Branch, Type: cart.Type}
	for _, item := range cart.Items {
		wish.ProductIDs = append(wish.ProductIDs, item.ProductID)
	}
	booking, err := st.ordering.Booking(ctx, wish)
	if err != nil {
		return nil, err
	}
	days := booking.Days()
	if len(days) < 2 {
		return nil, errors.New("no appointment is free at " + cart.Branch)
	}
	slots := booking.On(days[1]).Slots
	return &slots[len(slots)/2], nil
}

// backdateTimeline corrects the events, which the database stamps with the real time.
func (st *stage) backdateTimeline(ctx context.Context, placed *ent.Order, at time.Time) error {
	ids, err := st.db.OrderEvent.Query().Where(orderevent.OrderID(placed.ID)).Order(orderevent.ByID()).IDs(ctx)
	for _, id := range ids {
		err = errors.Join(err, st.db.OrderEvent.UpdateOneID(id).SetCreatedAt(at).Exec(ctx))
		at = at.Add(timeBetweenStates)
	}
	return err
}
