package assortment

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"github.com/shopspring/decimal"

	"theke/domain/fault"
	"theke/domain/goods"
	"theke/domain/money"
	"theke/domain/pricing"
	"theke/ent"
	"theke/ent/logentry"
	"theke/ent/product"
	"theke/internal/records"
)

const maxListedChanges = 100

var errPricesMoved = fault.New(fault.Conflict,
	"Die Preise haben sich seit der Vorschau geändert. Bitte prüfen Sie die Vorschau noch einmal.")

// RepricingInput is a change to the prices of many products.
type RepricingInput struct {
	Filter               *ent.ProductFilter
	Type                 pricing.ChangeType
	Value                decimal.Decimal
	Rounding             pricing.Rounding
	IncludesOptions      bool
	IncludesBranchPrices bool
}

// Repricing is the effect of such a change.
type Repricing struct {
	// Checksum identifies the old and new prices, so that a repeated request changes nothing twice.
	Checksum string

	changes []*PriceChange
}

// PriceChange is one product's old and new price.
type PriceChange struct {
	ProductID           int
	Name                string
	Before, After       money.Cents
	ChangedOptions      int
	ChangedBranchPrices int

	parts        []goods.Part
	branchPrices []goods.BranchPrice
}

func (c *PriceChange) changesDetails() bool { return c.ChangedOptions > 0 || c.ChangedBranchPrices > 0 }

// Count is how many products change.
func (r *Repricing) Count() int { return len(r.changes) }

// Changes is the first few of them.
func (r *Repricing) Changes() []*PriceChange {
	return r.changes[:min(len(r.changes), maxListedChanges)]
}

// PreviewPrices works out a change without storing it.
func (s *Service) PreviewPrices(ctx context.Context, in RepricingInput) (*Repricing, error) {
	products, err := s.db.Product.Query().Matching(in.Filter).Order(product.BySearch(), product.ByID()).
		Select(product.FieldName, product.FieldPrice, product.FieldBranchPrices, product.FieldParts, product.FieldRevision).
		All(ctx)
	if err != nil {
		return nil, err
	}
	repricing, checksum := &Repricing{}, sha256.New()
	for _, p := range products {
		change, err := in.applyTo(p)
		if err != nil {
			return nil, fault.Invalidf("„%s“: %s", p.Name, err).At("value")
		}
		if change.After != change.Before || change.changesDetails() {
			repricing.changes = append(repricing.changes, change)
			_, _ = fmt.Fprintln(checksum, p.ID, p.Revision, change.After, change.ChangedOptions, change.branchPrices)
		}
	}
	repricing.Checksum = hex.EncodeToString(checksum.Sum(nil))
	return repricing, nil
}

func (in RepricingInput) applyTo(p *ent.Product) (*PriceChange, error) {
	rule := pricing.Change{Type: in.Type, Value: in.Value, Rounding: in.Rounding}
	after, err := rule.Apply(p.Price)
	change := &PriceChange{
		ProductID: p.ID, Name: p.Name, Before: p.Price, After: after, parts: p.Parts, branchPrices: p.BranchPrices,
	}
	// One new price for all branches would wipe out the differences between them.
	if err == nil && in.IncludesBranchPrices && in.Type != pricing.ToFixed {
		err = change.repriceBranches(rule)
	}
	if err == nil && in.IncludesOptions && in.Type == pricing.ByPercent {
		rule.Rounding = pricing.ToCent
		err = change.repriceOptions(rule)
	}
	return change, err
}

func (c *PriceChange) repriceBranches(rule pricing.Change) error {
	for i, entry := range c.branchPrices {
		price, err := rule.Apply(entry.Price)
		if err != nil {
			return fault.Invalidf("Bei einem Filialpreis: %s", err)
		}
		if price != entry.Price {
			c.branchPrices[i].Price = price
			c.ChangedBranchPrices++
		}
	}
	return nil
}

func (c *PriceChange) repriceOptions(rule pricing.Change) error {
	for _, part := range c.parts {
		for i, option := range part.Options {
			if option.Value == nil {
				continue
			}
			value, err := rule.Apply(*option.Value)
			if err != nil {
				return err
			}
			if value != *option.Value {
				part.Options[i].Value = &value
				c.ChangedOptions++
			}
		}
	}
	return nil
}

// Reprice stores a change in one transaction. Given a preview's checksum, it does only what that
// preview showed.
func (s *Service) Reprice(ctx context.Context, in RepricingInput, checksum *string) (repricing *Repricing, err error) {
	err = s.db.Write(ctx, func(ctx context.Context) error {
		if err := s.db.Lock(ctx, LockName); err != nil {
			return err
		}
		repricing, err = s.PreviewPrices(ctx, in)
		switch {
		case err != nil:
			return err
		case checksum != nil && *checksum != repricing.Checksum:
			return errPricesMoved
		case repricing.Count() == 0:
			return nil
		}
		if err := s.storePrices(ctx, repricing.changes); err != nil {
			return err
		}
		return records.Log(ctx, s.db, s.db.LogEntry.Create().
			SetType(logentry.TypeUpdated).SetEntity("Product").SetChangedFields([]string{"price"}).
			SetMessage(fmt.Sprintf("Preise gesammelt geändert (Produkte: %d)", repricing.Count())))
	})
	return repricing, err
}

// storePrices needs one statement for each new price, since many products cost the same.
func (s *Service) storePrices(ctx context.Context, changes []*PriceChange) error {
	idsByPrice := map[money.Cents][]int{}
	for _, change := range changes {
		idsByPrice[change.After] = append(idsByPrice[change.After], change.ProductID)
		if !change.changesDetails() {
			continue
		}
		update := s.db.Product.Update().Where(product.ID(change.ProductID))
		if err := update.SetParts(change.parts).SetBranchPrices(change.branchPrices).Exec(ctx); err != nil {
			return err
		}
	}
	for price, ids := range idsByPrice {
		if err := s.db.Product.Update().Where(product.IDIn(ids...)).SetPrice(price).Exec(ctx); err != nil {
			return err
		}
	}
	return nil
}
