package server_test

import (
	"fmt"
	"net/http"
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"theke/domain/viewer"
	"theke/ent/user"
	. "theke/server/apitest"
)

const chosenPassword = "ein-neues-passwort"

var linkPattern = regexp.MustCompile(`/backend/login#link=(\w+)`)

func secretIn(t *testing.T, text string) string {
	t.Helper()
	match := linkPattern.FindStringSubmatch(text)
	require.NotNil(t, match, text)
	return match[1]
}

// openLink chooses a password with a link, and returns why that was refused, if it was.
func openLink(shop *Shop, secret string) string {
	const mutation = `mutation($token: String!, $password: String) {
		result: loginLinkRedeem(token: $token, newPassword: $password) { errors { message } } }`
	answer := shop.Guest.GraphQL(mutation, JSON{"token": secret, "password": chosenPassword})
	return answer.Data().Get("result.errors.0.message").String()
}

func signedInAs(shop *Shop, username, password string) *Client {
	answer := shop.Guest.Post("/login", JSON{"username": username, "password": password})
	answer.Data()
	cookie, _ := http.ParseSetCookie(answer.Header.Get("Set-Cookie"))
	return shop.Guest.With("Cookie", cookie.Name+"="+cookie.Value)
}

func createBerta(shop *Shop, overrides ...JSON) (path string) {
	berta := JSON{"username": "berta", "email": "berta@example.com", "roles": []string{"ROLE_EMPLOYEE"}}
	return fmt.Sprint("/users/", shop.Admin.Create("/users", Merge(berta, overrides...)))
}

// storedJobs is everything that the job table holds about its jobs, as text.
func storedJobs(t *testing.T, shop *Shop) (stored string) {
	query := `SELECT group_concat(json(args) || coalesce(json(errors), '') || json(metadata)) FROM river_job`
	if shop.App.DB.IsPostgres() {
		query = `SELECT string_agg(river_job::text, '') FROM river_job`
	}
	require.NoError(t, shop.App.DB.Scalar(t.Context(), &stored, query))
	return stored
}

const refusedLink = "Der Anmeldelink ist ungültig oder abgelaufen."

func TestAnInvitationArrivesByMailAndWorksOnce(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		box := shop.Mailbox()
		path := createBerta(shop)

		link := shop.Admin.Post(path+"/link", JSON{}).Data()
		require.JSONEq(t, `{"url": null, "sentTo": "berta@example.com", "validHours": 168}`, link.Raw)
		mail := box.One()
		require.Equal(t, "berta@example.com", mail.To)
		require.Equal(t, "Ihr Zugang zu Theke", mail.Subject)
		secret := secretIn(t, mail.Text)
		require.Contains(t, mail.HTML, `href="`+shop.URL+`/backend/login#link=`+secret+`"`)

		for _, stored := range []string{storedJobs(t, shop), shop.Admin.Get("/logs").Body, shop.Admin.Get("/tokens").Body} {
			require.NotContains(t, stored, secret)
			require.NotContains(t, stored, "berta@example.com")
		}

		require.Empty(t, openLink(shop, secret))
		require.Equal(t, refusedLink, openLink(shop, secret))
		require.Equal(t, "berta", signedInAs(shop, "berta", chosenPassword).Get("/users/me").Data().Get("username").String())
	})
}

func TestWithoutMailTheLinkIsShownAndEndsEarlyWhenItShould(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		path := createBerta(shop)
		issue := func() string { return secretIn(t, shop.Admin.Post(path+"/link", JSON{}).Data().Get("url").String()) }

		replaced, expired := issue(), issue()
		require.Equal(t, refusedLink, openLink(shop, replaced))
		shop.Advance(7*24*time.Hour + time.Second)
		require.Equal(t, refusedLink, openLink(shop, expired))

		misaddressed := issue()
		shop.Admin.Put(path, JSON{"email": "berta@example.org"}).Data()
		require.Equal(t, refusedLink, openLink(shop, misaddressed))

		require.Empty(t, openLink(shop, issue()))
		reset := issue()
		shop.Advance(24*time.Hour + time.Second)
		require.Equal(t, refusedLink, openLink(shop, reset))

		shop.Admin.Put(path, JSON{"isEnabled": false}).Data()
		require.Contains(t, shop.Admin.Post(path+"/link", JSON{}).Refused(409, ""), "deaktiviert")
	})
}

