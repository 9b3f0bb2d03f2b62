package server_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/tidwall/gjson"

	"theke/domain/viewer"
	. "theke/server/apitest"
)

func sectionOf(sectionType string, value any) JSON { return JSON{"type": sectionType, "value": value} }

func bodyOf(sections ...JSON) JSON { return JSON{"body": append([]JSON{}, sections...)} }

// subPage is a published page made of sections.
func subPage(path string, sections ...JSON) JSON {
	return JSON{"name": "Seite " + path, "path": path, "type": "custom_site", "isPublic": true, "content": bodyOf(sections...)}
}

func shownSite(client *Client, path string) gjson.Result {
	const query = `query($path: String!) { storeSite(path: $path) { name isPublic content { body { type value } } } }`
	return client.GraphQL(query, JSON{"path": path}).Data().Get("storeSite")
}

func TestContentIsSanitised(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		const hostile = `<p onclick="x()">Brot<script>x()</script> <a href="javascript:x()">hier</a></p>`
		stored := shop.Staff(viewer.Editor).Post("/sites", subPage("jobs",
			sectionOf("wysiwyg", hostile),
			sectionOf("sectionVacancies", JSON{
				"title": "<b>Jobs</b>", "text": hostile,
				"jobs": []JSON{{"title": "Koch", "text": "**Gut** <img src=x onerror=x()>[bezahlt](javascript:x())", "hours": 38.5}},
			}),
		)).Data().Get("content.body")

		for _, body := range []gjson.Result{stored, shownSite(shop.Guest, "jobs").Get("content.body")} {
			assert.Equal(t, "<p>Brot hier</p>", body.Get("0.value").String())
			assert.Equal(t, "<p>Brot hier</p>", body.Get("1.value.text").String())
			assert.Equal(t, "<b>Jobs</b>", body.Get("1.value.title").String(), "plain text stays as typed")
			assert.Equal(t, "**Gut** [bezahlt](#)", body.Get("1.value.jobs.0.text").String())
			assert.Equal(t, "38.5", body.Get("1.value.jobs.0.hours").String())
		}
		config := shop.Admin.Post("/config", JSON{"imprintText": "[Wir](javascript:x())"}).Data()
		assert.Equal(t, "[Wir](#)", config.Get("imprintText").String())
	})
}

func TestBadContentIsRefusedAndThePageKept(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		path := fmt.Sprint("/sites/", shop.Admin.Create("/sites", subPage("team", sectionOf("heroSite", JSON{"title": "Wir"}))))
		before := shop.Admin.Get(path).Body
		refuse := func(field string, sections ...JSON) string {
			return shop.Admin.Put(path, JSON{"content": bodyOf(sections...)}).Refused(422, field)
		}

		refuse("content.body.0.value.buttons.0.url", sectionOf("sectionContent", JSON{"buttons": []JSON{{"url": "javascript:x()"}}}))
		assert.Contains(t, refuse("content.body.0.type", sectionOf("karussell", nil)), "karussell")
		assert.Contains(t, refuse("content.body.0.type", sectionOf("hero", nil)), "Bühne")
		shop.Admin.Put(path, JSON{"type": "default"}).Refused(422, "content.body.0.type")

		nested := JSON{}
		for range 8 {
			nested = JSON{"notice": nested}
		}
		assert.Contains(t, refuse("content.body.0.value", sectionOf("sectionAbout", nested)), "8 Ebenen")
		assert.JSONEq(t, before, shop.Admin.Get(path).Body)
	})
}

func TestSitePaths(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		assert.Equal(t, "über-uns/team", shop.Admin.Post("/sites", subPage(" /über-uns/team/ ")).Data().Get("path").String())
		assert.Contains(t, shop.Admin.Post("/sites", subPage("/über-uns/team")).Refused(422, "path"), "bereits verwendet")
		for _, path := range []string{"kontakt", "Store/mitte", "backend", "api/sites", "site/privacy", "self-service"} {
			assert.Contains(t, shop.Admin.Post("/sites", subPage(path)).Refused(422, "path"), "verwendet der Shop selbst")
		}
		for _, path := range []string{"a b", "a//b", "../a", "robots.txt", "a?b", "https://example.com"} {
			assert.Contains(t, shop.Admin.Post("/sites", subPage(path)).Refused(422, "path"), "darf nur Buchstaben")
		}
	})
}

func TestOnlyEditorsSeeDrafts(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		id := shop.Admin.Create("/sites", Merge(subPage("bald"), JSON{"isPublic": false}))
		shop.Admin.Create("/navigations", JSON{"identifier": "main", "items": []JSON{{"label": "Bald", "type": "site", "target": id}}})
		editor := shop.Staff(viewer.Editor)

		assert.Equal(t, `["Seite bald",false]`, shownSite(editor, "bald").Get("[name,isPublic]").Raw)
		assert.Equal(t, 200, editor.Do("GET", "/bald", nil).Status)
		for _, outsider := range []*Client{shop.Guest, shop.Staff(viewer.Employee)} {
			assert.Equal(t, "null", shownSite(outsider, "bald").Raw)
			assert.Equal(t, 404, outsider.Do("GET", "/bald", nil).Status)
			outsider.Get(fmt.Sprint("/sites/", id)).Refused(404, "")
			assert.NotContains(t, strings.ToLower(outsider.Get("/init").Body), "bald")
		}

		editor.Put(fmt.Sprint("/sites/", id), JSON{"isPublic": true}).Data()
		assert.Equal(t, `["bald","custom_site"]`, shop.Guest.Get(fmt.Sprint("/sites/", id)).Data().Get("[path,type]").Raw)
		assert.Equal(t, "/bald", shop.Guest.Get("/navigations").Data().Get("0.items.0.url").String())
	})
}

