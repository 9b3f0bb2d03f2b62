package server_test

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"

	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/internal/app"
	. "theke/server/apitest"
)

func TestOrdersAndSecretsStayPrivate(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch, other := shop.Branch("mitte"), shop.Branch("nord")
		shop.Branch("geheimfiliale", JSON{"isPublic": false})
		shop.Admin.Create("/users", JSON{"username": "geheimnutzer", "password": "geheimwort", "branches": []int{branch.ID}})
		shop.Admin.Create("/sites", JSON{"name": "Geheimentwurf", "path": "entwurf"})
		shop.Admin.Post("/config", JSON{"stripeSecretKey": "sk_geheim", "smtpPassword": "geheim"}).Data()
		order := shop.Guest.Post("/orders", Merge(branch.Draft(Item(branch.Product("Semmel", 1), 1)), JSON{"lastName": "Geheimkunde"})).Data()
		id, secrets := order.Get("id").String(), `(?i)geheim(kunde|nutzer|wort|entwurf)|sk_geheim|argon2|`+order.Get("hash").String()

		paths := []string{
			"/init", "/config", "/users", "/users/1", "/users/2", "/users/me", "/logs", "/sites", "/orders", "/orders/current",
			"/orders/missed", "/orders/" + id, "/orders?q=geheim", fmt.Sprint("/orders?branch=", branch.ID),
			"/orders/public/" + order.Get("uid").String() + "/falsch",
		}
		queries := []string{
			`{ orders { totalCount edges { node { hash customer { name } } } } }`,
			`{ order(id: ` + id + `) { hash } currentOrders { hash } }`,
			`{ ...on Query { renamed: users { edges { node { username } } } } }`,
			`{ user(id: 2) { username } }`, `{ settings { storedSecrets } }`, `{ logEntries { edges { node { message } } } }`,
			`{ storeSite(path: "entwurf") { name } storeOrder(uid: "` + order.Get("uid").String() + `", hash: "") { hash } }`,
			`mutation { orderConfirm(id: ` + id + `) { order { hash } } }`,
		}
		stranger := shop.Staff(viewer.Employee, other.ID)
		for _, caller := range []*Client{shop.Guest, stranger} {
			for _, path := range paths {
				assert.NotRegexp(t, secrets, caller.Get(path).Body, path)
			}
			for _, query := range queries {
				answer := caller.GraphQL(query, nil)
				assert.NotRegexp(t, secrets, answer.Body, query)
				assert.NotContains(t, []string{"MALFORMED", "INTERNAL"}, answer.ErrorCode(), query)
			}
		}

		shop.Guest.Get("/orders/"+id).Refused(401, "")
		stranger.Get("/orders/"+id).Refused(404, "")
		stranger.Post("/orders/"+id+"/status/cancel", nil).Refused(404, "")
		stranger.Get("/users").Refused(403, "")
		assert.Equal(t, "0", stranger.Get("/orders").Header.Get("X-Total-Count"))
		assert.Equal(t, "awaitingConfirmation", shop.Staff(viewer.Employee, branch.ID).Get("/orders/"+id).Data().Get("state").String())

		assert.NotContains(t, shop.Guest.Get(PublicPath(order)).Data().Raw, "Geheimkunde")
		assert.NotRegexp(t, `geheim(wort|")|argon2`, shop.Admin.Get("/init").Body+shop.Admin.Get("/users").Body+shop.Admin.Get("/logs").Body)

		initial := shop.Guest.Get("/init").Data()
		assert.Len(t, initial.Array(), 13)
		assert.Equal(t, "null", initial.Get(`#(url=="/api/users/me").data`).Raw)
		assert.NotContains(t, initial.Raw, "geheimfiliale")
	})
}

