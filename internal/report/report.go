// Package report is the month-end report for the accountant: revenue and tax by branch, rate and
// payment method, and the tips, discounts and donations. It is made of the same tallies as the
// revenue statistic.
package report

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/shopspring/decimal"

	"theke/domain/money"
	"theke/domain/orders"
	"theke/domain/text"
	"theke/ent/branch"
	"theke/internal/catalog"
	"theke/internal/clock"
	"theke/internal/database"
	"theke/internal/statistics"
)

// Service makes reports.
type Service struct {
	db         *database.DB
	clock      clock.Clock
	catalog    *catalog.Store
	statistics *statistics.Service
}

// New makes a Service.
func New(db *database.DB, clock clock.Clock, catalog *catalog.Store, statistics *statistics.Service) *Service {
	return &Service{db: db, clock: clock, catalog: catalog, statistics: statistics}
}

// Report is the completed orders of a period. Each list of rows adds up to the total.
type Report struct {
	statistics.Period

	Currency        string
	CompletedOrders int
	OpenOrders      int
	Total           Row
	ByBranch        []Row
	ByTaxRate       []Row
	ByPaymentMethod []Row
	Rows            []Row
	Donations       []statistics.Donation
	DonationTotal   money.Cents
	Tips            []Tip
	TipTotal        money.Cents
	Discounts       []statistics.Discount
	DiscountTotal   money.Cents

	business string
	branches string
	created  time.Time
}

// Row is the sums of one branch, rate or payment method, or of a combination. The others are nil.
type Row struct {
	BranchID      *int
	BranchName    *string
	TaxRate       *decimal.Decimal
	PaymentMethod *orders.PaymentMethod
	Sales         Amount
	Refunds       Amount
}

// Revenue is what is left of the sales.
func (r Row) Revenue() Amount {
	return Amount{Gross: r.Sales.Gross - r.Refunds.Gross, Net: r.Sales.Net - r.Refunds.Net}
}

// Amount is money with and without its tax.
type Amount struct {
	Gross money.Cents
	Net   money.Cents
}

// Tax is the difference.
func (a Amount) Tax() money.Cents { return a.Gross - a.Net }

// Report makes the report for a filter.
func (s *Service) Report(ctx context.Context, filter statistics.Filter) (*Report, error) {
	scope, err := s.statistics.Scope(ctx, filter)
	if err != nil {
		return nil, err
	}
	books, err := s.statistics.Books(ctx, scope)
	if err != nil {
		return nil, err
	}
	snapshot, err := s.catalog.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	names, covered, err := s.branchNames(ctx, scope)
	if err != nil {
		return nil, err
	}

	r := &Report{
		Period:          scope.Period,
		Currency:        snapshot.Settings.Currency,
		CompletedOrders: books.CompletedOrders,
		OpenOrders:      books.OpenOrders,
		business:        cmp.Or(snapshot.Settings.BusinessName, snapshot.Settings.ShopName),
		branches:        covered,
		created:         s.clock.Now().In(snapshot.Zone()),
	}
	r.addEntries(books.Entries, names)
	r.addDonations(books.Donations)
	r.addTips(books.Tips, names)
	r.addDiscounts(books.Discounts)
	return r, nil
}

// branchNames finds the names of the branches in a scope by id, and words which those are.
func (s *Service) branchNames(ctx context.Context, scope statistics.Scope) (map[int]string, string, error) {
	branches, err := s.db.Branch.Query().Select(branch.FieldName).Order(branch.ByName()).All(ctx)
	byID := map[int]string{}
	var names []string
	for _, b := range branches {
		if scope.Covers(b.ID) {
			byID[b.ID], names = b.Name, append(names, b.Name)
		}
	}
	if len(names) == len(branches) && len(names) > 1 {
		return byID, "Alle Filialen", err
	}
	return byID, strings.Join(names, ", "), err
}

func (r *Report) addEntries(entries []statistics.Entry, branchNames map[int]string) {
	for _, entry := range entries {
		name := branchNames[entry.BranchID]
		r.Total.add(entry)
		r.ByBranch = addTo(r.ByBranch, Row{BranchID: &entry.BranchID, BranchName: &name}, entry)
		r.ByTaxRate = addTo(r.ByTaxRate, Row{TaxRate: &entry.TaxRate}, entry)
		r.ByPaymentMethod = addTo(r.ByPaymentMethod, Row{PaymentMethod: &entry.PaymentMethod}, entry)
		combination := Row{
			BranchID: &entry.BranchID, BranchName: &name, TaxRate: &entry.TaxRate, PaymentMethod: &entry.PaymentMethod,
		}
		r.Rows = addTo(r.Rows, combination, entry)
	}
}

func (r *Row) add(entry statistics.Entry) {
	sum := &r.Sales
	if entry.IsRefund {
		sum = &r.Refunds
	}
	sum.Gross += entry.Gross
	sum.Net += entry.Net
}

// addTo adds an entry to the row that is about the same as an empty one, and keeps the rows sorted.
func addTo(rows []Row, empty Row, entry statistics.Entry) []Row {
	i, exists := slices.BinarySearchFunc(rows, empty, compareRows)
	if !exists {
		rows = slices.Insert(rows, i, empty)
	}
	rows[i].add(entry)
	return rows
}

func compareRows(a, b Row) (order int) {
	if a.BranchID != nil {
		order = cmp.Or(cmp.Compare(text.Fold(*a.BranchName), text.Fold(*b.BranchName)), cmp.Compare(*a.BranchID, *b.BranchID))
	}
	if a.PaymentMethod != nil {
		order = cmp.Or(order, cmp.Compare(a.PaymentMethod.Label(), b.PaymentMethod.Label()))
	}
	if a.TaxRate != nil {
		order = cmp.Or(order, a.TaxRate.Cmp(*b.TaxRate))
	}
	return order
}
