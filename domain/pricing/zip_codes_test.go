package pricing_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	. "theke/domain/domaintest"
	"theke/domain/pricing"
)

func areasListing(lists ...[]string) (areas []pricing.DeliveryArea) {
	for i, list := range lists {
		areas = append(areas, pricing.DeliveryArea{Area: fmt.Sprint("Zone ", i), ZipCodes: list})
	}
	return areas
}

func TestZipCodes(t *testing.T) {
	type vector struct {
		List        []string
		Typed, Read string
		IsCovered   bool
	}
	for _, v := range Vectors[vector](t, "zip_codes.json") {
		Equal(t, v.Typed, pricing.ReadZipCode(v.Typed), v.Read)
		Equal(t, fmt.Sprint(v.Typed, " in ", v.List), areasListing(v.List)[0].Covers(v.Read), v.IsCovered)
	}
}

func TestMalformedZipCodes(t *testing.T) {
	for _, entry := range []string{"", "107", "107000", "Wien", "*", "1*0", "1090-1010", "1010-10115", "1010-"} {
		Refused(t, pricing.ValidateAreas(areasListing([]string{"8010", entry})), "0.zipCodes")
	}
}

func TestAreasAreRefusedExactlyWhenTheyShareAZipCode(t *testing.T) {
	entry := rapid.Custom(func(t *rapid.T) string {
		first := rapid.IntRange(1000, 1089).Draw(t, "first")
		last := first + rapid.IntRange(0, 10).Draw(t, "length")
		forms := []string{fmt.Sprint(first), fmt.Sprint(first, "-", last), fmt.Sprint(first/10, "*")}
		return rapid.SampledFrom(forms).Draw(t, "form")
	})
	Property(t, func(t *rapid.T) {
		areas := areasListing(rapid.SliceOfN(rapid.SliceOfN(entry, 0, 3), 1, 3).Draw(t, "lists")...)
		isShared := false
		for zipCode := 1000; zipCode < 1100; zipCode++ {
			count := 0
			for _, area := range areas {
				if area.Covers(fmt.Sprint(zipCode)) {
					count++
				}
			}
			isShared = isShared || count > 1
		}
		Equal(t, "refused", pricing.ValidateAreas(areas) != nil, isShared)
	})
}
