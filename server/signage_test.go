package server_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"theke/domain/viewer"
	"theke/internal/media"
	. "theke/server/apitest"
)

const (
	signageSegments = "/digital-signage-segments"
	signageStreams  = "/digital-signage-streams"
	signageDevices  = "/digital-signage-devices"

	signagePixel = "data:image/gif;base64,R0lGODlhAQABAIAAAP///wAAACH5BAAAAAAALAAAAAABAAEAAAICRAEAOw=="
	signageMP4   = "\x00\x00\x00\x18ftypisom\x00\x00\x02\x00isomiso2"
)

func signageAt(collection string, id int) string { return fmt.Sprintf("%s/%d", collection, id) }

// signageTV is a browser at /signage.
type signageTV struct {
	shop  *Shop
	token string
}

func newSignageTV(shop *Shop) signageTV {
	answer := shop.Guest.GraphQL(`mutation { signagePairingCreate { token } }`, nil)
	return signageTV{shop, answer.Data().Get("signagePairingCreate.token").String()}
}

func (tv signageTV) screen() gjson.Result {
	return tv.shop.Guest.GraphQL(`query($token: String!) { signageScreen(token: $token) {
		serverTime pairingCode orientation
		program { slides {
			type duration title times { from to } videoUrl
			product { name price } category { products { name price isAvailable } }
		} }
	} }`, JSON{"token": tv.token}).Data().Get("signageScreen")
}

func (tv signageTV) code() string { return tv.screen().Get("pairingCode").String() }

func (tv signageTV) isRevoked() bool { return tv.screen().Type == gjson.Null }

func TestImageTemplates(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		editor := shop.Staff(viewer.Editor)
		image := shop.Admin.Create("/images", JSON{"data": signagePixel})
		path := signageAt("/image-templates", editor.Create("/image-templates", JSON{
			"identifier": "angebot", "name": "Angebot", "layers": []JSON{
				{"type": "image", "image": image},
				{"type": "text", "binding": "productPrice", "font": "Lora", "x": -20},
			},
		}))
		stored := editor.Get(path).Data()
		assert.JSONEq(t, stored.Get("layers").Raw, editor.Get(path+"/layers").Data().Raw)
		assert.Equal(t, `["image","text"]`, stored.Get("layers.#.type").Raw)
		assert.Equal(t, `[100,100]`, stored.Get("layers.#.opacity").Raw)
		assert.JSONEq(t, stored.Raw, editor.Put(path, stored.Raw).Data().Raw, "saving what was read changes nothing")

		for field, layer := range map[string]JSON{
			"binding": {"type": "shape", "binding": "productName"}, "type": {"type": "video"}, "width": {"width": 0},
			"color": {"color": "rot"}, "font": {"font": "Comic Sans"}, "image": {"type": "image", "image": 999},
		} {
			editor.Put(path, JSON{"layers": []JSON{{}, layer}}).Refused(422, "layers.1."+field)
		}
		editor.Put(path, JSON{"width": 5000}).Refused(422, "width")
		editor.Post("/image-templates", JSON{"identifier": "angebot"}).Refused(422, "identifier")
		assert.JSONEq(t, stored.Raw, editor.Get(path).Data().Raw, "a refusal stores nothing")

		empty := signageAt("/image-templates", editor.Create("/image-templates", JSON{"identifier": "leer"}))
		assert.Equal(t, "[]", editor.Get(empty+"/layers").Data().Raw)
		editor.Get("/image-templates/999/layers").Refused(404, "")
		shop.Guest.Get(path+"/layers").Refused(401, "")
		shop.Staff(viewer.Employee).Put(path, JSON{"name": "Meins"}).Refused(403, "")

		assert.Equal(t, []string{`ImageTemplate 1 ["Angebot"]`}, usagesOf(t, editor, "Image", image))
		editor.Delete(signageAt("/images", image)).Data()
		assert.Equal(t, "null", editor.Get(path+"/layers").Data().Get("0.image").Raw)
		editor.Delete(path).Data()
		editor.Get(path).Refused(404, "")
	})
}

