package server_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/domain/viewer"
	. "theke/server/apitest"
)

func addImage(shop *Shop, file []byte) int {
	return shop.Admin.Create("/images", JSON{"data": dataURL("image/jpeg", file)})
}

func TestImageRenditions(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		large, small := addImage(shop, jpegFile(2000, 1600)), addImage(shop, jpegFile(200, 400))

		for folder, want := range map[string][2]string{
			"icon":           {"(64,51)", "(64,128)"},
			"thumbnail":      {"(128,102)", "(128,256)"},
			"tiny":           {"(256,205)", "(200,400)"},
			"small":          {"(640,512)", "(200,400)"},
			"medium":         {"(1280,1024)", "(200,400)"},
			"large":          {"(1920,1536)", "(200,400)"},
			"default":        {"(1280,1024)", "(200,400)"},
			"slider":         {"(1920,1080)", "(200,113)"},
			"gallery":        {"(640,640)", "(200,200)"},
			"original":       {"(2000,1600)", "(200,400)"},
			"product":        {"(1280,1024)", "(200,400)"},
			"category":       {"(1280,1024)", "(200,400)"},
			"product/icon":   {"(64,51)", "(64,128)"},
			"category/small": {"(640,512)", "(200,400)"},
		} {
			for i, id := range []int{large, small} {
				path := fmt.Sprintf("/image/%s/%d-1.jpg", folder, id)
				assert.Equal(t, want[i], fetchPicture(t, shop.Guest, path).Bounds().Size().String(), path)
			}
		}

		path := fmt.Sprintf("/image/icon/%d-1.jpg", large)
		header := shop.Guest.Do("GET", path, nil).Header
		assert.Equal(t, "public, max-age=31536000, immutable", header.Get("Cache-Control"))
		assert.Equal(t, 304, shop.Guest.With("If-None-Match", header.Get("ETag")).Do("GET", path, nil).Status)

		for _, unknown := range []string{"huge/1-1.jpg", "icon/999-1.jpg", "icon/1-2.jpg", "icon/1-1.png", "icon/1.jpg", "icon/..%2F..%2Ftheke.db"} {
			response := shop.Guest.Do("GET", "/image/"+unknown, nil)
			response.Refused(404, "")
			assert.Equal(t, "no-store", response.Header.Get("Cache-Control"))
		}
	})
}

func TestARenditionIsStoredOnceForManyRequests(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		path := fmt.Sprintf("/image/tiny/%d-1.jpg", addImage(shop, jpegFile(800, 600)))
		bodies := atOnce(8, func(int) string { return shop.Guest.Do("GET", path, nil).Body })

		assert.Len(t, slices.Compact(bodies), 1)
		assert.Equal(t, 2, filesOnDisk(shop))
		shop.Restart()
		assert.Equal(t, image.Pt(256, 192), fetchPicture(t, shop.Guest, path).Bounds().Size())
	})
}

func TestAPhotoIsTurnedUprightAndLosesItsMetadata(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		photo := JSON{"data": dataURL("image/png", sidewaysPhoto(80, 40)), "name": `C:\Fotos\Torte.png`, "alt": "Eine Torte"}
		stored := shop.Admin.Post("/images", photo).Data()
		assert.Equal(t, `["Torte.jpg","Eine Torte","jpg","image/jpeg",40,80,1]`,
			stored.Get("[name,alt,extension,mimeType,width,height,version]").Raw)

		for _, path := range []string{stored.Get("url").String(), shop.Guest.Post("/uploads", photo).Data().Get("url").String()} {
			pixels := fetchPicture(t, shop.Guest, path)
			top, _, _, _ := pixels.At(20, 10).RGBA()
			bottom, _, _, _ := pixels.At(20, 70).RGBA()
			assert.Greater(t, top, bottom+0x8000, "the red left half is now on top")
			assert.NotContains(t, shop.Guest.Do("GET", path, nil).Body, secretNote)
		}
	})
}