func TestAForgottenPasswordTellsNothingAboutAccounts(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		request := func(login string) *Response { return shop.Guest.Post("/password-reset", JSON{"login": login}) }
		createBerta(shop, JSON{"password": "das-alte-passwort"})
		createBerta(shop, JSON{"username": "gone", "email": "gone@example.com", "isEnabled": false})
		require.Equal(t, request("berta").Refused(409, ""), request("nobody").Refused(409, ""))

		box := shop.Mailbox()
		oldLogin := signedInAs(shop, "berta", "das-alte-passwort")
		known := request(" Berta@Example.com ")
		for _, login := range []string{"nobody", "gone"} {
			other := request(login)
			require.Equal(t, known.Status, other.Status)
			require.Equal(t, known.Body, other.Body)
		}
		first := secretIn(t, box.One().Text)
		require.NotContains(t, storedJobs(t, shop), "nobody")
		request("").Refused(422, "login")

		request("berta").Data()
		require.Empty(t, box.All(), "a stranger cannot flood the mailbox")
		oldLogin.Get("/users/me").Data()

		shop.Advance(time.Hour + time.Second)
		require.Equal(t, refusedLink, openLink(shop, first))
		request("berta").Data()
		require.Empty(t, openLink(shop, secretIn(t, box.One().Text)))
		oldLogin.Get("/users/me").Refused(401, "")
	})
}

func TestChangingTheOwnPassword(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		createBerta(shop, JSON{"password": "das-alte-passwort"})
		here, elsewhere := signedInAs(shop, "berta", "das-alte-passwort"), signedInAs(shop, "berta", "das-alte-passwort")
		change := func(client *Client, current, next string) *Response {
			return client.Post("/users/me/password", JSON{"currentPassword": current, "newPassword": next})
		}

		change(here, "geraten", chosenPassword).Refused(422, "currentPassword")
		change(here, "das-alte-passwort", "kurz").Refused(422, "newPassword")
		change(here, "das-alte-passwort", "das-alte-passwort").Refused(422, "newPassword")
		change(shop.Guest, "", chosenPassword).Refused(401, "")
		change(shop.Admin, "", chosenPassword).Refused(403, "")

		change(here, "das-alte-passwort", chosenPassword).Data()
		here.Get("/users/me").Data()
		elsewhere.Get("/users/me").Refused(401, "")
		signedInAs(shop, "berta", chosenPassword)
		require.NotContains(t, shop.Admin.Get("/logs").Body, chosenPassword)
	})
}

func TestAnAdministratorUnlocksAnAccount(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		path := createBerta(shop, JSON{"password": chosenPassword})
		almostLocked := shop.App.DB.User.Update().Where(user.Username("berta")).SetFailedLogins(99)
		require.NoError(t, shop.App.DB.Write(shop.Unrestricted(), almostLocked.Exec))
		shop.Guest.Post("/login", JSON{"username": "berta", "password": "geraten"}).Refused(401, "")
		locked := shop.Guest.Post("/login", JSON{"username": "berta", "password": chosenPassword})
		require.Contains(t, locked.Refused(401, ""), "gesperrt")

		require.False(t, shop.Admin.Post(path+"/unlock", JSON{}).Data().Get("isLocked").Bool())
		require.Equal(t, "Benutzer „berta“ entsperrt", shop.Admin.Get("/logs").Data().Get("0.message").String())
		signedInAs(shop, "berta", chosenPassword)
	})
}

func TestStaffSeeAndRevokeOnlyTheirOwnTokens(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		createBerta(shop, JSON{"password": chosenPassword})
		older, newer := signedInAs(shop, "berta", chosenPassword), signedInAs(shop, "berta", chosenPassword)
		own := newer.Get("/tokens").Data()
		require.Equal(t, "[true,false]", own.Get("#.isCurrent").Raw)
		olderPath, newerPath := "/tokens/"+own.Get("1.id").String(), "/tokens/"+own.Get("0.id").String()

		manager := shop.Staff(viewer.Manager)
		require.Len(t, manager.Get("/tokens").Data().Array(), 1)
		manager.Get(olderPath).Refused(404, "")
		manager.Delete(olderPath).Refused(404, "")
		older.Get("/users/me").Data()

		newer.Delete(olderPath).Data()
		older.Get("/users/me").Refused(401, "")
		shop.Admin.Delete(newerPath).Data()
		newer.Get("/users/me").Refused(401, "")
		require.Equal(t, "Anmeldung von „berta“ widerrufen", shop.Admin.Get("/logs").Data().Get("0.message").String())
	})
}

func TestOnlyAdministratorsAdminister(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		admin := fmt.Sprint("/users/", shop.Admin.UserID)
		for _, role := range []viewer.Role{viewer.Manager, viewer.Editor, viewer.Employee} {
			staff := shop.Staff(role)
			staff.Put(fmt.Sprint("/users/", staff.UserID), JSON{"roles": []string{"ROLE_ADMIN"}}).Refused(403, "")
			for _, path := range []string{admin + "/link", admin + "/unlock", "/config/test-mail", "/failed-jobs/1/retry"} {
				staff.Post(path, JSON{"to": "a@example.com"}).Refused(403, "")
			}
			for _, path := range []string{"/failed-jobs", "/setup-checklist", "/logs"} {
				staff.Get(path).Refused(403, "")
			}
		}

		for _, change := range []JSON{{"roles": []string{}}, {"isEnabled": false}, {"expiresOn": "2030-01-01"}} {
			require.Contains(t, shop.Admin.Put(admin, change).Refused(409, ""), "Administrator")
		}
		shop.Admin.Delete(admin).Refused(409, "")
	})
}
