package fault

import "strconv"

// AtMost refuses a list with too many elements.
func AtMost(limit, length int) error {
	if length > limit {
		return Invalidf("Diese Liste darf höchstens %d Einträge enthalten.", limit)
	}
	return nil
}

// Unique refuses a list that repeats an element.
func Unique[T comparable](items []T) error {
	seen := make(map[T]bool, len(items))
	for _, item := range items {
		if seen[item] {
			return ErrNotUnique
		}
		seen[item] = true
	}
	return nil
}

// Between refuses a number outside a range that includes both ends.
func Between[T int | float64](low, high T) func(T) error {
	return func(value T) error {
		if value < low || value > high {
			return Invalidf("Dieser Wert muss zwischen %v und %v liegen.", low, high)
		}
		return nil
	}
}

// Each validates the elements of a list, filing failures under their index.
func Each[T any](items []T, validate func(T) error) error {
	var failures List
	for i, item := range items {
		failures.Add(strconv.Itoa(i), validate(item))
	}
	return failures.Err()
}
