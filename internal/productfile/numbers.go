package productfile

import (
	"regexp"
	"strings"

	"github.com/shopspring/decimal"

	"theke/domain/exact"
	"theke/domain/fault"
	"theke/domain/money"
	"theke/domain/pricing"
	"theke/domain/text"
	"theke/ent/product"
)

var (
	currencySign = regexp.MustCompile(`(?i)^(€|euro?|chf|s?fr\.?)|(€|euro?|chf|s?fr\.?)$`)
	noCents      = regexp.MustCompile(`[.,][-–—]+$`)
	// A single mark before three digits may group thousands or begin the decimals.
	oneGroup   = regexp.MustCompile(`^[1-9]\d{0,2}[.,]\d{3}$`)
	ungrouped  = regexp.MustCompile(`^[-+]?\d*[.,]?\d+([eE][-+]?\d+)?$`)
	grouped    = regexp.MustCompile(`^([-+]?[1-9]\d{0,2}(?:(?:\.\d{3})+|(?:,\d{3})+|(?:['’ ]\d{3})+))(?:([.,])(\d+))?$`)
	groupMarks = strings.NewReplacer(".", "", ",", "", "'", "", "’", "", " ", "")
	shortened  = regexp.MustCompile(`^\d[.,]\d+E\+\d+$`)
)

// parseNumber reads German, Swiss and English notation. Cell is the whole cell, for messages.
func parseNumber(digits, cell string) (decimal.Decimal, error) {
	digits = text.OneLine(digits)
	if ungrouped.MatchString(digits) {
		return exact.Parse(strings.Replace(digits, ",", ".", 1))
	}
	parts := grouped.FindStringSubmatch(digits)
	if parts == nil || (parts[2] != "" && strings.Contains(parts[1], parts[2])) {
		return decimal.Zero, fault.Invalidf("„%.40s“ ist keine Zahl.", cell)
	}
	return exact.Parse(groupMarks.Replace(parts[1]) + "." + parts[3])
}

func ambiguous(digits string) error {
	asFraction, _ := parseNumber(digits, digits)
	return fault.Invalidf("„%s“ ist nicht eindeutig: Es kann %s oder %s bedeuten. Bitte schreiben Sie eines von beiden.",
		digits, groupMarks.Replace(digits), exact.German(asFraction))
}

func parsePrice(cell string) (money.Cents, error) {
	digits := noCents.ReplaceAllString(strings.TrimSpace(currencySign.ReplaceAllString(cell, "")), ",00")
	if oneGroup.MatchString(digits) && strings.HasSuffix(digits, "0") {
		return 0, ambiguous(digits)
	}
	number, err := parseNumber(digits, cell)
	if err != nil {
		return 0, err
	}
	price, err := money.FromDecimal(number)
	if err != nil {
		return 0, fault.Invalidf("„%.40s“ hat mehr als zwei Nachkommastellen. Tausender schreiben Sie so: 1.234,00.", cell)
	}
	return price, money.CheckPrice(price)
}

func parseRate(cell string) (decimal.Decimal, error) {
	digits, hasSign := strings.CutSuffix(cell, "%")
	rate, err := parseNumber(digits, cell)
	switch {
	case err != nil:
		return rate, err
	case !hasSign && isFraction(rate):
		return rate, fault.Invalidf("„%s“ ist nicht eindeutig: Es kann %s %% oder %s %% bedeuten. Bitte ergänzen Sie das Prozentzeichen.",
			cell, exact.German(rate.Shift(2)), exact.German(rate))
	}
	return rate, pricing.CheckRate(rate)
}

func formatRate(rate decimal.Decimal) string {
	if isFraction(rate) {
		return exact.German(rate) + " %"
	}
	return exact.German(rate)
}

func isFraction(rate decimal.Decimal) bool {
	return rate.IsPositive() && rate.LessThan(decimal.NewFromInt(1))
}

// parseQuantity takes a comma for the decimal mark, since weights do have three places.
func parseQuantity(cell string) (decimal.Decimal, error) {
	if oneGroup.MatchString(cell) && strings.Contains(cell, ".") {
		return decimal.Zero, ambiguous(cell)
	}
	return parseNumber(cell, cell)
}

func parseUID(cell string) (string, error) {
	if shortened.MatchString(cell) {
		return "", fault.Invalidf("„%s“ wurde vom Tabellenprogramm gekürzt. Bitte formatieren Sie die Spalte als Text.", cell)
	}
	return cell, product.UIDValidator(cell)
}
