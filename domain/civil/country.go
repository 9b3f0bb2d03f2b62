package civil

import (
	"io"

	"theke/domain/enum"
)

// Country is an ISO 3166 code of a country that the shop trades in.
type Country string

// The countries.
const (
	Austria       Country = "AT"
	Germany       Country = "DE"
	Switzerland   Country = "CH"
	Liechtenstein Country = "LI"
)

// Countries lists them.
var Countries = []Country{Austria, Germany, Switzerland, Liechtenstein}

// Values lists the stored spellings.
func (Country) Values() []string { return enum.Strings(Countries...) }

var diallingCodes = map[Country]string{Austria: "+43", Germany: "+49", Switzerland: "+41", Liechtenstein: "+423"}

// DiallingCode is what the country's phone numbers begin with, such as "+43".
func (c Country) DiallingCode() string { return diallingCodes[c] }

// MarshalGQL writes the GraphQL enum value.
func (c Country) MarshalGQL(w io.Writer) { enum.Write(w, c) }

// UnmarshalGQL reads the GraphQL enum value.
func (c *Country) UnmarshalGQL(input any) error { return enum.Read(c, input) }
