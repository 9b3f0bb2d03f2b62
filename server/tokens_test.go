package server_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/domain/viewer"
	"theke/ent/upload"
	"theke/graph"
	"theke/graph/sdl"
	. "theke/server/apitest"
)

// tokenFrom issues an API token as someone, and returns a client that sends it and its path.
func tokenFrom(shop *Shop, issuer *Client, limits JSON) (*Client, string) {
	issued := issuer.Post("/tokens", Merge(JSON{"name": "Partner"}, limits)).Data()
	return shop.Guest.With("Authorization", "Bearer "+issued.Get("secret").String()), "/tokens/" + issued.Get("id").String()
}

func tokenWithScopes(shop *Shop, scopes ...string) *Client {
	client, _ := tokenFrom(shop, shop.Admin, JSON{"scopes": scopes})
	return client
}

func TestEveryStaffRootFieldNeedsItsScopeAndSaysSo(t *testing.T) {
	schema := graph.Schema()
	for _, field := range sdl.RootFields(schema) {
		if _, isStaff := sdl.Roles(field); !isStaff || field.Name == "holidays" || field.Name == "holidayRegions" {
			continue
		}
		var opening []string
		for _, scope := range viewer.Scope("").Values() {
			limits := viewer.Limits{Scopes: []viewer.Scope{viewer.Scope(scope)}}
			if graph.Authorize(viewer.Viewer{UserID: 1, Roles: []viewer.Role{viewer.Admin}}.Within(limits), field) == nil {
				opening = append(opening, scope)
			}
		}
		if len(opening) == 0 {
			assert.Contains(t, field.Description, "Closed to tokens", field.Name)
			continue
		}
		assert.Contains(t, field.Description, viewer.Scope(opening[0]).Name(), field.Name)
		assert.Equal(t, viewer.Scope(opening[0]).Area(), viewer.Scope(opening[len(opening)-1]).Area(), field.Name)
		if schema.Mutation.Fields.ForName(field.Name) != nil {
			assert.True(t, strings.HasSuffix(opening[0], ":write"), field.Name)
		}
	}
}

func TestScopesBindEveryPathToTheData(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		order := branch.Order(Item(branch.Product("Semmel", 1), 1))
		outsider := tokenWithScopes(shop, "logs:read")

		for scope, paths := range map[string][]string{
			"orders:read":     {"/orders", StaffPath(order), "/orders/current", "/orders/export"},
			"catalog:read":    {"/products/export", "/labels?products=1"},
			"branches:read":   {"/departments"},
			"media:read":      {"/images", "/uploads"},
			"devices:read":    {"/devices"},
			"staff:read":      {"/working-activities", "/working-schedules", "/tasks", "/time-sheets/export?month=2027-02"},
			"statistics:read": {"/statistics/export", "/statistics/revenue/export", "/sales-report/export"},
			"users:read":      {"/users"},
		} {
			reader := tokenWithScopes(shop, scope)
			for _, path := range paths {
				answer := reader.Get(path)
				assert.Equal(t, http.StatusOK, answer.Status, "%s: %.200s", path, answer.Body)
				assert.Contains(t, outsider.Get(path).Refused(http.StatusForbidden, ""), viewer.Scope(scope).Name())
			}
		}
		for _, scope := range viewer.Scope("").Values() {
			if len(viewer.Scope(scope).Prerequisites()) == 0 && strings.HasSuffix(scope, ":read") {
				assert.Len(t, tokenWithScopes(shop, scope).Get("/init").Data().Array(), 13, scope)
			}
		}

		catalog := tokenWithScopes(shop, "catalog:read")
		catalog.Post("/products/import", "Name;Preis;MwSt\nBrot;3;10").Refused(http.StatusForbidden, "")
		catalog.Post("/videos?name=a.mp4", "").Refused(http.StatusForbidden, "")
		catalog.Post("/categories", JSON{"name": "Brote"}).Refused(http.StatusForbidden, "")
		tokenWithScopes(shop, "catalog:write").Post("/categories", JSON{"name": "Brote"}).Data()
		catalog.GraphQL(`{ menus { edges { node { branches { id name } } } } }`, nil).Data()
		for _, query := range []string{
			`{ menus { edges { node { branches { email } } } } }`,
			`{ menus { edges { node { branches { ... on Branch { ...B } } } } } } fragment B on Branch { name: email }`,
			`{ products { totalCount } orders { totalCount } }`,
		} {
			assert.Equal(t, "FORBIDDEN", catalog.GraphQL(query, nil).ErrorCode(), query)
		}
		assert.Contains(t, catalog.Subscribe(`subscription { orderChanged { id } }`, nil).Message().Raw, "ORDERS_READ")

		hash := order.Get("hash").String()
		assert.NotContains(t, tokenWithScopes(shop, "orders:read").Get(StaffPath(order)).Body, hash)
		assert.Contains(t, tokenWithScopes(shop, "orders:write").Get(StaffPath(order)).Body, hash)

		shop.Admin.Create("/sites", JSON{"name": "Entwurf", "path": "entwurf"})
		const draft = `{ storeSite(path: "entwurf") { name } }`
		assert.NotContains(t, catalog.GraphQL(draft, nil).Data().Raw, "Entwurf")
		assert.Contains(t, tokenWithScopes(shop, "content:read").GraphQL(draft, nil).Data().Raw, "Entwurf")

		file := shop.Admin.Post("/uploads", JSON{"name": "Lebenslauf", "data": "data:application/pdf;base64,JVBERi0xLjQK"}).Data()
		application := shop.App.DB.Upload.UpdateOneID(int(file.Get("id").Int())).SetOrigin(upload.OriginForm)
		require.NoError(t, shop.App.DB.Write(shop.Unrestricted(), application.Exec))
		media, inbox := tokenWithScopes(shop, "media:write"), tokenWithScopes(shop, "media:read", "inbox:read")
		assert.Empty(t, media.Get("/uploads").Data().Array())
		assert.Len(t, inbox.Get("/uploads").Data().Array(), 1)
		assert.Equal(t, http.StatusForbidden, media.Do(http.MethodGet, file.Get("url").String(), nil).Status)
		assert.Equal(t, http.StatusOK, inbox.Do(http.MethodGet, file.Get("url").String(), nil).Status)
	})
}

