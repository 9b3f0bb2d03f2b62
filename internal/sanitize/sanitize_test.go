package sanitize_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"theke/internal/sanitize"
)

func TestMarkdownKeepsWhatIsHarmless(t *testing.T) {
	for _, markdown := range []string{
		"# Titel\n\n> Brot & Salz: 1 < 2\n\n- **fett**\n- [Karte](/store/mitte?a=b:c) [Anruf](tel:+431234)",
		"<https://example.com> <jo@example.com> [Seite](HTTPS://example.com)",
		"`<b>` und\n\n```\n<script>\n```\n",
	} {
		assert.Equal(t, markdown, sanitize.Markdown(markdown))
	}
}

func TestMarkdownLosesHTMLAndUnknownSchemes(t *testing.T) {
	for given, want := range map[string]string{
		"Ein <b onclick=x()>fettes</b> Wort":         "Ein fettes Wort",
		"<div>Hallo</div>":                           "Hallo",
		"Vor\n\n<script>\nalert(1)\n</script>\nNach": "Vor\n\n\nNach",
		"[Klick](javascript:alert(1))":               "[Klick](#)",
		"[Klick](JaVa&#115;cript&colon;alert(1))":    "[Klick](#)",
		"![Bild](data:text/html,x)":                  "![Bild](#)",
		"[Klick][1]\n\n[1]: vbscript:x":              "[Klick][1]\n\n[1]: #",
		"Siehe <javascript:alert(1)>":                "Siehe <#>",
		"Ein <<b>img src=x onerror=y> Bild":          "Ein  Bild",
	} {
		assert.Equal(t, want, sanitize.Markdown(given))
	}
	assert.NotContains(t, sanitize.Markdown("a "+strings.Repeat("<", 9)+strings.Repeat("b>", 9)), "<")
}

func TestPlainText(t *testing.T) {
	assert.Equal(t, "Brot & Salz. Täglich", sanitize.PlainText("<p>Brot &amp; <b>Salz</b>.</p><p>Täglich</p>"))
}
