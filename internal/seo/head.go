package seo

import (
	"bytes"
	"cmp"
	"html/template"
	"net/url"
	"regexp"

	"theke/domain/content"
	"theke/ent"
)

var titleTag = regexp.MustCompile(`<title>[^<]*</title>`)

var head = template.Must(template.New("head").Parse(`<title>{{.Title}}</title>
{{- range .Names}}{{if .Content}}
    <meta name="{{.Key}}" content="{{.Content}}" />
{{- end}}{{end}}
{{- range .Properties}}{{if .Content}}
    <meta property="{{.Key}}" content="{{.Content}}" />
{{- end}}{{end}}
{{- with .Canonical}}
    <link rel="canonical" href="{{.}}" />
{{- end}}
{{- range .Restaurants}}
    <script type="application/ld+json">{{.}}</script>
{{- end}}`))

type tags struct {
	Title, Canonical  string
	Names, Properties []tag
	Restaurants       []restaurant
}

// tag is left out while its content is empty.
type tag struct{ Key, Content string }

// Render puts the page's tags in the place of the document's title.
func (p Page) Render(document []byte) ([]byte, error) {
	var written bytes.Buffer
	if err := head.Execute(&written, p.tags()); err != nil {
		return nil, err
	}
	return titleTag.ReplaceAllLiteral(document, written.Bytes()), nil
}

func (p Page) tags() tags {
	shop := p.settings
	t := tags{Title: cmp.Or(shop.SeoTitle, shop.Title, shop.ShopName)}
	if p.title != "" && p.title != t.Title {
		t.Title = p.title + " - " + t.Title
	}
	if !p.IsUnlisted {
		t.Canonical = address(p.baseURL, p.path)
	}
	description := cmp.Or(p.description, shop.SeoDescription, shop.Description)
	picture := p.imageURL(cmp.Or(p.image, shop.OgImage, shop.Logo))
	card := "summary"
	if p.image != nil || shop.OgImage != nil {
		card = "summary_large_image"
	}

	t.Names = []tag{
		{"description", description},
		{"twitter:card", card}, {"twitter:title", t.Title}, {"twitter:description", description}, {"twitter:image", picture},
	}
	if p.IsUnlisted {
		t.Names = append(t.Names, tag{"robots", "noindex"})
	}
	if p.IsSecret {
		t.Names = append(t.Names, tag{"referrer", "no-referrer"})
	}
	t.Properties = []tag{
		{"og:type", "website"}, {"og:site_name", shop.ShopName}, {"og:url", t.Canonical},
		{"og:title", t.Title}, {"og:description", description}, {"og:image", picture},
	}
	for _, branch := range p.branches {
		t.Restaurants = append(t.Restaurants, p.restaurant(branch))
	}
	return t
}

func (p Page) imageURL(image *ent.Image) string {
	if image == nil {
		return ""
	}
	return p.baseURL + image.URL(content.SizeDefault)
}

// address escapes a path, which may hold umlauts.
func address(baseURL, path string) string {
	return baseURL + (&url.URL{Path: path}).EscapedPath()
}
