package server_test

import (
	"cmp"
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"theke/domain/viewer"
	"theke/internal/publishing"
	. "theke/server/apitest"
)

// editedPage is one page as one person works on it.
type editedPage struct {
	client *Client
	id     int
}

func oneText(html string) JSON { return JSON{"body": []JSON{{"type": "wysiwyg", "value": html}}} }

func publishedPage(client *Client, path, html string) editedPage {
	body := JSON{"name": "Team", "path": path, "content": oneText(html), "isPublic": true}
	return editedPage{client, client.Create("/sites", body)}
}

func pageEdition(html string, overrides ...JSON) JSON {
	base := JSON{"name": "Team", "title": "", "path": "team", "type": "DEFAULT", "description": "", "content": oneText(html)}
	return Merge(base, overrides...)
}

const pageResult = `{ site { revision isPublic draft { content { body { value } } } } errors { field code } }`

// do runs a mutation that takes the page's id, and further arguments as written.
func (p editedPage) do(mutation, arguments string) gjson.Result {
	query := fmt.Sprintf(`mutation { result: %s(id: %d, %s) %s }`, mutation, p.id, arguments, pageResult)
	return p.client.GraphQL(query, nil).Data().Get("result")
}

func (p editedPage) saveDraft(revision any, edition JSON) gjson.Result {
	return p.client.GraphQL(`mutation($id: ID!, $revision: Int, $input: SiteEditionInput!) {
		result: siteDraftSave(id: $id, revision: $revision, input: $input) `+pageResult+` }`,
		JSON{"id": p.id, "revision": revision, "input": edition}).Data().Get("result")
}

func (p editedPage) put(body JSON) { p.client.Put(fmt.Sprint("/sites/", p.id), body).Data() }

func (p editedPage) history() gjson.Result {
	return p.client.GraphQL(`query($id: ID!) {
		versions: siteVersions(siteId: $id) { id author page { content { body { value } } } }
		redirects: siteRedirects(siteId: $id) }`, JSON{"id": p.id}).Data()
}

func publicText(shop *Shop, path string) string {
	return shop.Guest.GraphQL(`query($path: String!) { storeSite(path: $path) { content { body { value } } } }`,
		JSON{"path": path}).Data().Get("storeSite.content.body.0.value").String()
}

const (
	draftText    = "site.draft.content.body.0.value"
	versionTexts = "versions.#.page.content.body.0.value"
)

func TestDraftsStayPrivateUntilPublished(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		page := publishedPage(shop.Staff(viewer.Editor), "team", "Eins")
		logged := len(shop.Admin.Get("/logs").Data().Array())
		snapshot, err := shop.App.Catalog.Snapshot(t.Context())
		require.NoError(t, err)

		page.saveDraft(1, pageEdition("Zw"))
		saved := page.saveDraft(2, pageEdition("Zwei<script>alert(1)</script>"))
		assert.Equal(t, "Zwei", saved.Get(draftText).String())
		assert.Equal(t, "Eins", publicText(shop, "team"))
		assert.NotContains(t, shop.Guest.Get("/init").Body, "Zwei")
		assert.Len(t, shop.Admin.Get("/logs").Data().Array(), logged, "autosaves are not logged")
		after, err := shop.App.Catalog.Snapshot(t.Context())
		require.NoError(t, err)
		assert.Same(t, snapshot, after, "autosaves do not rebuild the catalogue")

		assert.Equal(t, "null", page.do("sitePublish", "revision: 3").Get("site.draft").Raw)
		assert.Equal(t, "Zwei", publicText(shop, "team"))
		assert.Len(t, shop.Admin.Get("/logs").Data().Array(), logged+1)

		page.saveDraft(nil, pageEdition("Drei"))
		assert.Equal(t, "null", page.saveDraft(nil, pageEdition("Zwei")).Get("site.draft").Raw, "undone is no draft")
		page.saveDraft(nil, pageEdition("Vier"))
		assert.Equal(t, "Vier", page.do("siteUnpublish", "").Get(draftText).String())
		assert.Empty(t, publicText(shop, "team"))
		assert.Equal(t, "null", page.do("siteDraftDiscard", "").Get("site.draft").Raw)
		page.do("sitePublish", "")
		assert.Equal(t, "Zwei", publicText(shop, "team"))
		assert.JSONEq(t, `["Zwei", "Eins"]`, page.history().Get(versionTexts).Raw)
	})
}

