package units

import (
	"github.com/shopspring/decimal"

	"theke/domain/exact"
)

var plurals = map[Unit]string{Serving: "Portionen", Person: "Personen", Package: "Packungen"}

// Text is an amount as it stands before a product's name: "2 ×", "575 g" or "3 Portionen".
func (u Unit) Text(amount decimal.Decimal) string {
	word := u.Label()
	if u == Piece {
		word = "×"
	} else if plural, hasOne := plurals[u]; hasOne && !amount.Equal(decimal.NewFromInt(1)) {
		word = plural
	}
	return exact.German(amount) + " " + word
}
