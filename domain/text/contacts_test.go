package text_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"theke/domain/text"
)

func TestWithoutContacts(t *testing.T) {
	for written, want := range map[string]string{
		"Keine Nüsse! Rückruf: +43 664 123 45 67.": "Keine Nüsse! Rückruf: [Telefon].",
		"0664/1234567 oder (01) 234-56-78":         "[Telefon] oder [Telefon]",
		"an jörg.muster+x@mail.example.com, danke": "an [E-Mail], danke",
	} {
		assert.Equal(t, want, text.WithoutContacts(written))
	}
	for _, harmless := range []string{"Alles Gute! 01.07.2027", "ab 08:30 - 09:00", "0,5 kg, 10000000 Küsse", "3 @ 2"} {
		assert.Equal(t, harmless, text.WithoutContacts(harmless))
	}
}
