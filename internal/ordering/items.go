package ordering

import (
	"context"

	"theke/domain/fault"
	"theke/domain/goods"
	"theke/domain/orders"
	"theke/domain/pricing"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/orderitem"
)

var (
	errNoSuchItem = fault.New(fault.NotFound, "Diese Position gibt es in der Bestellung nicht.")
	errUnpriced   = fault.New(fault.Conflict,
		"Bei mindestens einer Position fehlt noch der Preis. Bitte tragen Sie ihn zuerst in der Bestellung ein.")
)

// itemEdit writes an order's lines and says what it did. An empty detail means that it did nothing.
type itemEdit func(ctx context.Context, current *ent.Order, items []*ent.OrderItem) (detail string, err error)

// UpdateItem changes, weighs or prices the line at an index.
func (s *Service) UpdateItem(ctx context.Context, id int, revision *int, index int, changes ItemChanges) (*ent.Order, error) {
	return s.changeItems(ctx, id, revision, func(ctx context.Context, current *ent.Order, items []*ent.OrderItem) (string, error) {
		if index < 0 || index >= len(items) {
			return "", errNoSuchItem
		}
		item := items[index]
		line, terms, err := changes.apply(item)
		if err != nil {
			return "", err
		}
		if err := s.claimUploads(ctx, id, line.Choices); err != nil {
			return "", err
		}
		detail := describeChange(item, line, current.Currency)
		if detail == "" {
			return "", nil
		}
		return detail, s.db.OrderItem.UpdateOneID(item.ID).
			SetAmount(line.Amount).
			SetUnit(line.Unit).
			SetParts(line.Choices).
			SetTerms(terms).
			SetNillableUnitPrice(line.UnitPrice).
			SetNillableGross(line.Gross).
			SetCalculationModel(line.CalculationModel).
			Exec(ctx)
	})
}

// AddItem adds a line from the branch's active menu, whatever its schedule and lead time.
func (s *Service) AddItem(ctx context.Context, id int, revision *int, added Item) (*ent.Order, error) {
	snapshot, err := s.catalog.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	return s.changeItems(ctx, id, revision, func(ctx context.Context, current *ent.Order, items []*ent.OrderItem) (string, error) {
		line := &QuoteLine{}
		if branch := snapshot.BranchByID(current.BranchID); branch != nil {
			line.listing = branch.ActiveMenu(s.clock.Now()).Listing(added.ProductID)
		}
		switch {
		case line.listing == nil:
			return "", errNotOnMenu
		case len(items) >= orders.MaxLines:
			return "", errTooManyLines
		}
		priced, err := line.listing.Terms().Line(added.selection())
		if err != nil {
			return "", err
		}
		line.Line, line.weights = priced, line.listing.TaxWeights(current.Type)
		if err := s.claimUploads(ctx, id, line.Choices); err != nil {
			return "", err
		}
		create := s.db.OrderItem.Create().SetOrderID(id).SetPosition(len(items))
		line.fill(create)
		return "Hinzugefügt: " + line.Unit.Text(line.Amount) + " " + line.listing.Name, create.Exec(ctx)
	})
}

// RemoveItem removes the line at an index. Those after it move up.
func (s *Service) RemoveItem(ctx context.Context, id int, revision *int, index int) (*ent.Order, error) {
	return s.changeItems(ctx, id, revision, func(ctx context.Context, _ *ent.Order, items []*ent.OrderItem) (string, error) {
		switch {
		case index < 0 || index >= len(items):
			return "", errNoSuchItem
		case len(items) == 1:
			return "", fault.New(fault.Conflict,
				"Die letzte Position kann nicht entfernt werden. Bitte stornieren Sie stattdessen die Bestellung.")
		}
		item := items[index]
		if err := s.db.OrderItem.DeleteOneID(item.ID).Exec(ctx); err != nil {
			return "", err
		}
		later := s.db.OrderItem.Update().Where(orderitem.OrderID(id), orderitem.PositionGT(item.Position))
		return "Entfernt: " + item.Unit.Text(item.Amount) + " " + item.Name, later.AddPosition(-1).Exec(ctx)
	})
}

// changeItems edits an order's lines, and lets its sums, fee, discount and taxes follow.
func (s *Service) changeItems(ctx context.Context, id int, revision *int, edit itemEdit) (*ent.Order, error) {
	return s.changeRevision(ctx, id, revision, func(ctx context.Context, current *ent.Order, update *ent.OrderUpdateOne) (*Event, error) {
		if !current.AreItemsEditable() {
			return nil, fault.New(fault.Conflict,
				"Im Status „%s“ können die Positionen nicht geändert werden.", current.State.Label())
		}
		ctx = viewer.Unrestricted(ctx)
		items, err := s.itemsOf(ctx, id)
		if err != nil {
			return nil, err
		}
		detail, err := edit(ctx, current, items)
		if detail == "" || err != nil {
			return nil, err
		}
		if items, err = s.itemsOf(ctx, id); err != nil {
			return nil, err
		}

		totals := totalsOf(current, items)
		update.SetPricing(totals).SetTotalGross(totals.TotalGross)
		detail += "; Summe " + totals.TotalText(current.Currency) + withdrawOffer(current, update)
		return &Event{Type: orders.EventEdited, Detail: detail, ChangesItems: true}, nil
	})
}

func (s *Service) itemsOf(ctx context.Context, orderID int) ([]*ent.OrderItem, error) {
	return s.db.OrderItem.Query().Where(orderitem.OrderID(orderID)).Order(orderitem.ByPosition()).All(ctx)
}

func (s *Service) claimUploads(ctx context.Context, orderID int, choices []goods.Choice) error {
	ids, err := s.checkUploads(ctx, choices)
	if err != nil {
		return err
	}
	return s.attachUploads(ctx, orderID, ids)
}

// totalsOf prices by the order's own copies of its area and coupon.
func totalsOf(o *ent.Order, items []*ent.OrderItem) pricing.Totals {
	lines := make([]pricing.Line, len(items))
	for i, item := range items {
		lines[i] = pricing.Line{Gross: item.Gross, Weights: item.TaxWeights, IsApproximate: item.CalculationModel != goods.Fixed}
	}
	return pricing.Bill{Lines: lines, Area: o.DeliveryArea, Coupon: o.Coupon, Tip: o.Pricing.Tip}.Total()
}
