package hours

import (
	"slices"
	"time"

	"theke/domain/civil"
)

// Interval includes From and excludes To.
type Interval struct {
	From time.Time `json:"from"`
	To   time.Time `json:"to"`
}

// Contains reports whether the instant lies in the interval.
func (i Interval) Contains(instant time.Time) bool {
	return !instant.Before(i.From) && instant.Before(i.To)
}

// spans is a set of instants: intervals in order, of which no two overlap or touch.
type spans []Interval

func merge(intervals []Interval) spans {
	slices.SortFunc(intervals, func(a, b Interval) int { return a.From.Compare(b.From) })
	var merged spans
	for _, next := range intervals {
		last := len(merged) - 1
		switch {
		case !next.To.After(next.From):
		case last < 0 || next.From.After(merged[last].To):
			merged = append(merged, next)
		case next.To.After(merged[last].To):
			merged[last].To = next.To
		}
	}
	return merged
}

func (s spans) intersect(other spans) spans {
	var common spans
	for len(s) > 0 && len(other) > 0 {
		overlap := Interval{From: civil.Later(s[0].From, other[0].From), To: civil.Earlier(s[0].To, other[0].To)}
		if overlap.To.After(overlap.From) {
			common = append(common, overlap)
		}
		if s[0].To.Before(other[0].To) {
			s = s[1:]
		} else {
			other = other[1:]
		}
	}
	return common
}

// without removes other spans from these.
func (s spans) without(other spans) spans {
	if len(s) == 0 || len(other) == 0 {
		return s
	}
	gaps := make([]Interval, 0, len(other)+1)
	from := s[0].From
	for _, removed := range other {
		gaps = append(gaps, Interval{From: from, To: removed.From})
		from = removed.To
	}
	return s.intersect(merge(append(gaps, Interval{From: from, To: s[len(s)-1].To})))
}
