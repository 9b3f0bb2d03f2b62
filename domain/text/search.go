package text

import (
	"slices"
	"strings"
)

// A keyboard without umlauts spells them out, and Fold has made plain vowels of the real ones.
var spelledUmlauts = strings.NewReplacer("ae", "a", "oe", "o", "ue", "u")

// Search is the words that somebody looks for. The storefront searches in the same way, and is
// tested against the same vectors.
type Search []string

// NewSearch splits a term at commas and spaces.
func NewSearch(term string) Search {
	return strings.Fields(Fold(strings.ReplaceAll(term, ",", " ")))
}

// Finds reports whether every word stands in one of the texts. "Käse", "kase" and "kaese" are alike.
func (s Search) Finds(texts ...string) bool {
	if len(s) == 0 {
		return true
	}
	folded := Fold(strings.Join(texts, " "))
	loose := spelledUmlauts.Replace(folded)
	return !slices.ContainsFunc(s, func(word string) bool {
		return !strings.Contains(folded, word) && !strings.Contains(loose, spelledUmlauts.Replace(word))
	})
}