func TestSignageProgram(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		shop.SetTime("2027-03-27 09:00")
		shop.Branch("nord")
		branch := shop.Branch("mitte")
		roll := branch.Product("Semmel", 0.95)
		branch.Product("Trüffel", 77.77, JSON{"isPriceHidden": true})
		branch.Product("Gröstl", 9, JSON{"schedule": Daily("11:00", "14:00"), "isVisibleWhenUnavailable": true})
		branch.Product("Eis", 3, JSON{"isEnabled": false})
		editor := shop.Staff(viewer.Editor)
		template := editor.Create("/image-templates", JSON{"identifier": "preis", "layers": []JSON{{"binding": "productPrice"}}})

		for field, segment := range map[string]JSON{
			"image": {"type": "image"}, "video": {"type": "video"}, "category": {"type": "menuBoard"}, "duration": {"duration": 0},
			"template": {"type": "imageTemplate"}, "product": {"type": "imageTemplate", "template": template},
		} {
			editor.Post(signageSegments, Merge(segment, JSON{"name": "Falsch"})).Refused(422, field)
		}
		board := editor.Create(signageSegments, JSON{"name": "Tafel", "type": "menuBoard", "category": branch.CategoryID})
		offer := editor.Create(signageSegments, JSON{"name": "Angebot", "type": "imageTemplate", "template": template, "product": roll})
		lunch := editor.Create(signageSegments, JSON{"name": "Mittag", "title": "Mahlzeit"})
		assert.Equal(t, `["Tafel"]`, editor.Get(signageSegments+"?type=menuBoard").Data().Get("#.name").Raw)

		for field, entry := range map[string]JSON{
			"segment": {"segment": 999}, "duration": {"segment": board, "duration": -1},
			"schedule.0.from": {"segment": board, "schedule": Daily("25:00", "14:00")},
		} {
			editor.Post(signageStreams, JSON{"name": "Falsch", "entries": []JSON{entry}}).Refused(422, "entries.0."+field)
		}
		stream := editor.Create(signageStreams, JSON{"name": "Tag", "entries": []JSON{
			{"segment": board}, {"segment": offer, "duration": 4}, {"segment": lunch, "schedule": Daily("11:00", "14:00")},
		}})
		stored := editor.Get(signageAt(signageStreams, stream)).Data().Raw
		assert.JSONEq(t, stored, editor.Put(signageAt(signageStreams, stream), stored).Data().Raw)

		tv := newSignageTV(shop)
		shop.Admin.Create(signageDevices, JSON{"name": "Theke", "branch": branch.ID, "stream": stream, "pairingCode": tv.code()})
		slides := tv.screen().Get("program.slides")
		assert.Equal(t, `[10,4,10]`, slides.Get("#.duration").Raw)
		assert.JSONEq(t, `[
			{"name": "Semmel", "price": "0.95", "isAvailable": true},
			{"name": "Trüffel", "price": null, "isAvailable": true},
			{"name": "Gröstl", "price": "9.00", "isAvailable": false}
		]`, slides.Get("0.category.products").Raw)
		assert.Equal(t, "null", slides.Get("0.times").Raw)
		assert.Len(t, slides.Get("2.times").Array(), 28)
		assert.Equal(t, "2027-03-27T10:00:00Z", slides.Get("2.times.0.from").String())
		assert.Equal(t, "2027-03-28T09:00:00Z", slides.Get("2.times.1.from").String(), "the clocks have changed")

		changes := shop.Guest.Subscribe(`subscription($token: String!) { signageScreenChanged(token: $token) }`, JSON{"token": tv.token})
		changes.Next()
		shop.Admin.Put(signageAt("/products", roll), JSON{"price": 1.1}).Data()
		changes.Next()
		assert.Equal(t, "1.10", tv.screen().Get("program.slides.1.product.price").String())

		assert.Equal(t, []string{`SignageStream 1 ["Tag"]`}, usagesOf(t, editor, "SignageSegment", lunch))
		editor.Delete(signageAt(signageSegments, lunch)).Data()
		changes.Next()
		assert.Len(t, editor.Get(signageAt(signageStreams, stream)).Data().Get("entries").Array(), 2)

		shop.Admin.Delete(signageAt("/products", roll)).Data()
		assert.Equal(t, `["MENU_BOARD"]`, tv.screen().Get("program.slides.#.type").Raw)
		preview := editor.GraphQL(`query($id: ID!) { signageStreamPreview(entries: [{segmentId: $id}]) { notices } }`, JSON{"id": offer})
		assert.Equal(t, "„Angebot“ wird übersprungen: Es fehlt ein Produkt.", preview.Data().Get("signageStreamPreview.notices.0").String())

		editor.Delete(signageAt(signageStreams, stream)).Data()
		assert.Equal(t, "[]", tv.screen().Get("program.slides").Raw)
	})
}

