package contact_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"theke/domain/civil"
	"theke/domain/contact"
)

func TestANumberIsFoundHoweverItWasWritten(t *testing.T) {
	home := []civil.Country{civil.Austria}
	spellings := []string{
		"+436641234567", "+43 664 123 45 67", "0043 664 1234567", "+43 (0)664 123-45-67", "(+43) 0664 1234567",
		"0664/123 45 67", "(0664) 123–4567", "664 1234567", "436641234567", "Ab 17 Uhr: 0664.123.45.67, 2. Stock",
	}
	for _, asked := range spellings {
		keys := contact.PhoneKeys(asked, home)
		for _, stored := range spellings {
			assert.Contains(t, keys, *contact.PhoneKey(stored), "%s finds %s", asked, stored)
		}
		for _, other := range []string{"+496641234567", "+43664123456", "066412345678", "0664 1234568"} {
			assert.NotContains(t, keys, *contact.PhoneKey(other), "%s finds %s", asked, other)
		}
	}
	assert.Contains(t, contact.PhoneKeys("0039 06 123456", home), *contact.PhoneKey("+3906123456"))
	assert.NotContains(t, contact.PhoneKeys("+49 664 1234567", home), *contact.PhoneKey("0664 1234567"))
	assert.Nil(t, contact.PhoneKey("keine 123"))
}

func TestAnAddressIsFoundInAnyCase(t *testing.T) {
	assert.Equal(t, contact.EmailKey("anna@example.com"), contact.EmailKey(" Anna@Example.COM "))
	assert.NotEqual(t, contact.EmailKey("anna@example.com"), contact.EmailKey("hanna@example.com"))
	assert.Nil(t, contact.EmailKey(" "))
}
