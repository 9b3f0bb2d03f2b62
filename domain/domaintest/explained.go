package domaintest

import (
	"regexp"
	"testing"

	"theke/domain/fault"
)

// What a Go library, a database or a wrong format verb leaves in a message.
var foreignWords = regexp.MustCompile(`(?i)\b(must|cannot|invalid|unexpected|strconv|unmarshal|sql\w*)\b|%!\w?\(`)

// Messages repeat what was sent in quotation marks, which may hold further ones.
var quoted = regexp.MustCompile(`(?s)„.*“`)

// German stops a test at a message that was not written for the shop's users.
func German(t *testing.T, message string) {
	t.Helper()
	if message == "" || foreignWords.MatchString(quoted.ReplaceAllString(message, "")) {
		t.Fatalf("%q is no message for users", message)
	}
}

// IsRefusal reports whether there is an error, and stops a test at one that users would not be shown.
func IsRefusal(t *testing.T, err error) bool {
	t.Helper()
	if err == nil {
		return false
	}
	failures, isExpected := fault.From(err)
	if !isExpected {
		t.Fatalf("an internal error: %v", err)
	}
	for _, failure := range failures {
		German(t, failure.Message)
	}
	return true
}