func TestRefusedImagesStoreNothing(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		for name, c := range map[string]struct {
			data    any
			status  int
			message string
		}{
			"nothing":         {nil, 422, "darf nicht leer sein"},
			"an address":      {"https://example.com/a.png", 422, "als Data-URL"},
			"broken base64":   {"data:image/png;base64,@@@", 422, "fehlerhaft kodiert"},
			"an empty file":   {"data:image/png;base64,", 422, "ist leer"},
			"text":            {dataURL("image/png", "Guten Tag"), 422, "passt nicht zum Dateityp PNG"},
			"an SVG":          {dataURL("image/svg+xml", svgWithScript), 422, "Möglich sind JPG, PNG, GIF, WEBP"},
			"a PDF":           {dataURL("image/jpeg", onePagePDF), 422, "nicht erlaubt"},
			"HEIC":            {dataURL("image/jpeg", heicHeader), 422, "als JPEG"},
			"half a picture":  {dataURL("image/png", pngFile(300, 300)[:200]), 422, "beschädigt"},
			"too many pixels": {dataURL("image/png", pngClaiming(10_000, 5_001)), 413, "höchstens 50 Megapixel"},
		} {
			assert.Contains(t, shop.Admin.Post("/images", JSON{"data": c.data}).Refused(c.status, "data"), c.message, name)
		}
		shop.Admin.Post("/images", JSON{"data": dataURL("", pngFile(2, 2)), "alt": strings.Repeat("a", 501)}).Refused(422, "alt")

		assert.Empty(t, shop.Admin.Get("/images").Data().Array())
		assert.Zero(t, filesOnDisk(shop))
	})
}

func TestReplacingAnImageRaisesItsVersion(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		id := shop.Admin.Create("/images", JSON{"data": dataURL("", jpegFile(100, 100)), "name": "Brot.jpg", "alt": "Brot"})
		shop.Branch("mitte").Product("Brot", 3, JSON{"images": []int{id}})
		path, oldURL := fmt.Sprint("/images/", id), fmt.Sprintf("/image/icon/%d-1.jpg", id)
		fetchPicture(t, shop.Guest, oldURL)

		assert.EqualValues(t, 1, shop.Admin.Put(path, JSON{"alt": "Bauernbrot"}).Data().Get("version").Int())
		shop.Admin.Put(path, JSON{"data": dataURL("", "kein Bild"), "alt": "Verloren"}).Refused(422, "data")
		replaced := shop.Admin.Put(path, JSON{"data": dataURL("", pngFile(128, 64))}).Data()
		assert.Equal(t, `["Brot.png","Bauernbrot",2,128]`, replaced.Get("[name,alt,version,width]").Raw)
		assert.Equal(t, 1, filesOnDisk(shop), "the old picture and its rendition are gone")
		assert.EqualValues(t, 2, shop.Guest.Get("/products").Data().Get("0.images.0.version").Int())

		forwarded := shop.Guest.Do("GET", oldURL, nil)
		require.Equal(t, 302, forwarded.Status)
		icon := fetchPicture(t, shop.Guest, forwarded.Header.Get("Location"))
		assert.Equal(t, image.Pt(64, 32), icon.Bounds().Size())
		_, _, _, alpha := icon.At(60, 10).RGBA()
		assert.Zero(t, alpha, "transparency survives scaling")

		stale := shop.Admin.GraphQL(`mutation($id: ID!, $data: String) {
			imageUpdate(id: $id, revision: 1, input: {}, data: $data) { errors { code } }
		}`, JSON{"id": id, "data": dataURL("", pngFile(2, 2))})
		assert.Equal(t, "STALE", stale.Data().Get("imageUpdate.errors.0.code").String())
		assert.Equal(t, 2, filesOnDisk(shop))
	})
}

func TestFilesGoOnlyOnceTheDeletionIsCommitted(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		id := addImage(shop, jpegFile(100, 100))
		url := fmt.Sprintf("/image/icon/%d-1.jpg", id)

		abort := errors.New("abort")
		require.ErrorIs(t, shop.App.DB.Write(shop.Unrestricted(), func(ctx context.Context) error {
			return errors.Join(shop.App.DB.Image.Remove(ctx, id), abort)
		}), abort)
		fetchPicture(t, shop.Guest, url)

		shop.Admin.Delete(fmt.Sprint("/images/", id)).Data()
		shop.Guest.Do("GET", url, nil).Refused(404, "")
		assert.Zero(t, filesOnDisk(shop))
	})
}

func TestWhoMayChangeImages(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		body := JSON{"data": dataURL("image/png", pngFile(2, 2))}
		path := fmt.Sprint("/images/", shop.Staff(viewer.Editor).Create("/images", body))
		created := shop.Staff(viewer.Manager).GraphQL(
			`mutation($input: MediaInput!) { imageCreate(input: $input) { image { width } } }`, JSON{"input": body})
		assert.EqualValues(t, 2, created.Data().Get("imageCreate.image.width").Int())

		for status, client := range map[int]*Client{401: shop.Guest, 403: shop.Staff(viewer.Employee)} {
			client.Post("/images", body).Refused(status, "")
			client.Put(path, body).Refused(status, "")
			client.Delete(path).Refused(status, "")
		}
		shop.Guest.Get("/images").Refused(401, "")
		assert.Equal(t, "[1,1]", shop.Admin.Get("/images").Data().Get("#.version").Raw)
	})
}
