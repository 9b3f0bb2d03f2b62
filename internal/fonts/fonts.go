// Package fonts holds the typefaces that the shop serves itself, so that no visitor's address goes
// to a font service. Each is a Latin subset under the SIL Open Font License, which lies beside it.
package fonts

import (
	"embed"
	"encoding/base64"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
)

// Provider stands in the addresses of the built-in families.
const Provider = "local"

//go:embed files
var files embed.FS

// Families lists the typefaces, the theme's default first.
var Families = []*Family{
	load("Quicksand", "sans-serif"),
	load("Inter", "sans-serif"),
	load("Montserrat", "sans-serif"),
	load("Nunito", "sans-serif"),
	load("Lora", "serif"),
	load("Playfair Display", "serif"),
}

// weightNames stand for the weights 100 to 900.
var weightNames = []string{"Thin", "Extra Light", "Light", "Regular", "Medium", "Semi Bold", "Bold", "Extra Bold", "Black"}

// Family is a typeface with its weights.
type Family struct {
	Family   string
	Provider string
	// Category is the generic CSS family.
	Category string
	Variants []*Variant
}

// Variant is one weight of a family.
type Variant struct {
	Weight int
	Name   string

	family *Family
}

func load(name, category string) *Family {
	family := &Family{Family: name, Provider: Provider, Category: category}
	for i, weightName := range weightNames {
		variant := &Variant{Weight: (i + 1) * 100, Name: weightName, family: family}
		if _, err := fs.Stat(files, variant.file()); err == nil {
			family.Variants = append(family.Variants, variant)
		}
	}
	return family
}

// Find looks a family up by its name, or by that name as addresses spell it. It returns nil for
// any other.
func Find(name string) *Family {
	for _, family := range Families {
		if sameName(family.Family, name) {
			return family
		}
	}
	return nil
}

// ThemeURL is the style sheet that the storefront must load for a family. It is empty for an unknown
// one, and for the default, which the storefront brings along.
func ThemeURL(name string) string {
	if family := Find(name); family != nil && family != Families[0] {
		return family.URL()
	}
	return ""
}

func sameName(a, b string) bool {
	separators := strings.NewReplacer(" ", "", "-", "", "+", "")
	return strings.EqualFold(separators.Replace(a), separators.Replace(b))
}

func (f *Family) slug() string { return strings.ToLower(strings.ReplaceAll(f.Family, " ", "-")) }

func (f *Family) folder() string { return "/api/fonts/" + f.Provider + "/" + f.slug() + "/" }

// URL is the path of StyleSheet.
func (f *Family) URL() string { return f.folder() + "style.css" }

// StyleSheet declares every weight. A browser fetches only those that a page uses.
func (f *Family) StyleSheet() string {
	var css strings.Builder
	for _, variant := range f.Variants {
		css.WriteString(variant.fontFace(f.folder() + variant.Variant() + ".woff2"))
	}
	return css.String()
}

// Find looks a weight up by its number or its name. It returns nil for any other.
func (f *Family) Find(variant string) *Variant {
	for _, candidate := range f.Variants {
		if candidate.Variant() == variant || sameName(candidate.Name, variant) {
			return candidate
		}
	}
	return nil
}

// Variant is the weight as addresses spell it.
func (v *Variant) Variant() string { return strconv.Itoa(v.Weight) }

// URL is the path of EmbeddedStyleSheet.
func (v *Variant) URL() string { return v.family.folder() + "style-" + v.Variant() + ".embed.css" }

// EmbeddedStyleSheet holds the font itself, for an SVG or a canvas that can load nothing further.
func (v *Variant) EmbeddedStyleSheet() string {
	return v.fontFace("data:font/woff2;base64," + base64.StdEncoding.EncodeToString(v.WOFF2()))
}

// WOFF2 is the font file.
func (v *Variant) WOFF2() []byte {
	font, _ := files.ReadFile(v.file()) // load has seen it
	return font
}

func (v *Variant) file() string { return "files/" + v.family.slug() + "/" + v.Variant() + ".woff2" }

func (v *Variant) fontFace(source string) string {
	return fmt.Sprintf(`@font-face {
  font-family: %q;
  font-style: normal;
  font-weight: %d;
  font-display: swap;
  src: url(%q) format("woff2");
}
`, v.family.Family, v.Weight, source)
}
