package exact_test

import (
	"math/big"
	"testing"

	"github.com/stretchr/testify/require"

	"theke/domain/domaintest"
	"theke/domain/exact"
)

// What is accepted is the very number that was written, is bounded, and reads back as itself.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{"4.9", "-.5", "+1.", "1e3", "0e999", "1e-7", "999999999999.999999", "1e12", "0x10", ""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, written string) {
		number, err := exact.Parse(written)
		if domaintest.IsRefusal(t, err) {
			return
		}
		fraction, isNumber := new(big.Rat).SetString(written)
		require.True(t, isNumber)
		require.Zero(t, fraction.Cmp(number.Rat()), number)
		require.LessOrEqual(t, len(number.String()), len("-999999999999.")+exact.Places)

		again, err := exact.Parse(number.String())
		require.NoError(t, err)
		require.True(t, number.Equal(again), again)
	})
}
