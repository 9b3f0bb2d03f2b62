package server_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2/ast"

	"theke/graph"
	"theke/internal/sms/smstest"
	. "theke/server/apitest"
)

// leakMarker is a planted secret. Exactly its readers must find it, which also shows that the walk gets there.
type leakMarker struct {
	name    string
	texts   []string
	readers []string
}

func (s *contractShop) markers() []leakMarker {
	db, ctx := s.App.DB, s.Unrestricted()
	settings := db.Settings.Query().OnlyX(ctx)
	credentials := []string{markedPassword, db.User.GetX(ctx, s.caller("employee").UserID).PasswordHash}
	for _, token := range db.Token.Query().AllX(ctx) {
		credentials = append(credentials, token.Hash)
	}
	for _, name := range []string{"tv", "time clock"} {
		credentials = append(credentials, s.caller(name).knows["token"])
	}
	providerKeys := []string{
		settings.StripeSecretKey, settings.StripeWebhookSecret, settings.DatatransPassword, settings.DatatransHmacKey,
		fmt.Sprint(smstest.Settings("twilio")["twilioAuthToken"]),
	}

	desk := []string{"admin", "manager", "employee", "branch token"}
	with := func(readers []string, more ...string) []string { return slices.Concat(readers, more) }
	return []leakMarker{
		{"password hash or token", credentials, nil},
		{"provider key", providerKeys, nil},
		{"webhook secret", []string{s.webhookSecret}, nil},
		{"order hash", []string{s.order.Get("hash").String()}, with(desk, "customer")},
		{"customer address", []string{markedStreet}, with(desk, "frontdesk key", "orders token")},
		{"hidden price", []string{markedPrice, strings.Replace(markedPrice, ".", ",", 1)}, with(desk, "editor", "catalog token")},
		{"draft", []string{markedDraft}, []string{"admin", "editor", "branch token"}},
		{"unpublished branch", []string{markedBranch}, with(desk, "editor", "orders token", "other areas token")},
		{"another branch's order", []string{markedStranger, s.foreignOrder.Get("uid").String()}, []string{"admin", "orders token"}},
		{"another branch's order hash", []string{s.foreignOrder.Get("hash").String()}, []string{"admin"}},
		// The change log names a coupon by its code.
		{"coupon code", []string{markedCoupon}, []string{"admin", "manager", "branch token", "catalog token", "other areas token"}},
		{"contact request", []string{markedRequest}, []string{"admin"}},
		{"a colleague's sick leave", []string{markedLeave}, []string{"admin", "manager", "branch token"}},
	}
}

func TestNoSecretLeaks(t *testing.T) {
	s := newShopToSweep(t)
	markers := s.markers()
	for _, m := range markers {
		require.NotContains(t, m.texts, "", "%s is not planted", m.name)
	}
	var walks []*leakWalk
	for _, caller := range s.callers {
		w := &leakWalk{shop: s, caller: caller, markers: markers, refused: map[string]bool{}, found: map[string]string{}}
		w.fields(graph.Schema().Query)
		w.paths()
		w.subscriptions()
		walks = append(walks, w)
	}
	for _, w := range walks {
		w.fields(graph.Schema().Mutation)
	}

	for _, w := range walks {
		for _, m := range markers {
			where, isFound := w.found[m.name]
			if slices.Contains(m.readers, w.caller.name) {
				assert.True(t, isFound, "%s should find: %s", w.caller.name, m.name)
			} else {
				assert.False(t, isFound, "%s finds: %s, in %s", w.caller.name, m.name, where)
			}
		}
	}
}

// These would take a marker or a caller away, or rightly make one public.
var spoilsMarkers = []string{"orderAnonymize", "orderItemRemove", "sitePublish", "timeClockLinkCreate"}

// leakWalk is one caller's attempt to read everything.
type leakWalk struct {
	shop    *contractShop
	caller  *contractCaller
	markers []leakMarker
	// refused holds the fields whose mere selection refuses this caller's operation.
	refused map[string]bool
	// found says where each marker first turned up.
	found map[string]string
}

func (w *leakWalk) search(where, answer string) {
	for _, m := range w.markers {
		if w.found[m.name] == "" && slices.ContainsFunc(m.texts, func(text string) bool { return strings.Contains(answer, text) }) {
			w.found[m.name] = where
		}
	}
}

func (w *leakWalk) fields(root *ast.Definition) {
	for _, field := range root.Fields {
		if strings.HasPrefix(field.Name, "__") || field.Type.Name() == "ActionPayload" || slices.Contains(spoilsMarkers, field.Name) ||
			!w.shop.differsFromVisitor(w.caller, field) {
			continue
		}
		leaves := leavesOf(field.Type.Name())
		for number := 1; number <= guessesFor(root, field); number++ {
			if !w.ask(field, w.shop.guess(w.caller, number), leaves) {
				break
			}
		}
	}
}