func TestWhoMayWrite(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		callers := map[viewer.Role]*Client{"": shop.Guest}
		for _, role := range []viewer.Role{viewer.Manager, viewer.Editor, viewer.Employee} {
			callers[role] = shop.Staff(role, branch.ID)
		}
		writers := map[string]viewer.Role{
			"categories": viewer.Manager, "tags": viewer.Manager, "products": viewer.Manager, "menus": viewer.Manager, "tables": viewer.Manager,
			"sites": viewer.Editor, "blocks": viewer.Editor, "navigations": viewer.Editor,
			"branches": viewer.Admin, "divisions": viewer.Admin, "departments": viewer.Admin, "donatees": viewer.Admin, "users": viewer.Admin,
		}
		body := func(name string) JSON {
			return JSON{"name": name, "identifier": name, "username": name, "path": name, "price": 1, "tax": 10, "branch": branch.ID}
		}

		for resource, writer := range writers {
			path := fmt.Sprintf("/%s/%d", resource, shop.Admin.Create("/"+resource, body("alt")))
			before := shop.Admin.Get("/" + resource).Body
			for role, caller := range callers {
				if role == writer {
					continue
				}
				status := map[bool]int{true: 401, false: 403}[role == ""]
				caller.Post("/"+resource, body("neu")).Refused(status, "")
				caller.Put(path, body("neu")).Refused(status, "")
				caller.Delete(path).Refused(status, "")
			}
			assert.JSONEq(t, before, shop.Admin.Get("/"+resource).Body, resource)

			if caller := callers[writer]; caller != nil {
				caller.Create("/"+resource, body("neu"))
				caller.Put(path, body("anders")).Data()
				caller.Delete(path).Data()
			}
		}
		callers[viewer.Manager].Post("/config", JSON{"shopName": "Meins"}).Refused(403, "")
	})
}

func TestManagerStaysInOwnBranches(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		own, foreign := shop.Branch("mitte").ID, shop.Branch("nord").ID
		manager := shop.Staff(viewer.Manager, own)
		theirs := fmt.Sprint("/tables/", shop.Admin.Create("/tables", JSON{"identifier": "1", "branch": foreign}))
		mine := fmt.Sprint("/tables/", manager.Create("/tables", JSON{"identifier": "1", "branch": own}))

		manager.Post("/tables", JSON{"identifier": "2", "branch": foreign}).Refused(403, "")
		manager.Put(mine, JSON{"identifier": "2", "branch": foreign}).Refused(403, "")
		manager.Put(theirs, JSON{"identifier": "2", "branch": own}).Refused(404, "")
		manager.Delete(theirs).Refused(404, "")
		manager.Put(fmt.Sprint("/users/", manager.UserID), JSON{"roles": []string{"ROLE_ADMIN"}}).Refused(403, "")
		assert.Len(t, manager.Get("/tables").Data().Array(), 1)
	})
}

// The root fields' roles are one fence; this is the one behind it.
func TestPoliciesDenyByDefault(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		client := reflect.ValueOf(shop.App.DB.Client).Elem()
		for field := range client.Type().Fields() {
			if !field.IsExported() || field.Name == "Schema" {
				continue
			}
			query := client.FieldByName(field.Name).MethodByName("Query").Call(nil)[0]
			result := query.MethodByName("Count").Call([]reflect.Value{reflect.ValueOf(t.Context())})
			err, _ := result[1].Interface().(error)
			assert.ErrorIs(t, err, fault.ErrUnauthenticated, field.Name)
		}
	})
}

func TestOtherSites(t *testing.T) {
	const partner = "https://partner.example"
	Run(t, func(t *testing.T, shop *Shop) {
		browser := signIn(t, shop, "berta", "ROLE_ADMIN")
		foreign := browser.With("Origin", "https://fremd.example").With("Sec-Fetch-Site", "cross-site")
		assert.Contains(t, foreign.Post("/tags", JSON{"name": "x"}).Refused(403, ""), "CSRF")
		assert.Equal(t, "FORBIDDEN", foreign.GraphQL(`mutation { tagDelete(id: 1) { errors { code } } }`, nil).ErrorCode())
		assert.Empty(t, foreign.Get("/branches").Header.Get("Access-Control-Allow-Origin"))

		browser.With("Origin", partner).Get("/users/me").Refused(401, "")
		withToken := shop.Admin.With("Origin", partner).With("Sec-Fetch-Site", "cross-site").Post("/tags", JSON{"name": "x"})
		assert.Equal(t, 201, withToken.Status)
		assert.Equal(t, partner, withToken.Header.Get("Access-Control-Allow-Origin"))
	}, func(config *app.Config) { config.AllowedOrigins = []string{partner} })
}
