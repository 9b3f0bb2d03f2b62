// Package exact reads and writes decimal numbers without ever passing through a binary float.
package exact

import (
	"encoding/json"
	"regexp"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"

	"theke/domain/fault"
)

// Places is the most decimal places that an amount, ratio or rate may have.
const Places = 6

var (
	// The exponent is short because arithmetic on 1e999999999 would not end.
	syntax  = regexp.MustCompile(`^[+-]?(\d{1,40}(\.\d{0,40})?|\.\d{1,40})([eE][+-]?\d{1,3})?$`)
	largest = decimal.New(1, 12)

	errSyntax = fault.Invalidf("Dieser Wert ist keine gültige Zahl.")
	errHuge   = fault.Invalidf("Dieser Wert ist zu groß.")
)

// Parse reads a number such as "4.9".
func Parse(text string) (decimal.Decimal, error) {
	if !syntax.MatchString(text) {
		return decimal.Zero, errSyntax
	}
	number, err := decimal.NewFromString(text)
	switch {
	case err != nil:
		return decimal.Zero, errSyntax
	case number.Abs().GreaterThanOrEqual(largest):
		return decimal.Zero, errHuge
	case !number.Equal(number.Truncate(Places)):
		return decimal.Zero, fault.Invalidf("Dieser Wert darf höchstens %d Nachkommastellen haben.", Places)
	}
	return number, nil
}

// FromInput reads a GraphQL value: a string, or a number in whichever form it was decoded.
func FromInput(input any) (decimal.Decimal, error) {
	switch value := input.(type) {
	case string:
		return Parse(value)
	case json.Number:
		return Parse(value.String())
	case int64:
		return Parse(strconv.FormatInt(value, 10))
	case int:
		return Parse(strconv.Itoa(value))
	case float64:
		// A literal in the query text. Its shortest form is the digits that were written.
		return Parse(strconv.FormatFloat(value, 'g', -1, 64))
	}
	return decimal.Zero, errSyntax
}

// German formats a number with a decimal comma and no trailing zeros.
func German(number decimal.Decimal) string {
	return strings.Replace(number.String(), ".", ",", 1)
}
