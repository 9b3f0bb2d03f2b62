package server_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/ent/token"
	"theke/internal/database/scratch"
	. "theke/server/apitest"
)

const password = "richtig-lang"

func login(shop *Shop, username, password string) *Response {
	return shop.Guest.Post("/login", JSON{"username": username, "password": password})
}

// browserOf carries on with the cookie that an answer set.
func browserOf(t *testing.T, shop *Shop, answer *Response) *Client {
	t.Helper()
	cookie, err := http.ParseSetCookie(answer.Header.Get("Set-Cookie"))
	require.NoError(t, err, answer.Body)
	require.True(t, cookie.HttpOnly)
	return shop.Guest.With("Cookie", cookie.Name+"="+cookie.Value)
}

func signIn(t *testing.T, shop *Shop, username, role string) *Client {
	t.Helper()
	id := shop.Admin.Create("/users", JSON{"username": username, "password": password, "roles": []string{role}})
	browser := browserOf(t, shop, login(shop, username, password))
	browser.UserID = id
	return browser
}

func TestLoginAndLogout(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		browser := signIn(t, shop, "berta", "ROLE_EDITOR")
		assert.Equal(t, `["berta",["ROLE_EDITOR"]]`, browser.Get("/users/me").Data().Get("[username,roles]").Raw)
		assert.Equal(t, login(shop, "berta", "falsch").Refused(401, ""), login(shop, "niemand", password).Refused(401, ""))

		stored := shop.App.DB.User.GetX(shop.Unrestricted(), browser.UserID)
		assert.True(t, strings.HasPrefix(stored.PasswordHash, "$argon2id$"))
		answer := login(shop, " BERTA ", password)
		cookie, err := http.ParseSetCookie(answer.Header.Get("Set-Cookie"))
		require.NoError(t, err)
		assert.False(t, shop.App.DB.Token.Query().Where(token.Hash(cookie.Value)).ExistX(shop.Unrestricted()), "only a hash is stored")

		browser.Post("/logout", nil).Data()
		browser.Get("/users/me").Refused(401, "")
		assert.Equal(t, 200, browser.Get("/init").Status, "an old cookie must not lock a customer out")
		shop.Guest.With("Authorization", "Bearer falsch").Get("/init").Refused(401, "")

		second := browserOf(t, shop, answer)
		second.Get("/users/me").Data()
		shop.Advance(31 * 24 * time.Hour)
		second.Get("/users/me").Refused(401, "")
	})
}

func TestAccountStates(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		browser := signIn(t, shop, "berta", "ROLE_EMPLOYEE")
		path := fmt.Sprint("/users/", browser.UserID)

		shop.Admin.Put(path, JSON{"isEnabled": false}).Data()
		browser.Get("/users/me").Refused(401, "")
		assert.Contains(t, login(shop, "berta", password).Refused(401, ""), "deaktiviert")
		assert.NotContains(t, login(shop, "berta", "falsch").Refused(401, ""), "deaktiviert")

		shop.Admin.Put(path, JSON{"isEnabled": true, "expiresOn": "2027-02-07"}).Data()
		assert.Contains(t, login(shop, "berta", password).Refused(401, ""), "Account ist abgelaufen")

		shop.Admin.Put(path, JSON{"expiresOn": "2027-02-08", "isPasswordExpired": true}).Data()
		browser.Get("/users/me").Refused(401, "")
		assert.Contains(t, login(shop, "berta", password).Refused(401, ""), "neues Passwort")
		renewal := JSON{"username": "berta", "password": password, "newPassword": "kurz"}
		shop.Guest.Post("/login", renewal).Refused(422, "newPassword")
		shop.Guest.Post("/login", Merge(renewal, JSON{"newPassword": "ganz-was-neues"})).Data()
		login(shop, "berta", "ganz-was-neues").Data()
		browser.Get("/users/me").Refused(401, "")

		lock := shop.App.DB.User.UpdateOneID(browser.UserID).SetFailedLogins(99)
		require.NoError(t, shop.App.DB.Write(shop.Unrestricted(), lock.Exec))
		login(shop, "berta", "falsch").Refused(401, "")
		assert.Contains(t, login(shop, "berta", "ganz-was-neues").Refused(401, ""), "gesperrt")
		shop.Admin.Put(path, JSON{"password": password}).Data()
		login(shop, "berta", password).Data()
	})
}

func TestLoginThrottle(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		signIn(t, shop, "berta", "ROLE_EMPLOYEE")
		statuses := map[int]int{}
		for _, answer := range atOnce(14, func(int) *Response { return login(shop, "berta", "falsch") }) {
			statuses[answer.Status]++
		}
		assert.Equal(t, map[int]int{401: 10, 429: 4}, statuses)

		refused := login(shop, "berta", password)
		assert.Contains(t, refused.Refused(429, ""), "Erlaubt sind 10 in 15 Minuten. Bitte versuchen Sie es in 15 Minuten")
		assert.Equal(t, "900", refused.Header.Get("Retry-After"))
		shop.Advance(14 * time.Minute)
		assert.Contains(t, login(shop, "berta", password).Refused(429, ""), "in einer Minute")
		shop.Advance(time.Minute)
		login(shop, "berta", password).Data()
	}, WithRateLimits)
}

func TestFirstRunSetup(t *testing.T) {
	t.Parallel()
	for _, kind := range scratch.Kinds {
		t.Run(string(kind), func(t *testing.T) {
			t.Parallel()
			shop := NewEmpty(t, kind)
			link, err := shop.App.Auth.SetupLink(t.Context())
			require.NoError(t, err)
			_, secret, _ := strings.Cut(link, "#setup=")
			setUp := func(change JSON) *Response {
				input := Merge(JSON{"token": secret, "shopName": "Bäckerei Muster", "username": "Chefin", "password": password}, change)
				return shop.Guest.GraphQL(`mutation($input: SetupInput!) { setupComplete(input: $input) { errors { field code } } }`, JSON{"input": input})
			}
			failure := func(answer *Response) string { return answer.Data().Get("setupComplete.errors.0.[field,code]").Raw }

			assert.Equal(t, `[null,"UNAUTHENTICATED"]`, failure(setUp(JSON{"token": "falsch"})))
			assert.Equal(t, `["username","INVALID"]`, failure(setUp(JSON{"username": "mit leer"})), "and the link stays good")
			admin := browserOf(t, shop, setUp(nil))
			assert.Equal(t, "Bäckerei Muster", admin.Get("/config").Data().Get("shopName").String())
			assert.Equal(t, `[null,"UNAUTHENTICATED"]`, failure(setUp(JSON{"username": "zweite"})))

			link, err = shop.App.Auth.SetupLink(t.Context())
			require.NoError(t, err)
			assert.Empty(t, link)
			admin.Put("/users/"+admin.Get("/users/me").Data().Get("id").Raw, JSON{"roles": []string{"ROLE_EDITOR"}}).Refused(409, "")
		})
	}
}
