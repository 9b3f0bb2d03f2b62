package analytics

import (
	"regexp"

	"theke/domain/text"
)

// A client may report a whole order or form. No privacy request would find the person in it.
var personalProperty = regexp.MustCompile(`(?i)^(customer|comment|rejectionMessage|questionnaire\w*|parts|reason|detail|` +
	`email|phone|vatNo|(delivery)?(firstName|lastName|companyName|street|floor|stairway|door|zipCode|city))$`)

// withoutPeople copies decoded JSON without the properties that describe a customer, and without the
// email addresses and phone numbers in any other.
func withoutPeople(data any) any {
	switch given := data.(type) {
	case string:
		return text.WithoutContacts(given)
	case []any:
		kept := make([]any, len(given))
		for i, value := range given {
			kept[i] = withoutPeople(value)
		}
		return kept
	case map[string]any:
		kept := map[string]any{}
		for name, value := range given {
			if !personalProperty.MatchString(name) {
				kept[name] = withoutPeople(value)
			}
		}
		return kept
	}
	return data
}