func TestSignagePairing(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		own, foreign := shop.Branch("mitte").ID, shop.Branch("nord").ID
		manager := shop.Staff(viewer.Manager, own)
		theirs := signageAt(signageDevices, shop.Admin.Create(signageDevices, JSON{"name": "Fremd", "branch": foreign}))
		tv := newSignageTV(shop)
		code := tv.code()
		require.Regexp(t, `^[2-9A-Z]{6}$`, code)

		body := JSON{"name": "Theke", "branch": own, "orientation": "portrait", "pairingCode": code}
		shop.Guest.Post(signageDevices, body).Refused(401, "")
		shop.Staff(viewer.Editor, own).Post(signageDevices, body).Refused(403, "")
		manager.Post(signageDevices, Merge(body, JSON{"branch": foreign})).Refused(403, "")
		manager.Post(theirs+"/pair", body).Refused(404, "")
		manager.Post(theirs+"/unpair", nil).Refused(404, "")
		manager.Post(signageDevices, Merge(body, JSON{"pairingCode": "000000"})).Refused(422, "pairingCode")
		assert.Empty(t, manager.Get(signageDevices).Data().Array(), "a wrong code adds no TV")

		path := signageAt(signageDevices, manager.Create(signageDevices, Merge(body, JSON{"pairingCode": code[:3] + " " + code[3:]})))
		assert.Equal(t, "PORTRAIT", tv.screen().Get("orientation").String())
		assert.Empty(t, tv.code())
		manager.Post(signageDevices, body).Refused(422, "pairingCode")
		assert.Equal(t, `["Theke"]`, shop.Admin.Get(fmt.Sprint(signageDevices, "?branch=", own)).Data().Get("#.name").Raw)

		t.Log("the token is stored hashed and opens nothing else")
		assert.NotContains(t, *shop.App.DB.SignageDevice.Query().AllX(shop.Unrestricted())[1].SecretHash, tv.token)
		assert.NotContains(t, shop.Admin.Get(path).Body+shop.Admin.Get("/logs").Body, tv.token)
		for _, other := range []string{"/orders", "/users/me", "/image-templates", signageStreams, path} {
			shop.Guest.With("Authorization", "Bearer "+tv.token).Get(other).Refused(401, "")
			assert.Contains(t, []int{401, 403}, shop.Guest.With("X-Api-Key", tv.token).Get(other).Status, other)
		}
		assert.True(t, signageTV{shop, ""}.isRevoked(), "a device without a TV answers to no token")

		t.Log("being seen is no revision")
		before := manager.Get(path).Data()
		shop.Advance(5 * time.Minute)
		now := tv.screen().Get("serverTime").String()
		after := manager.Get(path).Data()
		assert.Equal(t, now, after.Get("lastSeenAt").String())
		assert.Equal(t, before.Get("revision").Int(), after.Get("revision").Int())

		t.Log("pairing anew, unpairing and deleting revoke the token")
		changes := shop.Guest.Subscribe(`subscription($token: String!) { signageScreenChanged(token: $token) }`, JSON{"token": tv.token})
		changes.Next()
		second, third := newSignageTV(shop), newSignageTV(shop)
		manager.Post(path+"/pair", JSON{"pairingCode": second.code()}).Data()
		changes.Next()
		assert.Equal(t, "complete", changes.Message().Get("type").String())
		assert.True(t, tv.isRevoked())
		assert.Equal(t, "null", manager.Post(path+"/unpair", nil).Data().Get("pairedAt").Raw)
		assert.True(t, second.isRevoked())
		manager.Post(path+"/pair", JSON{"pairingCode": third.code()}).Data()
		manager.Delete(path).Data()
		assert.True(t, third.isRevoked())

		t.Log("codes expire and are cleared away")
		late := newSignageTV(shop)
		code = late.code()
		shop.Advance(15 * time.Minute)
		shop.Admin.Post(theirs+"/pair", JSON{"pairingCode": code}).Refused(422, "pairingCode")
		assert.True(t, late.isRevoked())
		newSignageTV(shop)
		assert.Equal(t, 1, shop.App.DB.SignagePairing.Query().CountX(shop.Unrestricted()))

		t.Log("guessing and asking for codes are limited")
		for range 9 {
			shop.Admin.Post(theirs+"/pair", JSON{"pairingCode": "000000"}).Refused(422, "pairingCode")
		}
		shop.Admin.Post(theirs+"/pair", JSON{"pairingCode": newSignageTV(shop).code()}).Refused(429, "")
		for range 18 {
			require.NotEmpty(t, newSignageTV(shop).token)
		}
		assert.Empty(t, newSignageTV(shop).token)
	}, WithRateLimits)
}

func TestSignageVideos(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		video := append([]byte(signageMP4), make([]byte, media.MaxFileSize)...)
		editor := shop.Staff(viewer.Editor)
		shop.Guest.Post("/videos", []byte(signageMP4)).Refused(401, "")
		shop.Staff(viewer.Employee).Post("/videos", []byte(signageMP4)).Refused(403, "")
		assert.Contains(t, editor.Post("/videos?name=film.mp4", []byte("%PDF-1.7")).Refused(422, ""), "MP4, WEBM")
		editor.Post("/videos", []byte{}).Refused(422, "")

		added := editor.Post("/videos?name=Eröffnung", video).Data()
		assert.Equal(t, "Eröffnung.mp4", added.Get("name").String())
		assert.EqualValues(t, len(video), added.Get("size").Int())
		part := shop.Guest.With("Range", "bytes=4-11").Do(http.MethodGet, added.Get("url").String(), nil)
		assert.Equal(t, http.StatusPartialContent, part.Status)
		assert.Equal(t, "ftypisom", part.Body)

		editor.Create(signageSegments, JSON{"name": "Film", "type": "video", "video": added.Get("id").Int()})
		picture := editor.Create("/uploads", JSON{"data": signagePixel})
		editor.Post(signageSegments, JSON{"name": "Film", "type": "video", "video": picture}).Refused(422, "video")
		assert.EqualValues(t, 1, editor.GraphQL(`{ videos { totalCount } }`, nil).Data().Get("videos.totalCount").Int())
	})
}
