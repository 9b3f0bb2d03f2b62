package goods

import (
	"slices"
	"strings"

	"theke/domain/fault"
)

const (
	maxAnswerLength = 2000
	maxUploads      = 20
)

// Upload is a file that a customer attached to a part.
type Upload struct {
	ID         int    `json:"id"`
	PublicHash string `json:"publicHash"`
	Name       string `json:"name"`
	URL        string `json:"url"`
}

// Answer is what a customer entered for one part: option names or one text, or files.
type Answer struct {
	Values  []string `json:"values,omitempty"`
	Uploads []Upload `json:"uploads,omitempty"`
}

// Choice is a checked answer together with the part it belongs to.
type Choice struct {
	Answer

	Name string   `json:"name"`
	Type PartType `json:"type"`
	// Allergens are those entered for the chosen options.
	Allergens []Allergen `json:"allergens,omitempty"`
}

// choose checks an answer. It returns the chosen options in the product's order, never in the order
// they were clicked in.
func (p Part) choose(answer Answer) (Choice, []Option, error) {
	values := slices.DeleteFunc(slices.Clone(answer.Values), func(value string) bool {
		return strings.TrimSpace(value) == ""
	})
	given, misplaced := len(values), len(answer.Uploads)
	if p.Type.TakesUploads() {
		given, misplaced = misplaced, given
	}

	choice := Choice{Name: p.Name, Type: p.Type}
	switch miscount := p.checkChoiceCount(given); {
	case misplaced > 0:
		return choice, nil, fault.Invalidf("Diese Angabe passt nicht zu „%s“.", p.Name)
	case miscount != nil:
		return choice, nil, miscount
	case given == 0 && !p.IsOptional:
		return choice, nil, fault.New(fault.Required, "Bitte machen Sie eine Angabe bei „%s“.", p.Name)
	case given > 1 && !p.Type.takesSeveral():
		return choice, nil, fault.Invalidf("Bei „%s“ ist nur eine Angabe möglich.", p.Name)
	case len(answer.Uploads) > maxUploads:
		return choice, nil, fault.Invalidf("Bei „%s“ sind höchstens %d Dateien möglich.", p.Name, maxUploads)
	case p.Type.HasOptions():
		options, err := p.findOptions(values)
		for _, option := range options {
			choice.Values = append(choice.Values, option.Name)
			choice.Allergens = append(choice.Allergens, option.Allergens...)
		}
		slices.Sort(choice.Allergens)
		choice.Allergens = slices.Compact(choice.Allergens)
		return choice, options, err
	case len(values) == 1 && len([]rune(values[0])) > maxAnswerLength:
		return choice, nil, fault.Invalidf("„%s“ darf höchstens %d Zeichen haben.", p.Name, maxAnswerLength)
	}
	choice.Answer = Answer{Values: values, Uploads: answer.Uploads}
	return choice, nil, nil
}

func (p Part) findOptions(names []string) ([]Option, error) {
	if fault.Unique(names) != nil {
		return nil, fault.Invalidf("Bei „%s“ kann jede Option nur einmal gewählt werden.", p.Name)
	}
	for _, name := range names {
		if !slices.ContainsFunc(p.Options, func(option Option) bool { return option.Name == name }) {
			return nil, fault.Invalidf("Die Option „%.80s“ gibt es bei „%s“ nicht.", name, p.Name)
		}
	}
	return slices.DeleteFunc(slices.Clone(p.Options), func(option Option) bool {
		return !slices.Contains(names, option.Name)
	}), nil
}
