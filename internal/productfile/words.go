package productfile

import (
	"slices"
	"strings"
	"unicode"

	"theke/domain/fault"
	"theke/domain/goods"
	"theke/domain/text"
	"theke/domain/units"
)

// keyOf reduces a word to its letters and digits, so that "Stk." and "STK" are one.
func keyOf(word string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '²':
			return '2'
		case r == '³':
			return '3'
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			return r
		}
		return -1
	}, text.Fold(word))
}

func byWord[T comparable](spellings map[T]string) map[string]T {
	index := map[string]T{}
	for value, list := range spellings {
		for _, word := range words(list) {
			index[word] = value
		}
	}
	return index
}

var unitsByWord = func() map[string]units.Unit {
	index := byWord(map[units.Unit]string{
		units.Piece: "stk st stck stueck", units.Serving: "port portionen", units.Person: "pers personen",
		units.Package: "pkg pck pack pkt packungen", units.Gram: "gr gramm", units.Decagram: "dkg deka dekagramm",
		units.Kilogram: "kilo kilogramm", units.Liter: "lt ltr", units.Centiliter: "zentiliter",
		units.Deciliter: "deziliter", units.Centimeter: "zentimeter", units.Decimeter: "dezimeter",
		units.SquareMeter: "qm quadratmeter", units.CubicMeter: "kubikmeter",
	})
	for _, name := range units.Piece.Values() {
		index[keyOf(name)], index[keyOf(units.Unit(name).Label())] = units.Unit(name), units.Unit(name)
	}
	return index
}()

func parseUnit(cell string) (units.Unit, error) {
	word := text.Fold(cell)
	for _, filler := range []string{"pro ", "je ", "1 "} {
		word = strings.TrimPrefix(word, filler)
	}
	if unit, isKnown := unitsByWord[keyOf(word)]; isKnown {
		return unit, nil
	}
	return "", fault.Invalidf("Die Einheit „%.40s“ gibt es nicht. Möglich sind etwa Stück, Portion, Packung, kg, dag, g und l.", cell)
}

var flagsByWord = byWord(map[bool]string{
	true:  "ja j x ✓ ✔ 1 wahr aktiv yes y true",
	false: "nein n - 0 falsch inaktiv no false",
})

func parseFlag(cell string) (bool, error) {
	flag, isKnown := flagsByWord[strings.TrimSuffix(text.Fold(cell), ".")]
	if !isKnown {
		return false, fault.Invalidf("„%.40s“ ist weder „ja“ noch „nein“.", cell)
	}
	return flag, nil
}

func formatFlag(flag bool) string {
	if flag {
		return "ja"
	}
	return "nein"
}

const noAllergens = "keine"

var allergensByWord = byWord(map[goods.Allergen]string{
	"A": "gluten glutenhaltiges getreide weizen roggen gerste hafer dinkel", "B": "krebstiere", "C": "ei eier",
	"D": "fisch fische", "E": "erdnuss erdnusse", "F": "soja sojabohnen", "G": "milch laktose",
	"H": "schalenfruchte nusse", "L": "sellerie", "M": "senf", "N": "sesam", "O": "sulfite sulfit schwefeldioxid",
	"P": "lupinen lupine", "R": "weichtiere",
})

// parseAllergens returns nil for "not entered" and an empty list for "none".
func parseAllergens(cell string) ([]goods.Allergen, error) {
	var found []goods.Allergen
	if keyOf(cell) == noAllergens {
		return []goods.Allergen{}, nil
	}
	isSeparator := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for _, word := range strings.FieldsFunc(cell, isSeparator) {
		named, isKnown := allergensNamed(keyOf(word))
		if !isKnown {
			return nil, fault.Invalidf(
				"„%.40s“ ist kein Allergen. Möglich sind A bis H, L bis P und R, Namen wie „Milch“ oder „keine“.", word)
		}
		found = append(found, named...)
	}
	slices.Sort(found)
	return slices.Compact(found), nil
}

// allergensNamed reads a name or letters such as "acg". Only alphabetical order tells those from a word.
func allergensNamed(word string) ([]goods.Allergen, bool) {
	if allergen, isName := allergensByWord[word]; isName {
		return []goods.Allergen{allergen}, true
	}
	if word == "und" || word == "oder" {
		return nil, true
	}
	var letters []goods.Allergen
	for _, letter := range strings.ToUpper(word) {
		if !slices.Contains(goods.Allergens, goods.Allergen(letter)) {
			return nil, false
		}
		letters = append(letters, goods.Allergen(letter))
	}
	return letters, slices.IsSorted(letters)
}

func formatAllergens(allergens []goods.Allergen) string {
	if allergens != nil && len(allergens) == 0 {
		return noAllergens
	}
	letters := make([]string, len(allergens))
	for i, allergen := range slices.Sorted(slices.Values(allergens)) {
		letters[i] = string(allergen)
	}
	return strings.Join(letters, ", ")
}
