package goods

import (
	"io"

	"theke/domain/enum"
)

// Allergen is one of the 14 allergens of EU Regulation 1169/2011, by its Austrian Codex letter.
type Allergen string

// Allergens lists them in the order of their letters.
var Allergens = []Allergen{"A", "B", "C", "D", "E", "F", "G", "H", "L", "M", "N", "O", "P", "R"}

var allergenNames = map[Allergen]string{
	"A": "Gluten", "B": "Krebstiere", "C": "Ei", "D": "Fisch", "E": "Erdnuss", "F": "Soja",
	"G": "Milch", "H": "Schalenfrüchte", "L": "Sellerie", "M": "Senf", "N": "Sesam",
	"O": "Sulfite", "P": "Lupinen", "R": "Weichtiere",
}

// Label is the allergen's German name.
func (a Allergen) Label() string { return allergenNames[a] }

// Values lists the stored spellings.
func (Allergen) Values() []string {
	return enum.Strings(Allergens...)
}

// MarshalGQL writes the GraphQL enum value.
func (a Allergen) MarshalGQL(w io.Writer) { enum.Write(w, a) }

// UnmarshalGQL reads the GraphQL enum value.
func (a *Allergen) UnmarshalGQL(input any) error { return enum.Read(a, input) }
