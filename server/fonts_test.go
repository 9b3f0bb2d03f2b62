package server_test

import (
	"encoding/base64"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "theke/server/apitest"
)

func TestEveryListedFontIsServed(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		fonts := shop.Guest.Get("/fonts").Data()
		assert.Equal(t, "Quicksand", fonts.Get("0.family").String())
		assert.Equal(t, `["Thin","Extra Light","Light","Regular","Medium","Semi Bold","Bold","Extra Bold","Black"]`,
			fonts.Get(`#(family=="Inter").variants.#.name`).Raw)

		for _, font := range fonts.Array() {
			sheet := shop.Guest.Do("GET", font.Get("url").String(), nil)
			assert.Equal(t, "text/css; charset=utf-8", sheet.Header.Get("Content-Type"))
			sources := regexp.MustCompile(`url\("(.+)"\) `).FindAllStringSubmatch(sheet.Body, -1)
			require.NotEmpty(t, sources)

			for i, variant := range font.Get("variants").Array() {
				file := shop.Guest.Do("GET", sources[i][1], nil).Body
				require.True(t, strings.HasPrefix(file, "wOF2"), sources[i][1])
				embedded := shop.Guest.Do("GET", variant.Get("url").String(), nil).Body
				assert.Contains(t, embedded, "font-family: "+font.Get("family").Raw)
				assert.Contains(t, embedded, "font-weight: "+variant.Get("weight").Raw)
				assert.Contains(t, embedded, base64.StdEncoding.EncodeToString([]byte(file)))
			}
		}

		assert.Equal(t, 200, shop.Guest.Get("/fonts/local/Playfair%20Display/style-regular.embed.css").Status)
		for _, unknown := range []string{"other/lora/style.css", "local/comic/style.css", "local/lora/style-100.embed.css", "local/lora/LICENSE"} {
			shop.Guest.Get("/fonts/"+unknown).Refused(404, "")
		}
	})
}

func TestChoosingAFontIsEnoughForTheStorefront(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		fontURL := func(config JSON) string {
			shop.Admin.Post("/config", config).Data()
			return shop.Guest.GraphQL(`{ storeSettings { fontUrl } }`, nil).Data().Get("storeSettings.fontUrl").String()
		}
		assert.Empty(t, fontURL(JSON{}), "the storefront brings the default along")
		assert.Equal(t, "/api/fonts/local/lora/style.css", fontURL(JSON{"font": "Lora"}))
		assert.Equal(t, "/schrift.css", fontURL(JSON{"fontUrl": "/schrift.css"}))
	})
}
