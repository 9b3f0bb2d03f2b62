package pricing_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"theke/domain/domaintest"
	"theke/domain/pricing"
)

// Whatever a customer types, two areas that were accepted together never both claim it.
func FuzzZipCodes(f *testing.F) {
	f.Add("1010-1090,12*", "1100,8*", "A-1070")
	f.Add("10*", "10115-10999", "D 10115")
	f.Add("1070*", "1070", "1070")
	f.Add("1090-1010", "*", "Wien")
	f.Fuzz(func(t *testing.T, first, second, typed string) {
		areas := areasListing(strings.Split(first, ","), strings.Split(second, ","))
		if domaintest.IsRefusal(t, pricing.ValidateAreas(areas)) {
			return
		}
		zipCode := pricing.ReadZipCode(typed)
		require.Contains(t, typed, zipCode)
		require.Equal(t, zipCode, pricing.ReadZipCode(zipCode))
		require.False(t, areas[0].Covers(zipCode) && areas[1].Covers(zipCode))
		require.False(t, zipCode == "" && areas[0].Covers(zipCode), "what is no postcode lies in no area")
	})
}
