package goods

import (
	"io"
	"slices"

	"theke/domain/enum"
)

// AllergenVerdict is what a product means for somebody who avoids some allergens.
type AllergenVerdict string

// The verdicts.
const (
	AllergenFree            AllergenVerdict = "free"
	AllergenDependsOnChoice AllergenVerdict = "dependsOnChoice"
	AllergenUnknown         AllergenVerdict = "unknown"
	AllergenContained       AllergenVerdict = "contained"
)

// Values lists the spellings that the API shows. It leaves out a product that contains an allergen.
func (AllergenVerdict) Values() []string {
	return enum.Strings(AllergenFree, AllergenDependsOnChoice, AllergenUnknown)
}

// MarshalGQL writes the GraphQL enum value.
func (v AllergenVerdict) MarshalGQL(w io.Writer) { enum.Write(w, v) }

// UnmarshalGQL reads the GraphQL enum value.
func (v *AllergenVerdict) UnmarshalGQL(input any) error { return enum.Read(v, input) }

// CheckAllergens judges a product by its own allergens and those of its options. Nil means that
// nobody has entered them, which never passes for free. The storefront judges in the same way, and
// is tested against the same vectors.
func CheckAllergens(avoided, own []Allergen, parts []Part) AllergenVerdict {
	isAvoided := func(allergen Allergen) bool { return slices.Contains(avoided, allergen) }
	if slices.ContainsFunc(own, isAvoided) {
		return AllergenContained
	}
	verdict := AllergenFree
	for _, part := range parts {
		if !part.Type.HasOptions() {
			continue
		}
		left := slices.DeleteFunc(slices.Clone(part.Options), func(option Option) bool {
			return slices.ContainsFunc(option.Allergens, isAvoided)
		})
		switch {
		case len(left) < part.FewestChoices():
			return AllergenContained
		case len(left) < len(part.Options), slices.ContainsFunc(left, func(o Option) bool { return o.Allergens == nil }):
			verdict = AllergenDependsOnChoice
		}
	}
	if own == nil {
		return AllergenUnknown
	}
	return verdict
}
