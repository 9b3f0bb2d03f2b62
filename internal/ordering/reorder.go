package ordering

import (
	"context"
	"errors"
	"slices"
	"time"

	"theke/domain/fault"
	"theke/domain/goods"
	"theke/ent"
	"theke/internal/catalog"
)

var (
	errNoLongerOffered = fault.New(fault.NotAvailable, "Wird nicht mehr angeboten.")
	errNotAvailableNow = fault.New(fault.NotAvailable, "Derzeit ausverkauft oder nicht verfügbar.")
	errNeedsFilesAgain = fault.New(fault.Required, "Bitte wählen Sie das Produkt neu und laden Sie Ihre Datei erneut hoch.")
)

// Reorder is an earlier order, carried over to the branch's menu of today.
type Reorder struct {
	// Branch is nil once it is no longer public.
	Branch    *catalog.Branch
	Lines     []*ReorderLine
	Omissions []*Omission
}

// ReorderLine is a line that can be ordered again, at today's price.
type ReorderLine struct {
	goods.Line

	Product          *catalog.ProductView
	IsAmountAdjusted bool
}

// Omission is a line that cannot be ordered again as it was.
type Omission struct {
	Name   string
	Reason string
}

// Reorder works out what of an order can be had again, now or at an appointment. It stores nothing.
func (s *Service) Reorder(ctx context.Context, link Link, appointment *time.Time) (*Reorder, error) {
	earlier, err := s.Open(ctx, link)
	if err != nil {
		return nil, err
	}
	items, itemsErr := s.itemsOf(asCustomer(ctx), earlier.ID)
	snapshot, err := s.catalog.Snapshot(ctx)
	if err := errors.Join(itemsErr, err); err != nil {
		return nil, err
	}

	reorder := &Reorder{Branch: snapshot.BranchByID(earlier.BranchID)}
	shelf := newShelf(reorder.Branch, s.clock.Now(), appointment)
	for _, item := range items {
		line, err := shelf.repeat(item)
		if failures, isRefused := fault.From(err); isRefused {
			reorder.Omissions = append(reorder.Omissions, &Omission{Name: item.Name, Reason: failures[0].Message})
			continue
		}
		if err != nil {
			return nil, err
		}
		reorder.Lines = append(reorder.Lines, line)
	}
	return reorder, nil
}

// shelf is what a branch sells, and what of that is available.
type shelf struct {
	menu *catalog.Menu
	view *catalog.MenuView
}

func newShelf(branch *catalog.Branch, now time.Time, appointment *time.Time) shelf {
	if branch == nil {
		return shelf{}
	}
	if appointment == nil {
		appointment = &now
	}
	return shelf{menu: branch.ActiveMenu(now), view: branch.MenuAt(now, *appointment)}
}

func (s shelf) repeat(item *ent.OrderItem) (*ReorderLine, error) {
	if s.menu.Listing(item.ProductID) == nil {
		return nil, errNoLongerOffered
	}
	product := s.view.AvailableProduct(item.ProductID)
	if product == nil {
		return nil, errNotAvailableNow
	}
	answers, err := answersFor(product, item.Parts)
	if err != nil {
		return nil, err
	}

	terms := product.Terms()
	unit, isSold := terms.Units.Find(item.Unit)
	if !isSold {
		return nil, fault.Invalidf("Wird nicht mehr in der Einheit „%s“ verkauft.", item.Unit.Label())
	}
	amount := item.Amount
	// The API also takes grams of what is sold by the kilogram, but the menu offers only listed units.
	if !slices.ContainsFunc(terms.Units, func(listed goods.SalesUnit) bool { return listed.Unit == unit.Unit }) {
		amount, unit = amount.Mul(unit.Ratio), terms.Units[0]
	}
	line, err := terms.Line(goods.Selection{Amount: unit.Snap(amount), Unit: unit.Unit, Answers: answers})
	if err != nil {
		return nil, err
	}
	return &ReorderLine{Line: line, Product: product, IsAmountAdjusted: !line.Amount.Equal(amount)}, nil
}

// answersFor gives each earlier answer to the first free part of that name, since parts may have moved.
func answersFor(product *catalog.ProductView, choices []goods.Choice) ([]goods.Answer, error) {
	answers := make([]goods.Answer, len(product.Parts))
	free := slices.Clone(product.Parts)
	for _, choice := range choices {
		place := slices.IndexFunc(free, func(part goods.Part) bool {
			return part.Name == choice.Name && part.Type.HasOptions() == choice.Type.HasOptions()
		})
		soldOut := slices.IndexFunc(choice.Values, func(option string) bool {
			return slices.Contains(product.SoldOutOptions, goods.OptionName{Part: choice.Name, Option: option})
		})
		switch {
		case len(choice.Uploads) > 0:
			// A file belongs to one order, and goes when that is erased.
			return nil, errNeedsFilesAgain
		case soldOut >= 0:
			return nil, fault.New(fault.NotAvailable, "„%s“ ist ausverkauft.", choice.Values[soldOut])
		case place >= 0:
			answers[place], free[place] = choice.Answer, goods.Part{}
		case len(choice.Values) > 0:
			return nil, fault.Invalidf("Die Angabe „%s“ gibt es nicht mehr.", choice.Name)
		}
	}
	return answers, nil
}