func TestRefusedPublishingKeepsTheDraft(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		publishedPage(shop.Admin, "belegt", "Andere")
		page := publishedPage(shop.Admin, "team", "Eins")
		jobs := JSON{"body": []JSON{{"type": "sectionVacancies", "value": JSON{"jobs": []JSON{{"text": "Mein Text"}}}}}}

		for field, override := range map[string][]JSON{
			"name":                              {{"name": ""}},
			"path":                              {{"path": "backend/x"}, {"path": "belegt"}},
			"content.body.0.value.jobs.0.title": {{"type": "CUSTOM_SITE", "content": jobs}},
			"content.body.0.type":               {{"content": JSON{"body": []JSON{{"type": "hero"}, {"type": "wysiwyg", "value": "Mein Text"}}}}},
		} {
			for _, override := range override {
				require.Empty(t, page.saveDraft(nil, pageEdition("Mein Text", override)).Get("errors").Array())
				assert.Equal(t, field, page.do("sitePublish", "").Get("errors.0.field").String())
				assert.Contains(t, shop.Admin.GraphQL(`query($id: ID!) { site(id: $id) { draft { content { body { value } } } } }`,
					JSON{"id": page.id}).Body, "Mein Text")
				assert.Equal(t, "Eins", publicText(shop, "team"))
			}
		}
		assert.JSONEq(t, `{"texts": ["Eins"], "redirects": []}`, page.history().Get(`{"texts":`+versionTexts+`,redirects}`).Raw)

		unknown := pageEdition("", JSON{"content": JSON{"body": []JSON{{"type": "karussell"}}}})
		assert.Equal(t, "content.body.0.type", page.saveDraft(nil, unknown).Get("errors.0.field").String())
	})
}

func TestColleaguesAreNotOverwritten(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		page := publishedPage(shop.Admin, "team", "Eins")
		answers := atOnce(4, func(i int) gjson.Result { return page.saveDraft(1, pageEdition(fmt.Sprint("Fassung ", i))) })
		var codes []string
		var winner string
		for _, answer := range answers {
			codes = append(codes, answer.Get("errors.0.code").String())
			winner = cmp.Or(winner, answer.Get(draftText).String())
		}
		require.ElementsMatch(t, []string{"", "STALE", "STALE", "STALE"}, codes)

		restore := "revision: 1, versionId: " + page.history().Get("versions.0.id").Raw
		assert.Equal(t, "STALE", page.do("siteVersionRestore", restore).Get("errors.0.code").String())
		for _, mutation := range []string{"sitePublish", "siteUnpublish", "siteDraftDiscard"} {
			assert.Equal(t, "STALE", page.do(mutation, "revision: 1").Get("errors.0.code").String(), mutation)
		}
		assert.EqualValues(t, 2, page.saveDraft(1, pageEdition(winner)).Get("site.revision").Int(), "a repeated save succeeds")

		page.put(JSON{"content": oneText("Über REST")})
		assert.Equal(t, "Über REST", publicText(shop, "team"))
		assert.Equal(t, "STALE", page.do("sitePublish", "revision: 2").Get("errors.0.code").String())
		assert.Equal(t, winner, page.do("siteUnpublish", "").Get(draftText).String(), "REST leaves the draft alone")
	})
}