func TestReferencesFollowTheirTargets(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		bread := branch.Product("Brot", 5.4)
		truffle := branch.Product("Trüffel", 987.65, JSON{"isPriceHidden": true})
		retired := branch.Product("Altbrot", 1, JSON{"isEnabled": false})
		target := shop.Admin.Create("/sites", subPage("ziel"))
		upload := JSON{"data": "data:text/plain,Preise", "name": "Preise.txt"}
		file, customersFile := shop.Admin.Create("/uploads", upload), shop.Guest.Create("/uploads", upload)
		page := fmt.Sprint("/sites/", shop.Admin.Create("/sites", subPage("sortiment",
			sectionOf("sectionProducts", JSON{
				"products": []int{bread, truffle, retired}, "categories": []int{branch.CategoryID}, "buttons": []JSON{{"site": target}},
			}),
			sectionOf("sectionContent", JSON{"files": []int{file, customersFile}, "images": []int{404}}),
		)))
		shown := func(path string) string { return shownSite(shop.Guest, "sortiment").Get("content.body." + path).Raw }

		assert.Equal(t, `[["Brot","5.40","/store/mitte"],["Trüffel",null,"/store/mitte"]]`, shown("0.value.products.#.[name,price,url]"))
		assert.Equal(t, `["5.40",null]`, shown("0.value.categories.0.products.#.price"))
		assert.Equal(t, `"/ziel"`, shown("0.value.buttons.0.site.url"))
		assert.Equal(t, `[["Preise.txt"],[]]`, shown("1.value.[files.#.name,images]"))
		assert.NotContains(t, shop.Guest.Get("/init").Body, "987")

		shop.Admin.Put(fmt.Sprint("/products/", bread), JSON{"price": 5.9}).Data()
		shop.Admin.Delete(fmt.Sprint("/products/", truffle)).Data()
		shop.Admin.Put(fmt.Sprint("/sites/", target), JSON{"isPublic": false}).Data()
		assert.Equal(t, `["5.90"]`, shown("0.value.products.#.price"))
		assert.Equal(t, "null", shown("0.value.buttons.0.site"))
		shop.Admin.Delete(fmt.Sprint("/uploads/", file)).Data()
		assert.Equal(t, "[]", shown("1.value.files"))
		shop.Admin.Put(page, shop.Admin.Get(page).Data().Raw).Data()
	})
}

func TestBlocksInsideBlocks(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		placing := func(id int) JSON { return sectionOf("sectionBlock", JSON{"block": id}) }
		block := func(identifier string, section JSON) JSON {
			return JSON{"identifier": identifier, "content": bodyOf(section)}
		}
		inner := shop.Admin.Create("/blocks", block("innen", sectionOf("wysiwyg", "<p>Kern</p>")))
		middle := shop.Admin.Create("/blocks", block("mitte", placing(inner)))
		outer := shop.Admin.Create("/blocks", block("aussen", placing(middle)))
		shop.Admin.Create("/sites", subPage("seite", placing(outer)))

		const innermost = "content.body.0.value.block.body.0.value.block.body.0.value.block.body.0.value"
		assert.Equal(t, "<p>Kern</p>", shownSite(shop.Guest, "seite").Get(innermost).String())
		assert.Contains(t, shop.Admin.Post("/blocks", block("vier", placing(outer))).Refused(422, "content"), "höchstens 3")
		cycle := shop.Admin.Put(fmt.Sprint("/blocks/", inner), block("innen", placing(outer)))
		assert.Contains(t, cycle.Refused(422, "content"), "nicht selbst enthalten")
	})
}

func TestPreviewShowsUnfinishedContentSafely(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		const query = `query($content: ContentInput!) { contentPreview(content: $content) { body { value } } }`
		variables := JSON{"content": bodyOf(sectionOf("sectionProducts", JSON{
			"text":     "<p>Neu<script>x()</script></p>",
			"products": []int{shop.Branch("mitte").Product("Brot", 5.4)},
			"buttons":  []JSON{{"label": "Los", "url": "javascript:x()"}},
		}))}
		shown := shop.Staff(viewer.Editor).GraphQL(query, variables).Data().Get("contentPreview.body.0.value")
		assert.Equal(t, "<p>Neu</p>", shown.Get("text").String())
		assert.Equal(t, `["5.40","Los",""]`, shown.Get("[products.0.price,buttons.0.label,buttons.0.url]").Raw)
		assert.Equal(t, "UNAUTHENTICATED", shop.Guest.GraphQL(query, variables).ErrorCode())
	})
}
