package content

import (
	"encoding/json"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/shopspring/decimal"

	"theke/domain/exact"
	"theke/domain/fault"
	"theke/domain/text"
)

// Limits for a field that states no maximum.
const (
	maxTextLength = 100_000
	maxListLength = 100
)

var (
	anchorForm = regexp.MustCompile(`^[a-z][a-z0-9-]*$`)
	// Browsers read //host and /\host as another server.
	localLink = regexp.MustCompile(`^(#\S*|/([^/\\\s]\S*)?)$`)

	formats = map[string]func(string) error{"link": checkLink, "anchor": checkAnchor}

	dateModes = map[string]struct{ layout, message string }{
		"date":     {time.DateOnly, "Dieser Wert ist kein gültiges Datum (JJJJ-MM-TT)."},
		"time":     {"15:04", "Dieser Wert ist keine gültige Uhrzeit (HH:MM)."},
		"dateTime": {"2006-01-02T15:04", "Dieser Wert ist kein gültiges Datum mit Uhrzeit (JJJJ-MM-TTTHH:MM)."},
	}
)

// LinkSchemes are the only schemes that a link written by an editor may have.
var LinkSchemes = []string{"http", "https", "mailto", "tel"}

func checkLink(link string) error {
	address, err := url.Parse(link)
	if err == nil && (localLink.MatchString(link) || slices.Contains(LinkSchemes, address.Scheme)) {
		return nil
	}
	return fault.Invalidf("Ein Link muss mit /, #, https://, mailto: oder tel: beginnen.")
}

func checkAnchor(anchor string) error {
	if !anchorForm.MatchString(anchor) {
		return fault.Invalidf("Eine Sprungmarke beginnt mit einem Buchstaben und enthält nur a–z, Ziffern und -.")
	}
	return nil
}

// checkForm refuses a text that is not what the field's type or format promises.
func (f Field) checkForm(value string) error {
	switch {
	case f.Format != "":
		return formats[f.Format](value)
	case f.Type == EmailField:
		return text.Email(value)
	case f.Type == DateField:
		mode := dateModes[f.Mode]
		if parsed, err := time.Parse(mode.layout, value); err != nil || parsed.Format(mode.layout) != value {
			return fault.Invalidf("%s", mode.message)
		}
	case f.Type == SelectField:
		if !slices.ContainsFunc(f.Options, func(option Option) bool { return option.Value == value }) {
			return fault.ErrUnknownChoice
		}
	}
	return nil
}

func (f Field) checkText(value string) error {
	// A rich-text editor leaves an empty paragraph behind.
	if strings.TrimSpace(value) == "" || (f.Type == WysiwygField && value == "<p></p>") {
		return f.checkMissing()
	}
	if err := text.MaxLength(bound(f.Max, maxTextLength))(value); err != nil {
		return err
	}
	if err := text.MinLength(bound(f.Min, 0))(value); err != nil {
		return err
	}
	return f.checkForm(value)
}

func (f Field) checkNumber(number decimal.Decimal) error {
	switch {
	case f.Min != nil && number.LessThan(numberOf(f.Min)):
		return fault.Invalidf("Dieser Wert muss mindestens %s sein.", exact.German(numberOf(f.Min)))
	case f.Max != nil && number.GreaterThan(numberOf(f.Max)):
		return fault.Invalidf("Dieser Wert darf höchstens %s sein.", exact.German(numberOf(f.Max)))
	case number.Equal(number.Truncate(f.Decimals)):
		return nil
	case f.Decimals == 0:
		return fault.Invalidf("Dieser Wert muss eine ganze Zahl sein.")
	default:
		return fault.Invalidf("Dieser Wert darf höchstens %d Nachkommastellen haben.", f.Decimals)
	}
}

func (f Field) checkCount(count int) error {
	if count == 0 {
		return f.checkMissing()
	}
	if least := bound(f.Min, 0); count < least {
		return fault.Invalidf("Diese Liste muss mindestens %d Einträge enthalten.", least)
	}
	return fault.AtMost(bound(f.Max, maxListLength), count)
}

func (f Field) checkMissing() error {
	if f.Required {
		return fault.ErrBlank
	}
	return nil
}

func numberOf(written *json.Number) decimal.Decimal {
	return decimal.RequireFromString(written.String())
}

func bound(written *json.Number, fallback int) int {
	if written == nil {
		return fallback
	}
	return int(numberOf(written).IntPart())
}
