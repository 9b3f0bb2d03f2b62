package assortment

import (
	"context"

	"github.com/99designs/gqlgen/graphql"

	"theke/domain/text"
	"theke/ent"
)

const (
	maxNameLength = 200
	copySuffix    = " (Kopie)"
)

// DuplicateProduct copies everything but the article number, which must stay unique.
func (s *Service) DuplicateProduct(ctx context.Context, id int) (copied *ent.Product, err error) {
	err = s.db.Write(ctx, func(ctx context.Context) error {
		p, err := s.db.Product.Get(ctx, id)
		if err != nil {
			return err
		}
		create := s.db.Product.Create().
			SetName(nameOfCopy(p.Name)).SetDescription(p.Description).
			SetImageIds(p.ImageIds).SetNillableCategoryID(p.CategoryID).
			SetType(p.Type).SetParts(p.Parts).SetIsStepByStep(p.IsStepByStep).SetComponents(p.Components).
			SetPrice(p.Price).SetBranchPrices(p.BranchPrices).SetIsPriceHidden(p.IsPriceHidden).
			SetPricingModel(p.PricingModel).SetCalculationModel(p.CalculationModel).
			SetTax(p.Tax).SetNillableTakeawayTax(p.TakeawayTax).SetNillableDineInTax(p.DineInTax).
			SetUnit(p.Unit).SetAlternativeUnits(p.AlternativeUnits).SetNillableQuantityStepSize(p.QuantityStepSize).
			SetNillableMinimumQuantity(p.MinimumQuantity).SetNillableMaximumQuantity(p.MaximumQuantity).
			SetNillableDefaultUnit(p.DefaultUnit).SetNillableDefaultQuantity(p.DefaultQuantity).
			SetNillableNetContent(p.NetContent).SetNillableNetContentUnit(p.NetContentUnit).
			SetIsEnabled(p.IsEnabled).SetSchedule(p.Schedule).SetIsVisibleWhenUnavailable(p.IsVisibleWhenUnavailable).
			SetIsLeadTimeEnabled(p.IsLeadTimeEnabled).SetLeadTimeType(p.LeadTimeType).SetLeadTimeValue(p.LeadTimeValue)
		if p.Allergens != nil {
			create.SetAllergens(p.Allergens)
		}
		copied, err = create.Save(ctx)
		return err
	})
	return copied, err
}

// DuplicateMenu leaves out the branches, where the copy would at once replace its original.
func (s *Service) DuplicateMenu(ctx context.Context, id int) (*ent.Menu, error) {
	original, err := s.db.Menu.Get(ctx, id)
	if err != nil {
		return nil, err
	}
	return s.db.Menu.CreateFrom(ctx, ent.MenuInput{
		Name:    graphql.OmittableOf(new(nameOfCopy(original.Name))),
		Catalog: graphql.OmittableOf(original.Catalog),
	})
}

func nameOfCopy(name string) string {
	return text.Truncate(name, maxNameLength-len(copySuffix)) + copySuffix
}