func TestVersionsAreCappedAndRestorable(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		page := publishedPage(shop.Staff(viewer.Editor), "team", "0")
		for i := range publishing.MaxVersions + 1 {
			page.put(JSON{"content": oneText(fmt.Sprint(i + 1))})
		}
		versions := page.history().Get("versions").Array()
		require.Len(t, versions, publishing.MaxVersions)
		assert.Contains(t, versions[0].Get("author").String(), "editor")

		oldest := "versionId: " + versions[len(versions)-1].Get("id").Raw
		assert.Equal(t, "2", page.do("siteVersionRestore", oldest).Get(draftText).String())
		assert.Equal(t, "51", publicText(shop, "team"))
		page.do("sitePublish", "")
		assert.Equal(t, "2", publicText(shop, "team"))

		other := publishedPage(shop.Admin, "andere", "Andere")
		newest := "versionId: " + versions[0].Get("id").Raw
		assert.Equal(t, "NOT_FOUND", other.do("siteVersionRestore", newest).Get("errors.0.code").String())

		shop.Admin.Delete(fmt.Sprint("/sites/", page.id)).Data()
		assert.Empty(t, page.history().Get("versions").Array())
	})
}

func TestChangedPathsRedirect(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		visit := func(path string) string {
			answer := shop.Guest.Do(http.MethodGet, path, nil)
			return fmt.Sprint(answer.Status, answer.Header.Get("Location"))
		}
		page := publishedPage(shop.Admin, "a", "Eins")
		page.saveDraft(nil, pageEdition("Eins", JSON{"path": "/b/"}))
		assert.Equal(t, []string{"200", "404"}, []string{visit("/a"), visit("/b")}, "a draft moves nothing")
		page.do("sitePublish", "")
		page.put(JSON{"path": "c"})
		assert.Equal(t, []string{"301/c", "301/c"}, []string{visit("/a"), visit("/b")}, "no chain")
		page.put(JSON{"path": "a"})
		assert.Equal(t, []string{"200", "301/a"}, []string{visit("/a"), visit("/c")}, "no loop")

		successor := editedPage{shop.Admin, shop.Admin.Create("/sites", JSON{"name": "Neu", "path": "nie-online"})}
		successor.put(JSON{"path": "b"})
		assert.Equal(t, "301/a", visit("/b"), "a page that is not public takes no path away")
		successor.do("sitePublish", "")
		assert.Equal(t, []string{"200", "404"}, []string{visit("/b"), visit("/nie-online")})
		assert.JSONEq(t, `["c"]`, page.history().Get("redirects").Raw)

		page.put(JSON{"isPublic": false, "path": "d"})
		assert.Equal(t, []string{"404", "404"}, []string{visit("/a"), visit("/c")})
		page.do("sitePublish", "")
		assert.Equal(t, []string{"301/d", "301/d"}, []string{visit("/a"), visit("/c")})
	})
}

func TestOnlyEditorsPublish(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		page := publishedPage(shop.Admin, "team", "Eins")
		page.saveDraft(nil, pageEdition("Geheim"))
		input := `input: {name: "X", title: "", path: "x", type: DEFAULT, description: "", content: {}}`
		operations := []string{
			`{ siteVersions(siteId: %d) { id } }`,
			`{ siteRedirects(siteId: %d) }`,
			`mutation { siteDraftSave(id: %d, ` + input + `) { errors { code } } }`,
			`mutation { siteDraftDiscard(id: %d) { errors { code } } }`,
			`mutation { sitePublish(id: %d) { errors { code } } }`,
			`mutation { siteUnpublish(id: %d) { errors { code } } }`,
			`mutation { siteVersionRestore(id: %d, versionId: 1) { errors { code } } }`,
		}
		refusals := map[*Client]string{
			shop.Guest: "UNAUTHENTICATED", shop.Staff(viewer.Manager): "FORBIDDEN", shop.Staff(viewer.Employee): "FORBIDDEN",
		}
		for client, code := range refusals {
			for _, operation := range operations {
				assert.Equal(t, code, client.GraphQL(fmt.Sprintf(operation, page.id), nil).ErrorCode(), operation)
			}
		}
		assert.Equal(t, "Eins", publicText(shop, "team"))
		assert.Equal(t, "Geheim", page.do("siteUnpublish", "revision: 2").Get(draftText).String())
	})
}
