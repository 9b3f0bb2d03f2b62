package text

import (
	"net/mail"
	"net/url"
	"regexp"
	"strings"
	"unicode/utf8"

	"theke/domain/fault"
)

var (
	digits     = regexp.MustCompile(`\d+`)
	identifier = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]*$`)
	phone      = regexp.MustCompile(`^\+[1-9]\d{5,14}$`)
	phoneNoise = regexp.MustCompile(`\(0\)|[\s/().-]`)
	colour     = regexp.MustCompile(`^#[0-9A-Fa-f]{6}$`)

	errPhone = fault.Invalidf("Bitte geben Sie eine gültige Nummer im Format +436641234567 an.")
)

// NotBlank refuses a text of nothing but white space.
func NotBlank(s string) error {
	if strings.TrimSpace(s) == "" {
		return fault.ErrBlank
	}
	return nil
}

// MaxLength refuses a text with more characters than the limit.
func MaxLength(limit int) func(string) error {
	return func(s string) error {
		if utf8.RuneCountInString(s) > limit {
			return fault.Invalidf("Dieser Wert ist zu lang. Er darf höchstens %d Zeichen haben.", limit)
		}
		return nil
	}
}

// MinLength refuses a text with fewer characters than the limit.
func MinLength(limit int) func(string) error {
	return func(s string) error {
		if utf8.RuneCountInString(s) < limit {
			return fault.Invalidf("Dieser Wert ist zu kurz. Er muss mindestens %d Zeichen haben.", limit)
		}
		return nil
	}
}

// Name accepts a text that is neither blank nor longer than the limit.
func Name(s string, limit int) error {
	if err := NotBlank(s); err != nil {
		return err
	}
	return MaxLength(limit)(s)
}

// Email accepts one bare address with a dotted domain, or nothing.
func Email(s string) error {
	if s == "" {
		return nil
	}
	address, err := mail.ParseAddress(s)
	if err != nil || address.Address != s || !strings.Contains(s[strings.LastIndex(s, "@"):], ".") {
		return fault.Invalidf("Dieser Wert ist keine gültige E-Mail-Adresse.")
	}
	return nil
}

// URL accepts an http or https address, or nothing.
func URL(s string) error {
	if s == "" {
		return nil
	}
	address, err := url.Parse(s)
	if err != nil || address.Host == "" || (address.Scheme != "http" && address.Scheme != "https") {
		return fault.Invalidf("Dieser Wert ist keine gültige URL. Sie muss mit https:// beginnen.")
	}
	return nil
}

// Identifier accepts a name that can stand in an address unescaped, or nothing.
func Identifier(s string) error {
	if s != "" && !identifier.MatchString(s) {
		return fault.Invalidf("Erlaubt sind nur Buchstaben ohne Umlaute, Ziffern, - und _.")
	}
	return nil
}

// Colour accepts #RRGGBB.
func Colour(s string) error {
	if !colour.MatchString(s) {
		return fault.Invalidf("Dieser Wert ist keine gültige Farbe, etwa #60A531.")
	}
	return nil
}

// Phone normalises an international number to + and digits. Nothing stays nothing.
func Phone(s string) (string, error) {
	number := phoneNoise.ReplaceAllString(s, "")
	if rest, ok := strings.CutPrefix(number, "00"); ok {
		number = "+" + rest
	}
	if strings.TrimSpace(s) != "" && !phone.MatchString(number) {
		return "", errPhone
	}
	return number, nil
}