func TestATokenNeverHasMoreRightsThanItWasGiven(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		own, other := shop.Branch("mitte"), shop.Branch("andere")
		own.Order(Item(own.Product("Semmel", 1), 1))
		foreign := other.Order(Item(other.Product("Brot", 3), 1))
		manager := shop.Staff(viewer.Manager, own.ID)

		limited, _ := tokenFrom(shop, shop.Admin, JSON{"branches": []int{own.ID}})
		assert.Len(t, limited.Get("/orders").Data().Array(), 1)
		assert.NotContains(t, limited.Get("/orders/export").Body, foreign.Get("uid").String())
		limited.Post(StaffPath(foreign)+"/status/confirm", nil).Refused(http.StatusNotFound, "")
		limited.Get(fmt.Sprint("/statistics/export?branch=", other.ID)).Refused(http.StatusForbidden, "")
		limited.Get("/logs").Refused(http.StatusForbidden, "")
		limited.Put(fmt.Sprint("/branches/", other.ID), JSON{"name": "Meins"}).Refused(http.StatusForbidden, "")

		managers, _ := tokenFrom(shop, shop.Admin, JSON{"user": manager.UserID, "scopes": []string{"orders:read", "users:read"}})
		managers.Get("/users").Refused(http.StatusForbidden, "")
		atBranch, _ := tokenFrom(shop, manager, JSON{"branches": []int{own.ID}})
		shop.Admin.Put(fmt.Sprint("/users/", manager.UserID), JSON{"branches": []int{other.ID}}).Data()
		assert.Empty(t, atBranch.Get("/orders").Data().Array(), "its user has left the branch")

		for _, limits := range []JSON{
			{"scopes": viewer.Scope("").Values()}, {"branches": []int{own.ID}},
			{"expiresAt": Instant("2027-03-01 00:00")}, {"requestsPerMinute": 100},
		} {
			client, _ := tokenFrom(shop, shop.Admin, limits)
			client.Post("/tokens", JSON{"name": "Mehr"}).Refused(http.StatusForbidden, "")
			client.Post("/users/me/password", JSON{"newPassword": "ein neues Wort"}).Refused(http.StatusForbidden, "")
			client.Put(fmt.Sprint("/users/", manager.UserID), JSON{"password": "ein neues Wort"}).Refused(http.StatusForbidden, "")
			client.Post(fmt.Sprint("/users/", manager.UserID, "/link"), nil).Refused(http.StatusForbidden, "")
			key := `mutation($id: ID!) { viewKeyCreate(input: {branchId: $id, view: FRONTDESK, name: "a"}) { errors { code } } }`
			assert.Equal(t, "FORBIDDEN", client.GraphQL(key, JSON{"id": fmt.Sprint(own.ID)}).ErrorCode())
		}

		manager.Post("/tokens", JSON{"name": "Chefin", "user": shop.Admin.UserID}).Refused(http.StatusForbidden, "")
		for field, value := range map[string]any{
			"name": " ", "branches": []int{own.ID}, "scopes": []string{"devices:write"},
			"expiresAt": Instant("2027-01-01 00:00"), "requestsPerMinute": 0,
			"scope": []string{"orders:read"}, "branch": own.ID,
		} {
			manager.Post("/tokens", Merge(JSON{"name": "Partner"}, JSON{field: value})).Refused(http.StatusUnprocessableEntity, field)
		}
	})
}

