package contact

import (
	"crypto/sha256"
	"encoding/binary"
	"regexp"
	"slices"
	"strings"

	"theke/domain/civil"
	"theke/domain/fault"
)

const minPhoneDigits = 6

var (
	// The contact form takes any text, such as "Tel. 0664/123 45 67, ab 17 Uhr".
	writtenNumber = regexp.MustCompile(`(\+\s*)?\d[\d\pZ\p{Pd}/().]*`)
	notDialled    = regexp.MustCompile(`\(0\)|[^+\d]`)
)

// Person names whom a privacy request is about. A record is theirs if it has either detail.
type Person struct {
	Email string `json:"email"`
	Phone string `json:"phone"`
}

// Validate asks for at least one detail, and for each to be whole.
func (p Person) Validate() error {
	email, hasPhone := strings.TrimSpace(p.Email), strings.TrimSpace(p.Phone) != ""
	var failures fault.List
	switch {
	case email != "":
		failures.Add("email", checkEmail(email))
	case !hasPhone:
		failures.Add("email", fault.New(fault.Required, "Bitte geben Sie eine E-Mail-Adresse oder eine Telefonnummer an."))
	}
	if hasPhone && dialled(p.Phone) == "" {
		failures.Add("phone", fault.Invalidf("Bitte geben Sie die ganze Telefonnummer mit Vorwahl an."))
	}
	return failures.Err()
}

// EmailKey is what an address is indexed by, whatever its case. It is nil for an empty one.
func EmailKey(address string) *int { return keyOf(strings.ToLower(strings.TrimSpace(address))) }

// PhoneKey is what a number is indexed by, whatever its punctuation. It is nil for a text without one.
func PhoneKey(written string) *int { return keyOf(dialled(written)) }

// PhoneKeys lists the keys that a number may be stored under. One without a country's code is taken
// to be from the home countries.
func PhoneKeys(written string, home []civil.Country) []int {
	number := dialled(written)
	if number == "" {
		return nil
	}
	spellings := []string{number}
	for _, country := range home {
		code := country.DiallingCode()
		national, hasCode := strings.CutPrefix(strings.TrimPrefix(number, "+"), code[1:])
		if hasCode || !strings.HasPrefix(number, "+") {
			national = strings.TrimPrefix(national, "0")
			spellings = append(spellings, code+national, code[1:]+national, "0"+national, national)
		}
	}
	var keys []int
	for _, spelling := range spellings {
		if key := keyOf(spelling); key != nil && !slices.Contains(keys, *key) {
			keys = append(keys, *key)
		}
	}
	return keys
}

// dialled is the first number in a text, as digits, with a plus if it names its country.
func dialled(written string) string {
	for _, candidate := range writtenNumber.FindAllString(written, -1) {
		number := notDialled.ReplaceAllString(candidate, "")
		if rest, isInternational := strings.CutPrefix(number, "00"); isInternational {
			number = "+" + rest
		}
		if len(strings.TrimPrefix(number, "+")) >= minPhoneDigits {
			return withoutTrunkZero(number)
		}
	}
	return ""
}

// withoutTrunkZero corrects the common "+43 0664 …".
func withoutTrunkZero(number string) string {
	for _, country := range civil.Countries {
		code := country.DiallingCode()
		if rest, hasZero := strings.CutPrefix(number, code+"0"); hasZero {
			return code + rest
		}
	}
	return number
}

// keyOf is stored, so it must never change. At 63 bits, two people do not share one.
func keyOf(detail string) *int {
	if detail == "" {
		return nil
	}
	sum := sha256.Sum256([]byte(detail))
	return new(int(binary.BigEndian.Uint64(sum[:]) >> 1))
}