// guessesFor covers an own record, another branch's, for reading a hidden one too, and each value of an enum.
func guessesFor(root *ast.Definition, field *ast.FieldDefinition) int {
	guesses, isQuery := 1, root == graph.Schema().Query
	for _, argument := range field.Arguments {
		definition := graph.Schema().Types[argument.Type.Name()]
		switch {
		case definition.Kind == ast.Enum && argument.Type.NonNull:
			guesses = max(guesses, len(definition.EnumValues))
		case isQuery && (definition.Name == "ID" || argument.Type.NonNull && argument.DefaultValue == nil):
			guesses = max(guesses, 3)
		case definition.Name == "ID" || argument.Name == "uid":
			guesses = max(guesses, 2)
		}
	}
	return guesses
}

// ask halves a selection that is refused or partly fails, since one field can hide all the others. It
// reports whether the caller may call the root field at all.
func (w *leakWalk) ask(field *ast.FieldDefinition, g guess, leaves []leaf) bool {
	isScalar := len(leaves) == 0
	leaves = slices.DeleteFunc(slices.Clone(leaves), func(l leaf) bool { return w.refused[l.last()] })
	if len(leaves) == 0 && !isScalar {
		return true
	}
	answer := w.caller.GraphQL(g.operation(field, g.selection(leaves)))
	w.search(field.Name, answer.Body)
	code, depth := answer.ErrorCode(), len(answer.Get("errors.0.path").Array())
	require.NotContains(w.shop.t, []string{"MALFORMED", "INTERNAL"}, code, "%s, %s: %s", w.caller.name, field.Name, answer.Body)

	isRefused := depth == 0 && slices.Contains([]string{"UNAUTHENTICATED", "FORBIDDEN", "TOO_LARGE"}, code)
	switch {
	case isRefused && (isScalar || code == "UNAUTHENTICATED" || !w.mayCall(field, g)):
		return false
	case isRefused && len(leaves) == 1:
		w.refused[leaves[0].last()] = true
	case (isRefused || depth > 1) && len(leaves) > 1:
		w.ask(field, g, leaves[:len(leaves)/2])
		w.ask(field, g, leaves[len(leaves)/2:])
	}
	return true
}

func (w *leakWalk) mayCall(field *ast.FieldDefinition, g guess) bool {
	if _, isKnown := w.refused[field.Name]; !isKnown {
		answer := w.caller.GraphQL(g.operation(field, "{ __typename }"))
		w.refused[field.Name] = answer.ErrorCode() != "" && !answer.Get("errors.0.path").Exists()
	}
	return !w.refused[field.Name]
}

// isShutOut spares the paths whose root field has refused the caller. That they do the same has its own test.
func (w *leakWalk) isShutOut(e *Endpoint) bool {
	return w.refused[e.Field] && e.PublicField == "" && !strings.Contains(e.Path, "{apiKey}")
}

func (w *leakWalk) paths() {
	for _, e := range w.shop.endpoints {
		if e.Method != http.MethodGet || e.Path == "/openapi.json" || w.isShutOut(e) ||
			!w.shop.differsFromVisitor(w.caller, contractField(e.Field)) {
			continue
		}
		guesses := 1
		if strings.Contains(e.Path, "{") {
			guesses = 3
		}
		for number := 1; number <= guesses; number++ {
			answer := w.shop.guess(w.caller, number).rest(w.caller, e)
			// A redirect only repeats the order number that was sent.
			if answer.Status == http.StatusUnauthorized || answer.Status == http.StatusSeeOther {
				break
			}
			w.search(e.String(), answer.Body)
		}
	}
	for _, page := range []string{"/", "/store/mitte", "/store/probe-1", "/probe-1", "/verborgen", "/sitemap.xml"} {
		w.search(page, w.caller.Do(http.MethodGet, page, nil).Body)
	}
}

// subscriptions reads each one up to the news of an own order, which comes after that of another branch's.
func (w *leakWalk) subscriptions() {
	s := w.shop
	for _, field := range graph.Schema().Subscription.Fields {
		if !s.differsFromVisitor(w.caller, field) {
			continue
		}
		g := s.guess(w.caller, 1)
		leaves := slices.DeleteFunc(leavesOf(field.Type.Name()), func(l leaf) bool { return w.refused[l.last()] })
		isOrderFeed := field.Type.Name() == "Order" || field.Type.Name() == "DeskChange"
		if isOrderFeed && !w.mayCall(contractField(map[string]string{"Order": "orders", "DeskChange": "desk"}[field.Type.Name()]), g) {
			isOrderFeed = false
		}

		before := s.App.Hub.Subscribers()
		stream := w.caller.Subscribe(g.operation(field, g.selection(leaves)))
		if !isOrderFeed {
			w.search(field.Name, stream.Message().Raw)
			continue
		}
		require.Eventually(s.t, func() bool { return s.App.Hub.Subscribers() > before }, Patience, time.Millisecond)
		comment := fmt.Sprint("Für ", w.caller.name, " ", field.Name)
		s.Admin.Put(StaffPath(s.foreignOrder), JSON{"comment": "Fremd, " + field.Name + w.caller.name}).Data()
		s.Admin.Put(StaffPath(s.order), JSON{"comment": comment}).Data()
		for news := ""; !strings.Contains(news, comment); {
			news = stream.Next().Raw
			w.search(field.Name, news)
		}
	}
}
