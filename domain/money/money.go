// Package money counts in whole cents. Round is the only place where a fraction of one is lost.
package money

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"

	"theke/domain/exact"
	"theke/domain/fault"
)

// Cents is an amount of the shop's currency.
type Cents int64

// Max bounds every price and line, which keeps all sums far from overflowing.
const Max Cents = 10_000_000_00

var errFraction = fault.Invalidf("Ein Betrag darf höchstens zwei Nachkommastellen haben.")

// Round turns an amount of the currency into cents, rounding half up.
func Round(amount decimal.Decimal) Cents { return Cents(amount.Shift(2).Round(0).IntPart()) }

// FromDecimal accepts an amount of the currency only if it is whole cents.
func FromDecimal(amount decimal.Decimal) (Cents, error) {
	if !amount.Equal(amount.Truncate(2)) {
		return 0, errFraction
	}
	return Round(amount), nil
}

// Decimal is the amount in whole units of the currency.
func (c Cents) Decimal() decimal.Decimal { return decimal.New(int64(c), -2) }

// Share is c × part / whole, rounded half up.
func (c Cents) Share(part, whole decimal.Decimal) Cents {
	return Round(c.Decimal().Mul(part).DivRound(whole, 2))
}

// CheckPrice refuses an amount that is negative or beyond Max.
func CheckPrice(c Cents) error {
	switch {
	case c < 0:
		return fault.ErrNegative
	case c > Max:
		return fault.Invalidf("Dieser Betrag ist zu groß.")
	}
	return nil
}

// String formats the amount for programs, as in "1234.50".
func (c Cents) String() string {
	if c < 0 {
		return "-" + (-c).String()
	}
	return fmt.Sprintf("%d.%02d", int64(c/100), int64(c%100))
}

// Cell formats the amount for a German spreadsheet, as in "1234,50".
func (c Cents) Cell() string { return strings.Replace(c.String(), ".", ",", 1) }

// German formats the amount without a currency, as in "1.234,50".
func (c Cents) German() string {
	if c < 0 {
		return "-" + (-c).German()
	}
	whole, fraction, _ := strings.Cut(c.String(), ".")
	for i := len(whole) - 3; i > 0; i -= 3 {
		whole = whole[:i] + "." + whole[i:]
	}
	return whole + "," + fraction
}

// Format shows the amount to people, as in "1.234,50 €".
func (c Cents) Format(currency string) string {
	if currency == "EUR" {
		currency = "€"
	}
	return c.German() + " " + currency
}

// MarshalGQL writes the scalar Decimal.
func (c Cents) MarshalGQL(w io.Writer) { _, _ = io.WriteString(w, strconv.Quote(c.String())) }

// UnmarshalGQL reads the scalar Decimal.
func (c *Cents) UnmarshalGQL(input any) error {
	// Null gets here only from an optional field, such as a tip, whose absence means zero.
	if input == nil {
		*c = 0
		return nil
	}
	amount, err := exact.FromInput(input)
	if err != nil {
		return err
	}
	*c, err = FromDecimal(amount)
	return err
}
