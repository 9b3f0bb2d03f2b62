package goods

import (
	"slices"
	"time"
)

// Forever is when something that is sold out until further notice comes back.
var Forever = time.Date(9999, time.January, 1, 0, 0, 0, 0, time.UTC)

// OptionName identifies an option within a product, as orders do.
type OptionName struct {
	Part   string
	Option string
}

// Shortage says until when a branch has run out of a product, and of single options of it. In its
// zero value nothing is sold out.
type Shortage struct {
	Until   time.Time
	Options map[OptionName]time.Time
}

// Extend keeps the product sold out at least until an instant.
func (s *Shortage) Extend(until time.Time) {
	if until.After(s.Until) {
		s.Until = until
	}
}

// AddOptions notes the options of these parts that are sold out. The product is sold out for as
// long as one of the parts has too few options left to be answered.
func (s *Shortage) AddOptions(parts []Part, soldOut map[OptionName]time.Time) {
	for _, part := range parts {
		if !part.Type.HasOptions() {
			continue
		}
		returns := make([]time.Time, len(part.Options))
		for i, option := range part.Options {
			name := OptionName{Part: part.Name, Option: option.Name}
			if soldOut[name].After(s.Options[name]) {
				if s.Options == nil {
					s.Options = map[OptionName]time.Time{}
				}
				s.Options[name] = soldOut[name]
			}
			returns[i] = s.Options[name]
		}
		if needed := min(part.FewestChoices(), len(returns)); needed > 0 {
			slices.SortFunc(returns, time.Time.Compare)
			s.Extend(returns[needed-1])
		}
	}
}

// OptionNames lists the options of all the parts in their order, each name once.
func OptionNames(parts []Part) []OptionName {
	var names []OptionName
	for _, part := range parts {
		for _, option := range part.Options {
			if name := (OptionName{Part: part.Name, Option: option.Name}); part.Type.HasOptions() && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}
