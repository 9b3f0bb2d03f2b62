package server_test

import (
	"context"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	. "theke/server/apitest"
)

func TestPageTags(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		shop.Admin.Post("/config", JSON{"shopName": "Muster", "description": "Brot aus Wien"}).Data()
		shop.Admin.Create("/sites", Merge(subPage("über-uns"), JSON{"title": `Brot & <Salz> $1`, "description": `"Wir"`}))
		shop.Admin.Create("/sites", Merge(subPage(""), JSON{"title": "Willkommen"}))
		html := func(path string) string { return shop.Guest.Do("GET", path, nil).Body }

		for _, tag := range []string{
			`<title>Brot &amp; &lt;Salz&gt; $1 - Muster</title>`,
			`<meta name="description" content="&#34;Wir&#34;" />`,
			`<meta property="og:title" content="Brot &amp; &lt;Salz&gt; $1 - Muster" />`,
			`<meta name="twitter:description" content="&#34;Wir&#34;" />`,
			`<link rel="canonical" href="` + shop.URL + `/%C3%BCber-uns" />`,
		} {
			assert.Contains(t, html("/über-uns/?ref=flyer"), tag)
		}
		assert.Contains(t, html("/kontakt"), `<title>Kontakt - Muster</title>`)
		assert.Contains(t, html("/kontakt"), `<meta name="description" content="Brot aus Wien" />`)

		assert.Contains(t, html("/"), `<title>Muster</title>`)
		shop.Admin.Post("/config", JSON{"enablePluginHomePage": true}).Data()
		assert.Contains(t, html("/"), `<title>Willkommen - Muster</title>`)
	})
}

func TestBranchesAreDescribedAsRestaurants(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		shop.Branch("mitte", JSON{"name": "Mitte</script>", "latitude": 48.2, "longitude": 16.37, "openingHours": []JSON{
			{"type": "monday", "from": "18:00", "to": "02:00"},
			{"type": "sunday", "from": "00:00", "to": "00:00"},
			{"type": "once", "date": "2027-02-08", "isClosed": true},
		}})
		script := regexp.MustCompile(`<script type="application/ld\+json">(.*?)</script>`).
			FindStringSubmatch(shop.Guest.Do("GET", "/store/mitte", nil).Body)
		require.NotNil(t, script)

		restaurant := gjson.Parse(script[1])
		assert.JSONEq(t, `["Restaurant", "Mitte</script>", "Musterweg 1", 48.2]`,
			restaurant.Get(`[\@type,name,address.streetAddress,geo.latitude]`).Raw)
		assert.Equal(t, `[["Monday","18:00","02:00"],["Sunday","00:00","23:59"]]`,
			restaurant.Get("openingHoursSpecification.#.[dayOfWeek,opens,closes]").Raw)
	})
}

func TestPageStatusesAndSitemap(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		shop.Branch("mitte")
		shop.Branch("geheim", JSON{"isPublic": false})
		shop.Admin.Create("/sites", subPage("team"))
		shop.Admin.Create("/sites", Merge(subPage("entwurf"), JSON{"isPublic": false}))
		shop.Admin.Post("/config", JSON{"imprintText": "Muster GmbH"}).Data()
		sitemap := shop.Guest.Do("GET", "/sitemap.xml", nil).Body

		for _, path := range []string{"/", "/store/mitte", "/team", "/kontakt", "/festeinrichtung", "/site/imprint"} {
			page := shop.Guest.Do("GET", path, nil)
			assert.Equal(t, 200, page.Status, path)
			assert.NotContains(t, page.Body, "noindex", path)
			assert.Contains(t, sitemap, "<loc>"+shop.URL+path+"</loc>")
		}
		for path, status := range map[string]int{
			"/store/mitte/checkout": 200, "/self-service": 200, "/self-service/store/mitte": 200, "/status/uid/hash": 200,
			"/entwurf": 404, "/store/geheim": 404, "/store/mitte/mehr": 404, "/site/privacy": 404, "/nirgends": 404,
		} {
			page := shop.Guest.Do("GET", path, nil)
			assert.Equal(t, status, page.Status, path)
			assert.Contains(t, page.Body, `<meta name="robots" content="noindex" />`, path)
			assert.Contains(t, page.Body, "storefront", "%s still loads the app", path)
			assert.NotContains(t, sitemap, path)
		}

		status := shop.Guest.Do("GET", "/status/uid/hash", nil)
		assert.Equal(t, "no-referrer", status.Header.Get("Referrer-Policy"))
		assert.NotContains(t, status.Body, "hash")
		assert.Contains(t, shop.Guest.Do("GET", "/robots.txt", nil).Body, "Sitemap: "+shop.URL+"/sitemap.xml")
	})
}

func TestAnEarlierPathRedirects(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		id := shop.Admin.Create("/sites", subPage("neu"))
		require.NoError(t, shop.App.DB.Write(shop.Unrestricted(), func(ctx context.Context) error {
			return shop.App.DB.Redirect.Create().SetPath("alt").SetSiteID(id).Exec(ctx)
		}))

		moved := shop.Guest.Do("GET", "/alt?ref=flyer", nil)
		assert.Equal(t, 301, moved.Status)
		assert.Equal(t, "/neu?ref=flyer", moved.Header.Get("Location"))
		assert.Equal(t, "neu", shop.Guest.GraphQL(`{ storeMovedSite(path: "alt") { path } }`, nil).Data().Get("*.path").String())

		shop.Admin.Create("/sites", subPage("alt"))
		assert.Equal(t, 200, shop.Guest.Do("GET", "/alt", nil).Status, "a page wins over a redirect")
	})
}
