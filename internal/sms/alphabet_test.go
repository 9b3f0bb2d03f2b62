package sms_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"theke/internal/sms"
)

func TestPlainKeepsToTheSMSAlphabet(t *testing.T) {
	for given, want := range map[string]string{
		"Käsespätzle groß, 9,50\u00a0€": "Käsespätzle groß, 9,50 €",
		"„Café“ – 2 × Crêpe …":          `"Café" - 2 x Crepe ...`,
		"Pizza 🍕\r\nĆevapčići\x1b":      "Pizza Cevapcici",
		"Ka\u0308se, 3 m²":              "Käse, 3 m2",
	} {
		assert.Equal(t, want, sms.Plain(given))
	}
	assert.Equal(t, "Bäckerei...", sms.Shorten("Bäckerei Übermut", 12))
	assert.Equal(t, "Bäckerei", sms.Shorten("Bäckerei 🥨", 8))
}
