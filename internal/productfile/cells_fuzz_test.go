package productfile

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"theke/domain/domaintest"
	"theke/domain/money"
	"theke/domain/units"
)

// A cell is refused with a reason, or understood as something that the export writes back readably.
func FuzzCells(f *testing.F) {
	for _, seed := range []string{
		"3,20", "€ 1.234,50", "CHF 1'200.–", "1.290", "1,5E+3", "0,5 %", "0.1", "-0", "pro kg", "Stk.", "m²", "Ja.",
		"A, C und Milch", "keine", "250 g", "0,75l", "1 000,5 ml", "",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, cell string) {
		readsBack(t, cell, parsePrice, money.Cents.Cell)
		readsBack(t, cell, parseRate, formatRate)
		readsBack(t, cell, parseUnit, units.Unit.Label)
		readsBack(t, cell, parseFlag, formatFlag)
		readsBack(t, cell, parseAllergens, formatAllergens)
		readsBack(t, cell, netContentOf, func(content string) string { return content })
	})
}

func readsBack[T any](t *testing.T, cell string, parse func(string) (T, error), format func(T) string) {
	t.Helper()
	value, err := parse(cell)
	if domaintest.IsRefusal(t, err) {
		return
	}
	again, err := parse(format(value))
	require.NoError(t, err)
	require.Equal(t, fmt.Sprint(value), fmt.Sprint(again))
}

func netContentOf(cell string) (string, error) {
	it := item{}
	err := parseNetContent(&it, cell)
	return netContentCodec.format(&it), err
}
