package content_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/domain/content"
	"theke/domain/fault"
)

var cleaner = content.Cleaner{HTML: strings.TrimSpace, Markdown: strings.TrimSpace}

func section(t *testing.T, sectionType, value string) content.Content {
	t.Helper()
	item := content.Item{Type: sectionType}
	require.NoError(t, json.Unmarshal([]byte(value), &item.Value))
	return content.Content{Body: []content.Item{item}}
}

func TestFieldRules(t *testing.T) {
	job := func(fields string) string { return `{"jobs": [{"title": "Koch", ` + fields + `}]}` }
	for _, c := range []struct{ section, value, field, message string }{
		{"hero", `{"title": "` + strings.Repeat("ä", 161) + `"}`, "title", "höchstens 160 Zeichen"},
		{"hero", `{"title": 5}`, "title", "ein Text erwartet"},
		{"hero", `{"image": "Brot.jpg"}`, "image", "eine ID erwartet"},
		{"hero", `{"buttons": [{}, {}, {}]}`, "buttons", "höchstens 2 Einträge"},
		{"hero", `{"buttons": [{"url": " JavaScript:alert(1)"}]}`, "buttons.0.url", "Ein Link muss"},
		{"hero", `{"buttons": [{"url": "//example.com"}]}`, "buttons.0.url", "Ein Link muss"},
		{"hero", `{"anchor": "Unser Team"}`, "anchor", "Sprungmarke"},
		{"sectionGallery", `{"images": [1, 2.5]}`, "images.1", "eine ID erwartet"},
		{"sectionGallery", `{"images": 1}`, "images", "eine Liste erwartet"},
		{"sectionAbout", `{"notice": "Hallo"}`, "notice", "ein Objekt erwartet"},
		{"sectionBlock", `{}`, "block", "nicht leer"},
		{"sectionForm", `{"subject": "spam"}`, "subject", "keine gültige Auswahl"},
		{"sectionForm", `{"isSubjectHidden": "ja"}`, "isSubjectHidden", "true oder false"},
		{"sectionVacancies", `{"email": "jobs"}`, "email", "E-Mail-Adresse"},
		{"sectionVacancies", `{"jobs": [{"title": " "}]}`, "jobs.0.title", "nicht leer"},
		{"sectionVacancies", job(`"hours": 0.5`), "jobs.0.hours", "mindestens 1"},
		{"sectionVacancies", job(`"hours": 61`), "jobs.0.hours", "höchstens 60"},
		{"sectionVacancies", job(`"hours": 38.25`), "jobs.0.hours", "Nachkommastellen"},
		{"sectionVacancies", job(`"start": "2027-02-30"`), "jobs.0.start", "kein gültiges Datum"},
		{"sectionEvents", `{"events": [{"title": "Kurs", "start": "2027-05-01"}]}`, "events.0.start", "mit Uhrzeit"},
		{"sectionEvents", `{"events": [{"title": "Kurs", "start": "2027-05-01T10:00", "end": "25:00"}]}`, "events.0.end", "Uhrzeit"},
	} {
		given := section(t, c.section, c.value)
		_, err := cleaner.Clean(given)
		failures, _ := fault.From(err)
		require.Len(t, failures, 1, c.value)
		assert.Equal(t, "body.0.value."+c.field, failures[0].Field)
		assert.Contains(t, failures[0].Message, c.message)

		_, err = cleaner.CleanDraft(given)
		assert.NoError(t, err, "a draft may hold %s", c.value)
	}
}

func TestStoredForm(t *testing.T) {
	clean, err := cleaner.Clean(section(t, "sectionColumnsTextImage",
		`{"title": " Brot ", "images": [3, "4", {"id": 3}], "buttons": [{"site": "9"}], "key": "x"}`))
	require.NoError(t, err)
	stored, err := json.Marshal(clean.Body[0].Value)
	require.NoError(t, err)
	assert.JSONEq(t, `{
		"subtitle": "", "title": "Brot", "text": "", "images": [3, 4, 3], "imageSide": "right", "hasScrollArrow": true,
		"buttons": [{"label": "", "site": 9, "url": ""}], "anchor": ""
	}`, string(stored))
	assert.Equal(t, []content.Reference{
		{Kind: content.SiteKind, ID: 9}, {Kind: content.ImageKind, ID: 3}, {Kind: content.ImageKind, ID: 4},
	}, clean.References())
}

// selfRepeating is a source in which every block holds the next one a hundred times.
type selfRepeating struct{}

func (selfRepeating) Show(content.Reference) any { return nil }

func (selfRepeating) Block(id int) (block content.Content, exists bool) {
	for range content.MaxSections {
		block.Body = append(block.Body, content.Item{Type: "sectionBlock", Value: map[string]any{"block": id%2 + 1}})
	}
	return block, true
}

func TestShowingEndsWhateverTheBlocksHold(t *testing.T) {
	page, _ := selfRepeating{}.Block(1)
	shown, err := json.Marshal(content.Show(page, selfRepeating{}))
	require.NoError(t, err)
	assert.Equal(t, 300, strings.Count(string(shown), "sectionBlock"))
}
