package goods

import "theke/domain/fault"

// FewestChoices is how many options must be chosen for the product to be ordered.
func (p Part) FewestChoices() int {
	if p.IsOptional || !p.Type.HasOptions() {
		return 0
	}
	return max(1, limit(p.MinimumChoices))
}

// limit is zero where there is none.
func limit(choices *int) int {
	if choices == nil {
		return 0
	}
	return *choices
}

// checkChoiceCount lets an optional part stay empty, whatever its minimum.
func (p Part) checkChoiceCount(count int) error {
	minimum, maximum := limit(p.MinimumChoices), limit(p.MaximumChoices)
	switch {
	case count == 0 && p.IsOptional:
		return nil
	case count < minimum && minimum > 1:
		return fault.New(fault.Required, "Bitte wählen Sie bei „%s“ mindestens %d Optionen.", p.Name, minimum)
	case count > maximum && maximum == 1:
		return fault.Invalidf("Bei „%s“ ist nur eine Angabe möglich.", p.Name)
	case count > maximum && maximum > 1:
		return fault.Invalidf("Bei „%s“ sind höchstens %d Optionen möglich.", p.Name, maximum)
	}
	return nil
}

func (p Part) validateChoiceLimits() error {
	minimum, maximum := limit(p.MinimumChoices), limit(p.MaximumChoices)
	var failures fault.List
	failures.Add("minimumChoices", p.validateLimit(minimum))
	failures.Add("maximumChoices", p.validateLimit(maximum))
	switch {
	case len(failures) > 0:
		return failures
	case minimum > len(p.Options):
		return fault.Invalidf("So viele Optionen gibt es bei dieser Frage nicht.").At("minimumChoices")
	case maximum > 0 && maximum < minimum:
		return fault.Invalidf("Die Höchstzahl darf nicht unter der Mindestzahl liegen.").At("maximumChoices")
	}
	return nil
}

func (p Part) validateLimit(choices int) error {
	if choices != 0 && p.Type != Multiselect {
		return fault.Invalidf("Eine Mindest- oder Höchstzahl gibt es nur bei einer Mehrfachauswahl.")
	}
	return fault.Between(0, maxOptions)(choices)
}
