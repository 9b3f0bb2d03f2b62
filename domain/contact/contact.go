// Package contact has the rules of the contact form, and recognises a person by email address or
// phone number. The browser checks the form too, and both are tested with
// domain/testdata/contact_form.json.
package contact

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"

	"theke/domain/civil"
	"theke/domain/fault"
	"theke/domain/text"
)

// The subjects.
const (
	Event = "Festeinrichtung"
	Jobs  = "Jobs/Karriere/Stellen"
	Other = "Sonstiges"
)

// The limits of one request.
const (
	MaxWords = 200
	MaxFiles = 10
	// MaxBytes bounds all files together.
	MaxBytes = 15 << 20

	maxLineLength    = 200
	maxCommentLength = 10_000
)

var (
	// ErrTooLarge refuses files of more than MaxBytes.
	ErrTooLarge = fault.New(fault.TooLarge,
		"Die Dateien sind zu groß. Erlaubt sind zusammen höchstens %d MB.", MaxBytes>>20).At("upload")

	emailForm = regexp.MustCompile(`^[^\s@]+@[^\s@]+\.[^\s@]+$`)
)

// Form is what a visitor entered.
type Form struct {
	Subject   string
	FirstName string
	LastName  string
	Phone     string
	Email     string
	Date      string
	Comment   string
	Upload    []File
}

// File is an attachment, with its content as a data URL.
type File struct {
	Name string
	Data string
}

// Tidy trims the texts, and keeps line breaks out of all but the comment.
func (f Form) Tidy() Form {
	for _, line := range []*string{&f.Subject, &f.FirstName, &f.LastName, &f.Phone, &f.Email, &f.Date} {
		*line = text.OneLine(*line)
	}
	f.Comment = strings.TrimSpace(strings.ReplaceAll(f.Comment, "\r\n", "\n"))
	return f
}

// Validate checks a tidied form, apart from the content of its files.
func (f Form) Validate() error {
	var failures fault.List
	failures.Add("subject", checkSubject(f.Subject))
	failures.Add("firstName", checkLine(f.FirstName, 2))
	failures.Add("lastName", checkLine(f.LastName, 2))
	failures.Add("phone", checkLine(f.Phone, 6))
	failures.Add("email", cmp.Or(checkLine(f.Email, 1), checkEmail(f.Email)))
	failures.Add("date", f.checkDate())
	failures.Add("comment", checkComment(f.Comment))
	failures.Add("upload", f.checkFileCount())
	return failures.Err()
}

// Day is the day of the event in the shop's zone, or nil if there is no readable date.
func (f Form) Day(zone *time.Location) *civil.Date {
	if day, err := civil.ParseDate(f.Date); err == nil {
		return &day
	}
	for _, layout := range []string{time.RFC1123, time.RFC3339} {
		if instant, err := time.Parse(layout, f.Date); err == nil {
			return new(civil.DateOf(instant, zone))
		}
	}
	return nil
}

func checkSubject(subject string) error {
	if subject != "" && !slices.Contains([]string{Event, Jobs, Other}, subject) {
		return fault.Invalidf("Bitte wählen Sie als Betreff %s, %s oder %s.", Event, Jobs, Other)
	}
	return text.NotBlank(subject)
}

func checkLine(line string, least int) error {
	return cmp.Or(text.Name(line, maxLineLength), text.MinLength(least)(line))
}

func checkEmail(address string) error {
	if !emailForm.MatchString(address) {
		return fault.Invalidf("Dieser Wert ist keine gültige E-Mail-Adresse.")
	}
	return nil
}

func (f Form) checkDate() error {
	switch {
	case f.Date == "" && f.Subject == Event:
		return fault.New(fault.Required, "Bitte geben Sie das Datum Ihres Festes an.")
	case f.Date != "" && f.Day(time.UTC) == nil:
		return fault.Invalidf("Dieser Wert ist kein gültiges Datum.")
	}
	return nil
}

func checkComment(comment string) error {
	if len(strings.Fields(comment)) > MaxWords {
		return fault.Invalidf("Die Nachricht darf höchstens %d Wörter haben.", MaxWords)
	}
	return text.MaxLength(maxCommentLength)(comment)
}

func (f Form) checkFileCount() error {
	switch {
	case len(f.Upload) == 0 && f.Subject == Jobs:
		return fault.New(fault.Required, "Bitte hängen Sie Ihre Bewerbungsunterlagen an.")
	case len(f.Upload) > MaxFiles:
		return fault.Invalidf("Bitte hängen Sie höchstens %d Dateien an.", MaxFiles)
	}
	return nil
}
