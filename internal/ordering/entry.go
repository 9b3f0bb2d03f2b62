package ordering

import (
	"cmp"
	"context"
	"slices"
	"time"

	"theke/domain/fault"
	"theke/domain/money"
	"theke/domain/orders"
	"theke/domain/viewer"
	"theke/ent"
	"theke/internal/catalog"
)

// Entry is an order that staff took on the phone or at the counter.
type Entry struct {
	Cart

	Customer       orders.Customer
	PaymentMethod  orders.PaymentMethod
	TableID        *int
	Comment        string
	IsConfirmed    bool
	IsQuotation    bool
	IdempotencyKey string
	ExpectedTotal  *money.Cents
}

// EntryQuote is a cart priced for staff.
type EntryQuote struct {
	*Quote

	// Warnings would stop a customer. Staff know what the kitchen can do, and may go ahead.
	Warnings []*fault.Error
}

// Enter stores an order in the viewer's name.
func (s *Service) Enter(ctx context.Context, entry Entry) (*ent.Order, error) {
	draft := Draft{
		Cart: entry.Cart, Customer: entry.Customer, PaymentMethod: entry.PaymentMethod, TableID: entry.TableID,
		Comment: entry.Comment, IdempotencyKey: entry.IdempotencyKey, ExpectedTotal: entry.ExpectedTotal,
	}
	return s.place(ctx, draft, func(ctx context.Context, snapshot *catalog.Snapshot, draft Draft) (*checkedDraft, error) {
		quote, err := s.quoteEntry(ctx, snapshot, draft.addressedCart("customer."))
		if err != nil {
			return nil, err
		}
		d := &checkedDraft{
			Draft: draft, quote: quote.Quote, origin: "Vom Personal erfasst", mayOverbook: true,
			isQuotation: entry.IsQuotation, isConfirmed: entry.IsConfirmed && !entry.IsQuotation,
		}

		failures := fault.List(quote.Errors)
		failures.Add("tableId", d.chooseTable())
		d.Customer, err = d.CheckedForStaff(d.Type, d.Type == orders.Delivery && quote.requirements.Address)
		if d.Type != orders.DineIn && d.Name() == "" && d.CompanyName == "" {
			failures.Add("customer.lastName", fault.New(fault.Required, "Bitte geben Sie einen Namen an."))
		}
		failures.Add("customer", err)
		return d, s.finishCheck(ctx, snapshot, d, failures)
	})
}

// QuoteEntry prices a cart by the rules for staff.
func (s *Service) QuoteEntry(ctx context.Context, cart Cart) (*EntryQuote, error) {
	snapshot, err := s.catalog.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	return s.quoteEntry(ctx, snapshot, cart)
}

// EntryProducts lists what staff can put on an order, and whether a customer could at that time.
func (s *Service) EntryProducts(ctx context.Context, identifier string, at *time.Time) ([]*catalog.ProductView, error) {
	snapshot, err := s.catalog.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	branch := snapshot.Branch(identifier)
	if branch == nil {
		return nil, errUnknownBranch
	}
	now := s.clock.Now()
	return branch.ProductsAt(now, *cmp.Or(at, &now)), nil
}

func (s *Service) quoteEntry(ctx context.Context, snapshot *catalog.Snapshot, cart Cart) (*EntryQuote, error) {
	quote, err := s.quote(ctx, snapshot, cart)
	if err != nil {
		return nil, err
	}
	if !viewer.From(ctx).Reaches(quote.branch.ID) {
		return nil, fault.New(fault.Forbidden, "Für diese Filiale dürfen Sie keine Bestellungen erfassen.").At("branch")
	}

	q := &EntryQuote{Quote: quote}
	q.excuseDistance(cart)
	// What a coupon leaves is paid in person, however little it is.
	q.Errors = slices.DeleteFunc(q.Errors, func(failure *fault.Error) bool { return failure.Field == "paymentMethod" })
	for _, failure := range quote.Errors {
		if staffMayOverride(failure) {
			q.Warnings = append(q.Warnings, failure)
		}
	}
	q.Errors = slices.DeleteFunc(q.Errors, staffMayOverride)
	for _, line := range q.Lines {
		line.Errors = slices.DeleteFunc(line.Errors, staffMayOverride)
	}
	q.refuse("", s.checkAhead(cart.Appointment, "appointment"))

	q.PaymentMethods = slices.DeleteFunc(slices.Clone(q.branch.PaymentMethods), orders.PaymentMethod.IsOnline)
	if len(q.PaymentMethods) == 0 {
		q.PaymentMethods = []orders.PaymentMethod{orders.Cash}
	}
	return q, nil
}

// staffMayOverride picks the rules about when and from how much, as against those that pricing needs.
func staffMayOverride(failure *fault.Error) bool {
	isOffSchedule := failure.Code == fault.NotAvailable && failure.Message != errNotOnMenu.Message
	return isOffSchedule || failure.Field == "appointment" || failure.Code == fault.Closed || failure.Code == fault.BelowMinimum
}
