package ordering

import (
	"context"
	"crypto/rand"
	"strings"
	"time"

	"theke/domain/civil"
	"theke/domain/fault"
	"theke/domain/orders"
	"theke/domain/text"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/upload"
	"theke/internal/catalog"
	"theke/internal/records"
)

// Place checks, prices and stores an order. With an idempotency key, a repeat returns the first
// order, even when the branch has closed in between.
func (s *Service) Place(ctx context.Context, draft Draft) (*ent.Order, error) {
	ctx = asCustomer(ctx)
	placed, err := s.place(ctx, draft, s.check)
	if fault.Is(err, fault.SlotFull) {
		return s.orTwin(ctx, draft, err)
	}
	return placed, err
}

// checker holds a draft against the rules for customers, or those for staff.
type checker func(context.Context, *catalog.Snapshot, Draft) (*checkedDraft, error)

func (s *Service) place(ctx context.Context, draft Draft, check checker) (*ent.Order, error) {
	key, err := newRequestKey(draft)
	if err != nil {
		return nil, err
	}
	if earlier, err := s.replay(ctx, key); earlier != nil || err != nil {
		return earlier, err
	}

	snapshot, err := s.catalog.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	checked, err := check(ctx, snapshot, draft)
	if err != nil && draft.CouponCode != "" {
		// A twin of this request may just have taken the coupon's last use.
		return s.orTwin(ctx, draft, err)
	}
	if err != nil {
		return nil, err
	}

	placed, err := s.store(ctx, checked, key)
	if fault.Is(err, fault.AlreadyUsed) {
		// Either a twin of this request won the race, or the random order number was taken.
		if twin, err := s.replay(ctx, key); twin != nil || err != nil {
			return twin, err
		}
		return s.store(ctx, checked, key)
	}
	return placed, err
}

func (s *Service) store(ctx context.Context, d *checkedDraft, key requestKey) (placed *ent.Order, err error) {
	ctx = viewer.Unrestricted(ctx)
	now := s.clock.Now()
	create := s.newOrder(d, now)
	if key.hash != "" {
		create.SetIdempotencyKey(key.hash).SetRequestDigest(key.digest)
	}
	day, _ := create.Mutation().FulfilmentDay()

	err = s.db.Write(ctx, func(ctx context.Context) error {
		if err := s.holdPlace(ctx, d, now); err != nil {
			return err
		}
		ticket, err := s.nextTicket(ctx, d.quote.branch.ID, day)
		if err != nil {
			return err
		}
		if placed, err = create.SetTicketNumber(ticket).Save(ctx); err != nil {
			return err
		}
		placed.Edges.Items, err = s.db.OrderItem.MapCreateBulk(d.quote.Lines, func(item *ent.OrderItemCreate, i int) {
			d.quote.Lines[i].fill(item.SetOrderID(placed.ID).SetPosition(i))
		}).Save(ctx)
		if err != nil {
			return err
		}
		if err := s.attachUploads(ctx, placed.ID, d.uploadIDs); err != nil {
			return err
		}
		return s.record(ctx, Event{Type: orders.EventPlaced, Detail: d.origin}, nil, placed)
	})
	if err != nil {
		return nil, err
	}
	return placed, nil
}

func (s *Service) newOrder(d *checkedDraft, now time.Time) *ent.OrderCreate {
	branch, uid, due := d.quote.branch, newUID(), dueAt(d.Appointment, now)
	state := orders.AwaitingConfirmation
	if d.PaymentMethod.IsOnline() {
		state = orders.AwaitingPayment
	}

	create := s.db.Order.Create().
		SetCreatedAt(now).
		SetUID(uid).
		SetHash(strings.ToLower(rand.Text())).
		SetSearch(searchText(uid, d.Customer)).
		SetBranchID(branch.ID).
		SetBranchSnapshot(snapshotOf(branch)).
		SetState(state).
		SetType(d.Type).
		SetIsQuotation(d.isQuotation).
		SetNillableRequestedAppointment(d.Appointment).
		SetNillableAppointment(d.Appointment).
		SetDueAt(due).
		SetFulfilmentDay(civil.DateOf(due, branch.Zone())).
		SetCustomer(d.Customer).
		SetComment(d.Comment).
		SetCurrency(d.currency).
		SetPricing(d.quote.Pricing).
		SetTotalGross(d.quote.Pricing.TotalGross).
		SetPaymentMethod(d.PaymentMethod)
	if d.isConfirmed {
		create.SetState(orders.Confirmed).SetConfirmedAt(now)
	}
	if d.quote.area != nil {
		create.SetDeliveryArea(orderedArea(*d.quote.area))
	}
	if d.quote.bill.Coupon != nil {
		create.SetCouponID(d.quote.couponID).SetCoupon(d.quote.bill.Coupon)
	}
	if d.table != nil {
		create.SetTableIdentifier(d.table.Identifier)
	}
	if d.donatee != nil {
		create.SetDonateeID(d.donatee.ID).SetDonateeName(d.donatee.Name).SetDonation(orders.Donation)
	}
	return create
}

// fill copies all that the line was priced by, so that the catalogue may change afterwards.
func (l *QuoteLine) fill(item *ent.OrderItemCreate) {
	item.SetProductID(l.listing.ID).
		SetCategoryID(l.listing.HomeCategoryID()).
		SetName(l.listing.Name).
		SetAmount(l.Amount).
		SetUnit(l.Unit).
		SetParts(l.Choices).
		SetComponents(l.listing.Components).
		SetTerms(l.listing.Terms()).
		SetTaxWeights(l.weights).
		SetNillableUnitPrice(l.UnitPrice).
		SetNillableGross(l.Gross).
		SetCalculationModel(l.CalculationModel)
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

// nextTicket counts in one statement, so that two orders never share a number.
func (s *Service) nextTicket(ctx context.Context, branchID int, day civil.Date) (int, error) {
	var number int
	err := s.db.Scalar(ctx, &number, `INSERT INTO ticket_counters (branch_id, day, last_number) VALUES ($1, $2, 1)
		ON CONFLICT (branch_id, day) DO UPDATE SET last_number = ticket_counters.last_number + 1
		RETURNING last_number`, branchID, string(day))
	return number, err
}

func dueAt(appointment *time.Time, placed time.Time) time.Time {
	if appointment != nil {
		return *appointment
	}
	return placed
}

// newUID makes an order number to read out on the phone: no vowels, and no 0, 1 or L.
func newUID() string {
	const alphabet = "23456789BCDFGHJKMNPQRSTVWXZ"
	uid := make([]byte, 8)
	_, _ = rand.Read(uid)
	for i, random := range uid {
		uid[i] = alphabet[int(random)%len(alphabet)]
	}
	return string(uid)
}

func searchText(uid string, c orders.Customer) string {
	return text.Fold(strings.Join([]string{
		uid, c.Name(), c.CompanyName, c.Email, c.Phone, c.Street, c.DeliveryLastName, c.DeliveryStreet,
	}, " "))
}

func snapshotOf(b *catalog.Branch) orders.Branch {
	return orders.Branch{
		ID: b.ID, Identifier: b.Identifier, Name: b.Name,
		Street: b.Street, ZipCode: b.ZipCode, City: b.City,
		Phone: b.Phone, Email: b.Email, TimeZone: b.TimeZone,
	}
}
