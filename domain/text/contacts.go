package text

import "regexp"

var (
	anyEmail = regexp.MustCompile(`[\pL\pN._%+-]+@[\pL\pN-]+(\.[\pL\pN-]+)+`)
	// Seven digits or more after a plus or a zero. Dots end a match, which spares dates and times.
	anyPhone = regexp.MustCompile(`(\+|\(?\b0)([ /()-]{0,3}\d){7,}`)
)

// WithoutContacts blanks the email addresses and phone numbers in something that a customer wrote.
func WithoutContacts(written string) string {
	return anyPhone.ReplaceAllString(anyEmail.ReplaceAllString(written, "[E-Mail]"), "[Telefon]")
}
