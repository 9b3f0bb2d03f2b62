package server_test

import (
	"fmt"
	"image"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"theke/domain/viewer"
	"theke/ent/upload"
	"theke/internal/media"
	. "theke/server/apitest"
)

func sendFile(client *Client, name, content string) *Response {
	return client.Post("/uploads", JSON{"name": name, "data": dataURL("application/octet-stream", content)})
}

func download(client *Client, file gjson.Result) *Response {
	return client.Do("GET", file.Get("url").String(), nil)
}

func TestUploadsAreTypedByTheirContent(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		word := zipFile("[Content_Types].xml", "word/document.xml")
		compound := "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1" + strings.Repeat("\x00", 1024)
		for _, c := range []struct{ sent, content, stored string }{
			{"Notiz.txt", "Bitte ohne Nüsse", "Notiz.txt"},
			{"Gäste.CSV", "Name;Men\xFC\nMuster;Fisch\n", "Gäste.CSV"},
			{"start.bat", "echo Hallo", "start.bat.txt"},
			{"Plan.jpg", onePagePDF, "Plan.pdf"},
			{"../../Foto.jpeg", string(jpegFile(4, 4)), "Foto.jpeg"},
			{"Logo\u202Egnp.svg", svgWithScript, "Logognp.svg"},
			{"", word, "Datei.docx"},
			{"Bilder.zip", zipFile("a.txt"), "Bilder.zip"},
			{"Liste.xlsx", zipFile("unusual.xml"), "Liste.xlsx"},
			{"Alt.xls", compound, "Alt.xls"},
			{"Film", "\x00\x00\x00\x18ftypmp42\x00\x00\x00\x00mp42isom", "Film.mp4"},
			{"Film.mpg", "\x00\x00\x01\xBA\x44\x00\x04\x00", "Film.mpg"},
			{"Film.webm", "\x1A\x45\xDF\xA3\x9F\x42\x86\x81\x01\x42\x82\x84webm\x42\x87\x81\x02", "Film.webm"},
		} {
			assert.Equal(t, c.stored, sendFile(shop.Guest, c.sent, c.content).Data().Get("name").String())
		}

		before := filesOnDisk(shop)
		for name, content := range map[string]string{
			"Seite.txt":    "<!doctype html><html><script>alert(1)</script></html>",
			"Rechnung.pdf": "MZ\x90\x00" + strings.Repeat("\x00", 100),
			"Foto.jpg":     "nur Text",
			"Foto.heic":    heicHeader,
			"Kaputt.png":   string(pngFile(300, 300)[:200]),
			"Ohne":         compound,
		} {
			sendFile(shop.Guest, name, content).Refused(422, "data")
		}
		sendFile(shop.Guest, "Riesig.png", string(pngClaiming(60_000, 60_000))).Refused(413, "data")
		assert.Equal(t, before, filesOnDisk(shop))
	})
}

func TestACustomersFileIsAnAttachment(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		file := sendFile(shop.Guest, "Grüße \"2\".svg", svgWithScript).Data()

		response := download(shop.Guest, file)
		assert.Equal(t, svgWithScript, response.Body)
		assert.Equal(t, "image/svg+xml", response.Header.Get("Content-Type"))
		assert.Equal(t, "attachment; filename*=utf-8''Gr%C3%BC%C3%9Fe%20%222%22.svg", response.Header.Get("Content-Disposition"))
		assert.Equal(t, "nosniff", response.Header.Get("X-Content-Type-Options"))
		assert.Contains(t, response.Header.Get("Content-Security-Policy"), "sandbox; default-src 'none'")
		assert.Contains(t, response.Header.Get("Cache-Control"), "private")
		assert.Equal(t, "<svg", download(shop.Guest.With("Range", "bytes=0-3"), file).Body)

		otherHash := sendFile(shop.Guest, "a.txt", "a").Data().Get("publicHash").String()
		for _, url := range file.Get("[url,previewUrl]").Array() {
			shop.Admin.Do("GET", strings.Replace(url.String(), file.Get("publicHash").String(), otherHash, 1), nil).Refused(404, "")
		}
		assert.NotContains(t, shop.Admin.Get("/logs").Data().Raw, "Grüße")
	})
}

func TestAJobApplicationNeedsALogin(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		_, err := shop.App.Media.AddUpload(t.Context(), media.Incoming{Data: pngFile(2, 2)}, upload.OriginForm)
		require.ErrorContains(t, err, "Möglich sind PDF, DOC, DOCX, ZIP")
		application, err := shop.App.Media.AddUpload(t.Context(), media.Incoming{Data: []byte(onePagePDF)}, upload.OriginForm)
		require.NoError(t, err)

		for _, url := range []string{application.URL(), application.PreviewURL()} {
			shop.Guest.Do("GET", url, nil).Refused(401, "")
			response := shop.Admin.Do("GET", url, nil)
			assert.Equal(t, 200, response.Status)
			assert.Equal(t, "no-store", response.Header.Get("Cache-Control"))
		}
	})
}

