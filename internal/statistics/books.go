package statistics

import (
	"context"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"

	"theke/domain/money"
	"theke/domain/orders"
	"theke/ent"
	"theke/ent/tally"
)

// Books is the tallies that an accountant needs, in no particular order.
type Books struct {
	Entries   []Entry
	Donations []Donation
	Tips      []Tip
	Discounts []Discount
	// CompletedOrders are in the entries. OpenOrders are not, until someone completes them.
	CompletedOrders int
	OpenOrders      int
}

// Entry is what one branch sold, or paid back, by one payment method at one tax rate.
type Entry struct {
	BranchID      int
	PaymentMethod orders.PaymentMethod
	TaxRate       decimal.Decimal
	IsRefund      bool
	Gross         money.Cents
	Net           money.Cents
}

// Donation is what the shop owes one recipient.
type Donation struct {
	DonateeID int
	Name      string
	Orders    int
	Amount    money.Cents
}

// Tip is what one branch has kept in tips that came by one payment method.
type Tip struct {
	BranchID      int
	PaymentMethod orders.PaymentMethod
	Amount        money.Cents
}

// Discount is what one coupon took off. The entries are already less that.
type Discount struct {
	Code   string
	Orders int
	Amount money.Cents
}

// Books sums up a scope.
func (s *Service) Books(ctx context.Context, scope Scope) (books Books, err error) {
	if books.Entries, err = s.entries(ctx, scope); err != nil {
		return books, err
	}
	if books.Donations, err = s.donations(ctx, scope); err != nil {
		return books, err
	}
	if books.Tips, err = s.tips(ctx, scope); err != nil {
		return books, err
	}
	if books.Discounts, err = s.discounts(ctx, scope); err != nil {
		return books, err
	}
	groups, err := s.tallied(ctx, scope, outcomes, tally.FieldSubject)
	found := byLabel(groups)
	books.CompletedOrders, books.OpenOrders = int(found[completed].Count), int(found[open].Count)
	return books, err
}

func (s *Service) entries(ctx context.Context, scope Scope) ([]Entry, error) {
	var sums []ent.Tally
	err := s.db.Tally.Query().
		Where(tally.MeasureIn(sales, refunds), tally.GrossNEQ(0), scope.narrow).
		GroupBy(tally.FieldMeasure, tally.FieldBranchID, tally.FieldSubject).
		Aggregate(ent.As(ent.Sum(tally.FieldGross), "gross"), ent.As(ent.Sum(tally.FieldNet), "net")).
		Scan(ctx, &sums)
	if err != nil {
		return nil, err
	}
	entries := make([]Entry, len(sums))
	for i, sum := range sums {
		method, rate, _ := strings.Cut(sum.Subject, " ")
		entries[i] = Entry{
			BranchID: sum.BranchID, PaymentMethod: orders.PaymentMethod(method),
			IsRefund: sum.Measure == refunds, Gross: sum.Gross, Net: sum.Net,
		}
		if entries[i].TaxRate, err = decimal.NewFromString(rate); err != nil {
			return nil, err
		}
	}
	return entries, nil
}

func (s *Service) donations(ctx context.Context, scope Scope) ([]Donation, error) {
	groups, err := s.tallied(ctx, scope, donations, tally.FieldSubject, tally.CountNEQ(0))
	if err != nil {
		return nil, err
	}
	owed := make([]Donation, len(groups))
	for i, g := range groups {
		owed[i] = Donation{Name: g.Name, Orders: int(g.Count), Amount: g.Gross}
		if owed[i].DonateeID, err = strconv.Atoi(g.Label); err != nil {
			return nil, err
		}
	}
	return owed, nil
}

func (s *Service) tips(ctx context.Context, scope Scope) ([]Tip, error) {
	var sums []ent.Tally
	err := s.db.Tally.Query().
		Where(tally.Measure(tips), tally.GrossNEQ(0), scope.narrow).
		GroupBy(tally.FieldBranchID, tally.FieldSubject).
		Aggregate(ent.As(ent.Sum(tally.FieldGross), "gross")).
		Scan(ctx, &sums)
	kept := make([]Tip, len(sums))
	for i, sum := range sums {
		kept[i] = Tip{BranchID: sum.BranchID, PaymentMethod: orders.PaymentMethod(sum.Subject), Amount: sum.Gross}
	}
	return kept, err
}

func (s *Service) discounts(ctx context.Context, scope Scope) ([]Discount, error) {
	groups, err := s.tallied(ctx, scope, discounts, tally.FieldSubject, tally.CountNEQ(0))
	given := make([]Discount, len(groups))
	for i, g := range groups {
		given[i] = Discount{Code: g.Label, Orders: int(g.Count), Amount: g.Gross}
	}
	return given, err
}
