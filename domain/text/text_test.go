package text_test

import (
	"slices"
	"strings"
	"testing"

	. "theke/domain/domaintest"
	"theke/domain/text"
)

func TestFold(t *testing.T) {
	for typed, want := range map[string]string{
		"Äpfel":            "apfel",
		"A\u0308pfel":      "apfel",
		"  Crème   BRÛLÉE": "creme brulee",
		"Straße, STRAẞE":   "strasse, strasse",
	} {
		Equal(t, typed, text.Fold(typed), want)
	}
}

func TestNaturalOrder(t *testing.T) {
	tables := []string{"Tisch 10", "tisch 2", "12", "Äußerer 1", "3", "Bar"}
	slices.SortFunc(tables, text.NaturalCompare)
	Equal(t, "order", strings.Join(tables, ", "), "3, 12, Äußerer 1, Bar, tisch 2, Tisch 10")
}

func TestStorable(t *testing.T) {
	Equal(t, "text", text.Storable("a\x00b\xffä"), "ab\uFFFDä")
}

func TestOneLine(t *testing.T) {
	Equal(t, "line", text.OneLine(" Anna\r\n\t Muster "), "Anna Muster")
}

func TestTruncateCountsCharacters(t *testing.T) {
	Equal(t, "long", text.Truncate("Käsekrainer", 4), "Käse")
	Equal(t, "short", text.Truncate("Öl", 4), "Öl")
}

func TestPhone(t *testing.T) {
	for typed, want := range map[string]string{
		"":                      "",
		" ":                     "",
		"+43 (0) 664/123-45.67": "+436641234567",
		"00436641234567":        "+436641234567",
	} {
		number, err := text.Phone(typed)
		Refused(t, err)
		Equal(t, typed, number, want)
	}
	for _, typed := range []string{"06641234567", "+43", "+0436641234567", "+43664abc4567", "+4366412345678901", "-", "(0)"} {
		_, err := text.Phone(typed)
		Refused(t, err, "")
	}
}

func TestChecks(t *testing.T) {
	for name, c := range map[string]struct {
		check             func(string) error
		accepted, refused []string
	}{
		"not blank":  {text.NotBlank, []string{"a"}, []string{"", " \t\n"}},
		"max length": {text.MaxLength(3), []string{"", "äöü"}, []string{"abcd"}},
		"min length": {text.MinLength(2), []string{"äö"}, []string{"ä"}},
		"email": {
			text.Email,
			[]string{"", "anna.muster+shop@mail.example.com"},
			[]string{"anna", "anna@localhost", "Anna <anna@example.com>", "a@example.com, b@example.com", "a@example.com\nBcc: b@example.com"},
		},
		"url":        {text.URL, []string{"", "https://example.com/agb"}, []string{"example.com", "javascript:alert(1)", "https://", "//example.com"}},
		"identifier": {text.Identifier, []string{"", "mitte", "Wien_7-a"}, []string{"bäckerei", "a b", "a/b", "-a", "a\n"}},
		"colour":     {text.Colour, []string{"#60A531", "#cdd145"}, []string{"", "#fff", "red", "#60A531;"}},
	} {
		for _, value := range slices.Concat(c.accepted, c.refused) {
			Equal(t, name+" accepts "+value, c.check(value) == nil, slices.Contains(c.accepted, value))
		}
	}
}