func TestTokensExpireAreRateLimitedAndCanBeRevoked(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		const query = `{ orders { totalCount } }`
		client, path := tokenFrom(shop, shop.Admin, JSON{"requestsPerMinute": 3, "expiresAt": Instant("2027-02-09 00:00")})
		client.Get("/orders").Data()
		socket := client.Subscribe(query, nil)
		socket.Next()
		socket.Message()
		shop.Advance(20 * time.Second)
		for _, refused := range []*Response{client.Get("/orders"), client.GraphQL(query, nil), client.Get("/orders/export")} {
			assert.Equal(t, http.StatusTooManyRequests, refused.Status)
			assert.Equal(t, "40", refused.Header.Get("Retry-After"))
			assert.Contains(t, refused.Body, "RATE_LIMITED")
		}
		socket.Send(query, nil)
		assert.Contains(t, socket.Message().Raw, "RATE_LIMITED")
		assert.Equal(t, Instant(Start), shop.Admin.Get(path).Data().Get("lastUsedAt").String())
		shop.Advance(40 * time.Second)
		client.Get("/orders").Data()
		shop.SetTime("2027-02-09 00:00")
		client.Get("/orders").Refused(http.StatusUnauthorized, "")

		client, path = tokenFrom(shop, shop.Admin, JSON{"scopes": []string{"orders:read"}})
		changes := client.Subscribe(`subscription { orderChanged { id } }`, nil)
		shop.AwaitSubscribers(2)
		shop.Admin.Delete(path).Data()
		assert.Equal(t, "complete", changes.Message().Get("type").String())
		client.Get("/orders").Refused(http.StatusUnauthorized, "")
	}, WithRateLimits)
}

func TestAllowedOriginsAreASetting(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		const origin = "https://partner.example"
		admitted := func() [2]bool {
			preflight := shop.Guest.With("Origin", origin).With("Access-Control-Request-Method", "POST").
				Do(http.MethodOptions, "/graphql", nil)
			options := &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {origin}}}
			socket, _, err := websocket.Dial(t.Context(), shop.URL+"/graphql", options) //nolint:bodyclose // closed by Dial
			if err == nil {
				_ = socket.CloseNow()
			}
			return [2]bool{preflight.Header.Get("Access-Control-Allow-Origin") == origin, err == nil}
		}
		assert.Equal(t, [2]bool{false, false}, admitted())

		stored := shop.Admin.Post("/config", JSON{"allowedOrigins": []string{" https://Partner.example:443/"}}).Data()
		assert.JSONEq(t, `["https://partner.example"]`, stored.Get("allowedOrigins").Raw)
		assert.Equal(t, [2]bool{true, true}, admitted())

		for _, bad := range []string{"*", "https://*.example", "partner.example", "https://partner.example/app", "null"} {
			shop.Admin.Post("/config", JSON{"allowedOrigins": []string{bad}}).Refused(http.StatusUnprocessableEntity, "allowedOrigins.0")
		}
		shop.Admin.Post("/config", JSON{"allowedOrigins": []string{}}).Data()
		assert.Equal(t, [2]bool{false, false}, admitted())
	})
}
