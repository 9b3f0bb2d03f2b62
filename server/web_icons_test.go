package server_test

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"net/http"
	"strings"
	"testing"

	"github.com/disintegration/imaging"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/server/apitest"
)

func fetchIcon(t *testing.T, shop *apitest.Shop, path string) *image.NRGBA {
	t.Helper()
	response := shop.Guest.Do(http.MethodGet, path, nil)
	require.Equal(t, http.StatusOK, response.Status, path)
	icon, err := png.Decode(strings.NewReader(response.Body))
	require.NoError(t, err)
	return imaging.Clone(icon)
}

func TestManifestFollowsTheSettings(t *testing.T) {
	apitest.Run(t, func(t *testing.T, shop *apitest.Shop) {
		shop.Admin.Post("/config", apitest.JSON{
			"shopName": "Imbiss", "primaryColor": "#102030", "enablePluginPWA": true,
		}).Data()

		manifest := shop.Guest.Do(http.MethodGet, "/manifest.webmanifest", nil)
		assert.Equal(t, "Imbiss", manifest.Get("name").String())
		assert.Equal(t, "#102030", manifest.Get("theme_color").String())
		require.Len(t, manifest.Get("icons").Array(), 3)
		for _, listed := range manifest.Get("icons").Array() {
			icon := fetchIcon(t, shop, listed.Get("src").String())
			size := icon.Bounds().Size()
			assert.Equal(t, listed.Get("sizes").String(), fmt.Sprintf("%dx%d", size.X, size.Y))
			assert.Equal(t, color.NRGBA{0x10, 0x20, 0x30, 0xff}, icon.At(0, 0), "the shop's colour")
			assert.Equal(t, color.NRGBA{0xff, 0xff, 0xff, 0xff}, icon.At(size.X/2, size.Y/2), "the stem of the I")
		}

		shop.Admin.Post("/config", apitest.JSON{"enablePluginPWA": false}).Data()
		assert.Equal(t, http.StatusNotFound, shop.Guest.Do(http.MethodGet, "/manifest.webmanifest", nil).Status)
		assert.Equal(t, http.StatusNotFound, shop.Guest.Do(http.MethodGet, "/icon/9999.png", nil).Status)
	})
}

func TestANewLogoReplacesTheIcon(t *testing.T) {
	apitest.Run(t, func(t *testing.T, shop *apitest.Shop) {
		before := shop.Guest.Do(http.MethodGet, "/icon/192.png", nil)
		returning := shop.Guest.With("If-None-Match", before.Header.Get("ETag"))
		assert.Equal(t, http.StatusNotModified, returning.Do(http.MethodGet, "/icon/192.png", nil).Status)

		red := color.NRGBA{R: 0xff, A: 0xff}
		var wide bytes.Buffer
		require.NoError(t, png.Encode(&wide, imaging.New(300, 100, red)))
		logo := shop.Admin.Create("/images", apitest.JSON{
			"data": "data:image/png;base64," + base64.StdEncoding.EncodeToString(wide.Bytes()),
		})
		shop.Admin.Post("/config", apitest.JSON{"logo": logo}).Data()

		assert.Equal(t, http.StatusOK, returning.Do(http.MethodGet, "/icon/192.png", nil).Status)
		icon := fetchIcon(t, shop, "/icon/192.png")
		assert.Equal(t, red, icon.At(96, 96))
		assert.Zero(t, icon.NRGBAAt(96, 0).A, "a wide logo is not stretched")
		assert.Equal(t, red, fetchIcon(t, shop, "/icon/maskable.png").At(0, 0), "a cropped icon has a ground")
	})
}
