package units

import "slices"

// IsMeasure reports whether amounts in the unit are weighed or measured rather than counted.
func (u Unit) IsMeasure() bool {
	return !slices.Contains([]Unit{Piece, Serving, Pair, Person, Package}, u)
}