func TestPreviews(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		preview := func(name, content string) image.Image {
			return fetchPicture(t, shop.Guest, sendFile(shop.Guest, name, content).Data().Get("previewUrl").String())
		}
		card, page := image.Pt(480, 480), image.Pt(640, 320)
		if _, err := exec.LookPath("pdftoppm"); err != nil {
			page = card
		}

		logo := preview("Logo.png", string(pngFile(1000, 250)))
		assert.Equal(t, image.Pt(640, 160), logo.Bounds().Size())
		_, green, _, _ := logo.At(600, 80).RGBA()
		assert.Greater(t, green, uint32(0xF000), "transparency turns white")

		assert.Equal(t, page, preview("Plan.pdf", onePagePDF).Bounds().Size())
		assert.Equal(t, card, preview("Kaputt.pdf", "%PDF-1.4\nnichts").Bounds().Size())
		assert.NotEqual(t, preview("a.txt", "a"), preview("a.svg", svgWithScript), "a card names the type")
	})
}

func TestUploadSizeLimit(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		const limit = 15 << 20
		padded := onePagePDF + strings.Repeat("\n", 2*limit)

		assert.EqualValues(t, limit, sendFile(shop.Guest, "Groß.pdf", padded[:limit]).Data().Get("size").Int())
		// The second is refused while the request is still being read.
		for _, size := range []int{limit + 1, limit + 800<<10} {
			assert.Contains(t, sendFile(shop.Guest, "Größer.pdf", padded[:size]).Refused(413, "data"), "höchstens 15 MB")
		}
		assert.Equal(t, 1, filesOnDisk(shop))
	})
}

func TestUploadRateLimit(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		for range 60 {
			sendFile(shop.Guest, "", "").Refused(422, "data")
		}
		refused := sendFile(shop.Guest, "a.txt", "a")
		assert.Contains(t, refused.Refused(429, ""), "60 Uploads pro Minute")
		assert.Equal(t, "60", refused.Header.Get("Retry-After"))
		sendFile(shop.Admin, "a.txt", "a").Data()

		shop.Advance(time.Minute)
		sendFile(shop.Guest, "a.txt", "a").Data()
	}, WithRateLimits)
}

func TestLibraryAndCustomersFilesStayApart(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		manager := shop.Staff(viewer.Manager)
		menu := sendFile(manager, "Karte.txt", "Sommer").Data()
		ordered := manager.Post("/uploads", JSON{"data": "data:,Gru%C3%9F", "origin": "order"}).Data()
		sendFile(shop.Staff(viewer.Employee), "a.txt", "a").Data()
		shop.Guest.Post("/uploads", JSON{"data": "data:,a", "origin": "library"}).Data()

		assert.ElementsMatch(t, []any{"library", "order", "order", "order"}, shop.Admin.Get("/uploads").Data().Get("#.origin").Value())
		assert.Equal(t, `["Karte.txt"]`, manager.Get("/uploads").Data().Get("#.name").Raw)
		shop.Guest.Get("/uploads").Refused(401, "")

		orderedPath, menuPath := "/uploads/"+ordered.Get("id").String(), "/uploads/"+menu.Get("id").String()
		manager.Delete(orderedPath).Refused(404, "")
		shop.Admin.Put(orderedPath, JSON{"data": "data:,anders"}).Refused(409, "")
		assert.Equal(t, "Gruß", download(shop.Guest, ordered).Body)

		replaced := manager.Put(menuPath, JSON{"name": "Karte.txt", "data": dataURL("", onePagePDF)}).Data()
		assert.Equal(t, `["Karte.pdf",2]`, replaced.Get("[name,version]").Raw)
		assert.Equal(t, replaced.Get("url").String(), download(shop.Guest, menu).Header.Get("Location"))

		renamed := manager.Put(menuPath, JSON{"name": "Karte.html"}).Data()
		assert.Equal(t, "attachment; filename=Karte.html.pdf", download(shop.Guest, renamed).Header.Get("Content-Disposition"))
		manager.Delete(menuPath).Data()
		assert.Equal(t, 3, filesOnDisk(shop))
	})
}

func TestUnclaimedUploadsAreSweptAfterADay(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		cake := branch.Product("Torte", 30, JSON{
			"type": "configurable", "config": JSON{"parts": []JSON{{"name": "Foto", "type": "image"}}},
		})
		used := sendFile(shop.Guest, "Foto.png", string(pngFile(4, 4))).Data()
		unused, library := sendFile(shop.Guest, "a.txt", "a").Data(), sendFile(shop.Admin, "b.txt", "b").Data()
		order := branch.Order(Item(cake, 1, JSON{"parts": []any{used.Get("{id,publicHash}").Value()}}))

		statusesAfter := func(wait time.Duration) string {
			shop.Advance(wait)
			require.NoError(t, shop.App.Media.Sweep(t.Context(), shop.App.Clock.Now()))
			return fmt.Sprint(download(shop.Guest, used).Status, download(shop.Guest, unused).Status, download(shop.Guest, library).Status)
		}
		assert.Equal(t, "200 200 200", statusesAfter(23*time.Hour))
		assert.Equal(t, "200 404 200", statusesAfter(2*time.Hour))
		shop.Admin.Delete(StaffPath(order)).Data()
		assert.Equal(t, "404 404 200", statusesAfter(0))
		assert.Equal(t, 1, filesOnDisk(shop))
	})
}
