package server

import (
	"cmp"
	"encoding/json"
	"net/http"

	"theke/internal/app"
	"theke/internal/catalog"
	restcompat "theke/rest-compat"
)

// pageColor is the storefront's ground, so that the splash screen fades into the first page.
const pageColor = "#FAFAF8"

type manifest struct {
	ID              string         `json:"id"`
	Name            string         `json:"name"`
	ShortName       string         `json:"short_name"`
	Description     string         `json:"description,omitempty"`
	Lang            string         `json:"lang"`
	StartURL        string         `json:"start_url"`
	Scope           string         `json:"scope"`
	Display         string         `json:"display"`
	ThemeColor      string         `json:"theme_color"`
	BackgroundColor string         `json:"background_color"`
	Icons           []manifestIcon `json:"icons"`
}

type manifestIcon struct {
	Src     string `json:"src"`
	Sizes   string `json:"sizes"`
	Type    string `json:"type"`
	Purpose string `json:"purpose"`
}

func newManifest(settings *catalog.Settings) manifest {
	// Browsers notice a new icon only by its address.
	version := "?v=" + iconVersion(settings)
	return manifest{
		ID:              "/",
		Name:            settings.ShopName,
		ShortName:       settings.ShopName,
		Description:     cmp.Or(settings.SeoDescription, settings.Description),
		Lang:            "de",
		StartURL:        "/",
		Scope:           "/",
		Display:         "standalone",
		ThemeColor:      settings.PrimaryColor,
		BackgroundColor: pageColor,
		Icons: []manifestIcon{
			{"/icon/192.png" + version, "192x192", "image/png", "any"},
			{"/icon/512.png" + version, "512x512", "image/png", "any"},
			{"/icon/maskable.png" + version, "512x512", "image/png", "maskable"},
		},
	}
}

// webManifest describes the installable app, as long as its plugin is on.
func webManifest(a *app.App) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		snapshot, err := a.Catalog.Snapshot(r.Context())
		switch {
		case err != nil:
			restcompat.WriteError(w, err)
		case !snapshot.Settings.EnablePluginPwa:
			http.NotFound(w, r)
		default:
			w.Header().Set("Content-Type", "application/manifest+json")
			w.Header().Set("Cache-Control", "no-cache")
			_ = json.NewEncoder(w).Encode(newManifest(snapshot.Settings))
		}
	}
}
