package goods

import (
	"slices"
	"strings"
)

// Prefix is what stands before a price that is not exact, with its space.
func (m PriceModel) Prefix() string {
	return map[PriceModel]string{Approximate: "ca. ", Minimum: "ab "}[m]
}

// Text is the part's name and its answer, as in "Größe: Groß". It is empty without an answer.
func (c Choice) Text() string {
	answers := slices.Clone(c.Values)
	for _, upload := range c.Uploads {
		answers = append(answers, upload.Name)
	}
	if len(answers) == 0 {
		return ""
	}
	return c.Name + ": " + strings.Join(answers, ", ")
}

// Text is the component with its amount, as in "2 × Semmel".
func (c Content) Text() string { return c.Unit.Text(c.Amount) + " " + c.Name }
