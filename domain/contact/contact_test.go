package contact_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/domain/civil"
	"theke/domain/contact"
	"theke/domain/fault"
)

func TestRulesSharedWithTheBrowser(t *testing.T) {
	file, err := os.ReadFile("../testdata/contact_form.json")
	require.NoError(t, err)
	var vectors struct {
		Valid json.RawMessage
		Cases []struct {
			With    json.RawMessage
			Invalid []string
		}
	}
	require.NoError(t, json.Unmarshal(file, &vectors))

	for _, vector := range vectors.Cases {
		var given struct {
			contact.Form
			Words, Files int
		}
		require.NoError(t, json.Unmarshal(vectors.Valid, &given))
		require.NoError(t, json.Unmarshal(vector.With, &given))
		given.Comment, given.Upload = strings.Repeat("Wort\n ", given.Words), make([]contact.File, given.Files)

		failures, _ := fault.From(given.Tidy().Validate())
		invalid := []string{}
		for _, failure := range failures {
			invalid = append(invalid, failure.Field)
		}
		assert.Equal(t, vector.Invalid, invalid, string(vector.With))
	}
}

func TestAnInstantMeansItsDayInTheShop(t *testing.T) {
	for _, date := range []string{"2027-06-12", "Fri, 11 Jun 2027 22:00:00 GMT", "2027-06-11T22:00:00.000Z"} {
		assert.Equal(t, new(civil.Date("2027-06-12")), contact.Form{Date: date}.Day(civil.Zone(civil.DefaultZone)), date)
	}
}
