package ordering

import (
	"context"
	"slices"
	"time"

	"github.com/shopspring/decimal"

	"theke/domain/fault"
	"theke/domain/goods"
	"theke/domain/money"
	"theke/domain/orders"
	"theke/domain/pricing"
	"theke/domain/units"
	"theke/internal/catalog"
)

var (
	errUnknownBranch = fault.Invalidf("Diese Filiale gibt es nicht.").At("branch")
	errNotOnMenu     = fault.New(fault.NotAvailable, "Dieses Produkt wird hier nicht (mehr) angeboten.").At("productId")
	errTooManyLines  = fault.Invalidf("Eine Bestellung darf höchstens %d Positionen haben.", orders.MaxLines).At("items")
)

// Cart is what a customer wants, and how and when.
type Cart struct {
	Branch       string
	Type         orders.Type
	DeliveryArea string
	Appointment  *time.Time
	Items        []Item

	// Destination is the postcode that a delivery goes to. An order takes it from its address.
	Destination      string `json:"-"`
	destinationField string

	CouponCode string
	Tip        money.Cents
}

// Item is one line of a cart.
type Item struct {
	ProductID int
	Amount    decimal.Decimal
	Unit      units.Unit
	Parts     []*goods.Answer
}

func (i Item) selection() goods.Selection {
	answers := make([]goods.Answer, len(i.Parts))
	for n, answer := range i.Parts {
		if answer != nil {
			answers[n] = *answer
		}
	}
	return goods.Selection{Amount: i.Amount, Unit: i.Unit, Answers: answers}
}

// Quote is a priced cart, with everything about it that placing the order would refuse.
type Quote struct {
	Lines                  []*QuoteLine
	Pricing                pricing.Totals
	ItemCount              int
	AlternativeBranches    []*catalog.Branch
	MinimumOrderValue      *money.Cents
	MissingForMinimum      *money.Cents
	FreeFromOrderValue     *money.Cents
	MissingForFreeDelivery *money.Cents
	SubmitAction           *orders.Submit
	IsAppointmentRequired  bool
	PaymentMethods         []orders.PaymentMethod
	Errors                 []*fault.Error

	branch       *catalog.Branch
	requirements orders.Requirements
	area         *pricing.DeliveryArea

	bill           pricing.Bill
	couponID       int
	isRestTooSmall bool
}

// QuoteLine is one priced line. A line that is merely unavailable keeps its price.
type QuoteLine struct {
	goods.Line

	Errors []*fault.Error

	listing *catalog.Listing
	weights []pricing.TaxWeight
}

// Quote prices a cart from the catalogue in memory.
func (s *Service) Quote(ctx context.Context, cart Cart) (*Quote, error) {
	snapshot, err := s.catalog.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	return s.quote(ctx, snapshot, cart)
}

func newQuote(snapshot *catalog.Snapshot, cart Cart, now time.Time) (*Quote, error) {
	branch := snapshot.Branch(cart.Branch)
	switch {
	case branch == nil:
		return nil, errUnknownBranch
	case len(cart.Items) > orders.MaxLines:
		return nil, errTooManyLines
	}

	q := &Quote{branch: branch}
	var isOffered bool
	if q.requirements, isOffered = branch.Requirements(cart.Type); !isOffered {
		q.refuse("type", fault.Invalidf("Die Bestellart „%s“ wird hier nicht angeboten.", cart.Type.Label()))
	}
	q.chooseArea(snapshot, cart)
	q.priceLines(cart, branch.ActiveMenu(now))
	q.checkTiming(cart, now)
	q.addUp(snapshot.Settings.Currency)
	q.offerPaymentMethods()
	if !isOffered {
		q.SubmitAction = nil
	}
	return q, nil
}

func (q *Quote) refuse(field string, err error) { (*fault.List)(&q.Errors).Add(field, err) }

func (q *Quote) refuseLine(i int, err error) {
	(*fault.List)(&q.Lines[i].Errors).Add(fault.Index("items", i), err)
	q.refuse(fault.Index("items", i), err)
}

func (q *Quote) priceLines(cart Cart, menu *catalog.Menu) {
	if len(cart.Items) == 0 {
		q.refuse("items", fault.New(fault.Required, "Keine Produkte im Warenkorb!"))
	}
	for i, item := range cart.Items {
		line := &QuoteLine{Line: goods.Line{CalculationModel: goods.Fixed}, listing: menu.Listing(item.ProductID)}
		q.Lines = append(q.Lines, line)
		if line.listing == nil {
			q.refuseLine(i, errNotOnMenu)
			continue
		}
		priced, err := line.listing.Terms().Line(item.selection())
		if err != nil {
			q.refuseLine(i, naming(line.listing.Name, err))
			continue
		}
		line.Line, line.weights = priced, line.listing.TaxWeights(cart.Type)
		q.ItemCount += priced.Unit.Count(priced.Amount)
	}
}

// naming puts the product's name before each message, since a cart has many lines.
func naming(product string, err error) error {
	failures, _ := fault.From(err)
	named := make(fault.List, len(failures))
	for i, failure := range failures {
		named[i] = fault.New(failure.Code, "%s: %s", product, failure.Message).At(failure.Field)
	}
	return named
}

func (q *Quote) addUp(currency string) {
	var lines []pricing.Line
	for _, line := range q.Lines {
		if line.weights != nil {
			isApproximate := line.CalculationModel != goods.Fixed
			lines = append(lines, pricing.Line{Gross: line.Gross, Weights: line.weights, IsApproximate: isApproximate})
		}
	}
	q.bill = pricing.Bill{Lines: lines, Area: q.area}
	q.Pricing = q.bill.Total()
	if q.area == nil {
		return
	}

	q.MinimumOrderValue, q.MissingForMinimum = q.area.Minimum(), q.area.MissingForMinimum(q.Pricing.Gross)
	q.FreeFromOrderValue, q.MissingForFreeDelivery = q.area.FreeFrom(), q.area.MissingForFreeDelivery(q.Pricing.Gross)
	if q.MissingForMinimum != nil && len(lines) == len(q.Lines) {
		q.refuse("deliveryArea", fault.New(fault.BelowMinimum,
			"Sie haben den Mindestbestellwert in Höhe von %s leider noch nicht erreicht.", q.MinimumOrderValue.Format(currency)))
	}
}

// offerPaymentMethods keeps online payment from orders whose total is not known yet, or too small.
func (q *Quote) offerPaymentMethods() {
	q.PaymentMethods = q.branch.PaymentMethods
	if q.Pricing.IsProvisional || q.branch.IsQuotationRequired {
		q.PaymentMethods = slices.DeleteFunc(slices.Clone(q.PaymentMethods), orders.PaymentMethod.IsOnline)
	}
	q.PaymentMethods = slices.DeleteFunc(slices.Clone(q.PaymentMethods), func(method orders.PaymentMethod) bool {
		return q.Pricing.Payable() < method.Minimum()
	})
	// Asking for a quotation costs nothing, so it must not fail for want of a way to pay.
	if len(q.PaymentMethods) == 0 && q.branch.IsQuotationRequired {
		q.PaymentMethods = []orders.PaymentMethod{orders.Cash}
	}
}
