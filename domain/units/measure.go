package units

var references = map[Unit]Unit{
	Gram: Kilogram, Milliliter: Liter, Millimeter: Meter, SquareMillimeter: SquareMeter, CubicMillimeter: CubicMeter,
}

// Reference is the unit by which the law has prices in this one compared, such as the kilogram for
// any weight. It reports false for a unit that is counted and not measured.
func (u Unit) Reference() (Unit, bool) {
	reference, isMeasure := references[catalogue[u].base]
	return reference, isMeasure
}

// IsMeasure reports whether amounts in the unit are weighed or measured rather than counted.
func (u Unit) IsMeasure() bool {
	_, isMeasure := u.Reference()
	return isMeasure
}
