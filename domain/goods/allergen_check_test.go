package goods_test

import (
	"testing"

	. "theke/domain/domaintest"
	"theke/domain/goods"
)

func TestAllergenCheckVectors(t *testing.T) {
	type vector struct {
		Name               string
		Avoided, Allergens []goods.Allergen
		Parts              []goods.Part
		Verdict            goods.AllergenVerdict
	}
	for _, v := range Vectors[vector](t, "allergen_checks.json") {
		Equal(t, v.Name, goods.CheckAllergens(v.Avoided, v.Allergens, v.Parts), v.Verdict)
	}
}
