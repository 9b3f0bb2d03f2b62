package apitest

import (
	"crypto/rand"
	"fmt"
	"maps"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"theke/domain/viewer"
	"theke/ent"
)

// Staff creates a user without a password, and returns a client with their token.
func (s *Shop) Staff(role viewer.Role, branchIDs ...int) *Client {
	s.t.Helper()
	name := strings.ToLower(strings.TrimPrefix(string(role), "ROLE_") + "-" + rand.Text()[:6])
	user, err := s.App.Auth.CreateUser(s.Unrestricted(), ent.UserInput{
		Username:  graphql.OmittableOf(&name),
		Roles:     graphql.OmittableOf([]viewer.Role{role}),
		BranchIDs: graphql.OmittableOf(branchIDs),
	}, nil)
	require.NoError(s.t, err)
	secret, _, err := s.App.Auth.Issue(s.Unrestricted(), s.App.DB.Token.Create().SetUserID(user.ID))
	require.NoError(s.t, err)

	client := s.Guest.With("Authorization", "Bearer "+secret)
	client.UserID = user.ID
	return client
}

// Merge returns the first object with the fields of the others laid over it.
func Merge(base JSON, overrides ...JSON) JSON {
	merged := maps.Clone(base)
	for _, override := range overrides {
		maps.Copy(merged, override)
	}
	return merged
}

// Daily is opening hours or a schedule with one shift.
func Daily(from, to string) []JSON { return []JSON{{"type": "daily", "from": from, "to": to}} }

// Branch is a branch with a menu of one category.
type Branch struct {
	ID         int
	Identifier string
	CategoryID int
	MenuID     int

	shop       *Shop
	productIDs []int
}

// Branch creates a public branch that is always open, offers every order type and takes cash.
func (s *Shop) Branch(identifier string, overrides ...JSON) *Branch {
	s.t.Helper()
	b := &Branch{Identifier: identifier, shop: s}
	b.ID = s.Admin.Create("/branches", Merge(JSON{
		"identifier": identifier, "name": "Filiale " + identifier, "street": "Musterweg 1", "zipCode": "1070", "city": "Wien",
		"isPublic": true, "openingHours": Daily("00:00", "00:00"), "isCashEnabled": true,
		"isTakeawayEnabled": true, "isDeliveryEnabled": true, "isDineInEnabled": true,
	}, overrides...))
	b.CategoryID = s.Admin.Create("/categories", JSON{"name": "Speisen"})
	b.MenuID = s.Admin.Create("/menus", JSON{"name": "Karte", "branches": []int{b.ID}})
	return b
}

// Product creates a product, taxed at 10 % unless overridden, and puts it on the branch's menu.
func (b *Branch) Product(name string, price any, overrides ...JSON) int {
	b.shop.t.Helper()
	id := b.shop.Admin.Create("/products", Merge(JSON{"name": name, "price": price, "tax": 10}, overrides...))
	b.productIDs = append(b.productIDs, id)
	catalog := []JSON{{"category": b.CategoryID, "products": b.productIDs}}
	b.shop.Admin.Put(fmt.Sprint("/menus/", b.MenuID), JSON{"catalog": catalog}).Data()
	return id
}

// Item is a line of an order.
func Item(productID int, amount any, overrides ...JSON) JSON {
	return Merge(JSON{"product": JSON{"id": productID}, "amount": amount}, overrides...)
}

// Draft is a valid takeaway order for POST /orders.
func (b *Branch) Draft(items ...JSON) JSON {
	return JSON{
		"branch": b.ID, "items": items, "paymentMethod": "cash", "legalInstructions": true, "privacyPolicy": true,
		"firstName": "Anna", "lastName": "Muster", "email": "anna@example.com", "phone": "+436641234567",
	}
}

// Order places a takeaway order as a guest.
func (b *Branch) Order(items ...JSON) gjson.Result {
	b.shop.t.Helper()
	return b.shop.Guest.Post("/orders", b.Draft(items...)).Data()
}

// StaffPath is the REST path of an order for staff.
func StaffPath(order gjson.Result) string { return "/orders/" + order.Get("id").String() }

// PublicPath is the REST path of an order for its customer.
func PublicPath(order gjson.Result) string {
	return "/orders/public/" + order.Get("uid").String() + "/" + order.Get("hash").String()
}
