package content

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
)

func TestAMistakeInADefinitionIsNamed(t *testing.T) {
	for fields, want := range map[string]string{
		`{"name": "a", "type": "colour", "label": "A"}`:                   "value.a: the field needs one of the known types",
		`{"name": "a", "type": "date", "label": "A"}`:                     "the mode dateTime, time or date",
		`{"name": "a", "type": "reference", "label": "A", "target": "x"}`: "the target block, site",
		`{"name": "a", "type": "group", "label": "A", "fieldset": "x"}`:   `there is no fieldset "x"`,
		`{"name": "a", "type": "text", "label": "A", "maximum": 3}`:       `unknown field "maximum"`,
		`{"name": "anchor", "type": "text", "label": "A"}`:                `two fields are named "anchor"`,
	} {
		_, err := loadDefinitions(fstest.MapFS{
			"fieldsets.json":     {Data: []byte(`{"section": [{"name": "anchor", "type": "text", "label": "Marke"}]}`)},
			"sections/test.json": {Data: []byte(`{"type": "test", "label": "Test", "fields": [` + fields + `]}`)},
		})
		assert.ErrorContains(t, err, "sections/test.json")
		assert.ErrorContains(t, err, want)
	}
}
