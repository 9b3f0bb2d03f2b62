package sanitize_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/renderer/html"

	"theke/internal/sanitize"
)

// Even a renderer that trusts its input finds no markup of the editor's and no script link.
func FuzzMarkdown(f *testing.F) {
	for _, seed := range []string{
		"# Titel\n\n> 1 < 2 [Karte](/store)", "<<b>script>alert(1)<</b>/script>", "[a](JaVa&#115;cript:x) <javascript:x>",
		"![a][1]\n\n[1]: <javascript:x>", "- <div\n  onclick=x>\n\n\t<!-- -->", "> <a\n> href=x>",
	} {
		f.Add(seed)
	}
	trusting := goldmark.New(goldmark.WithRendererOptions(html.WithUnsafe()))
	f.Fuzz(func(t *testing.T, markdown string) {
		clean := []byte(sanitize.Markdown(markdown))
		var trusted, guarded strings.Builder
		require.NoError(t, trusting.Convert(clean, &trusted))
		require.NoError(t, goldmark.Convert(clean, &guarded))
		require.Equal(t, guarded.String(), trusted.String())
	})
}
