package viewer

import (
	"io"
	"slices"
	"strings"

	"theke/domain/enum"
	"theke/domain/fault"
)

// Area is a part of the shop that an API token can be limited to.
type Area string

// The areas.
const (
	Orders     Area = "orders"
	Catalog    Area = "catalog"
	Branches   Area = "branches"
	Content    Area = "content"
	Media      Area = "media"
	Inbox      Area = "inbox"
	Devices    Area = "devices"
	Signage    Area = "signage"
	Staff      Area = "staff"
	Webhooks   Area = "webhooks"
	Statistics Area = "statistics"
	Users      Area = "users"
	Settings   Area = "settings"
	Logs       Area = "logs"
)

var (
	writableAreas = []Area{Orders, Catalog, Branches, Content, Media, Inbox, Devices, Signage, Staff, Webhooks}
	// Whoever may change a user or the mail server can take over an account, so no scope allows it.
	readOnlyAreas = []Area{Statistics, Users, Settings, Logs}
)

// Read is the scope that reads the area.
func (a Area) Read() Scope { return Scope(a + ":read") }

// Write is the scope that reads and changes the area.
func (a Area) Write() Scope { return Scope(a + ":write") }

// Scope is the right to read or to change one area, such as "orders:read".
type Scope string

// Values lists the stored spellings.
func (Scope) Values() []string {
	var scopes []Scope
	for _, area := range writableAreas {
		scopes = append(scopes, area.Read(), area.Write())
	}
	for _, area := range readOnlyAreas {
		scopes = append(scopes, area.Read())
	}
	return enum.Strings(scopes...)
}

// MarshalGQL writes the GraphQL enum value.
func (s Scope) MarshalGQL(w io.Writer) { enum.Write(w, s) }

// UnmarshalGQL reads the GraphQL enum value.
func (s *Scope) UnmarshalGQL(input any) error { return enum.Read(s, input) }

// Name is the scope's spelling in GraphQL.
func (s Scope) Name() string { return enum.Name(string(s)) }

// Exists reports whether a token can be given the scope.
func (s Scope) Exists() bool { return slices.Contains(s.Values(), string(s)) }

// Area is what the scope opens.
func (s Scope) Area() Area {
	area, _, _ := strings.Cut(string(s), ":")
	return Area(area)
}

// Prerequisites lists the scopes whose data this one leads to, and which a token must therefore hold
// as well: a new printer gets tickets, and a webhook gets events.
func (s Scope) Prerequisites() []Scope {
	switch {
	case s == Devices.Write():
		return []Scope{Orders.Read()}
	case s.Area() == Webhooks:
		return []Scope{Orders.Read(), Catalog.Read()}
	}
	return nil
}

// Limits is what an API token takes away from its user's rights. The zero value takes nothing.
type Limits struct {
	Scopes            []Scope
	BranchIDs         []int
	RequestsPerMinute int
	Expires           bool
}

// IsScoped reports whether only some areas are open.
func (l Limits) IsScoped() bool { return len(l.Scopes) > 0 }

// IsLimited reports whether there is any limit. Such a token must not hand out credentials, since
// those would be free of it.
func (l Limits) IsLimited() bool {
	return l.IsScoped() || len(l.BranchIDs) > 0 || l.RequestsPerMinute > 0 || l.Expires
}

// Allows reports whether the scopes cover this one. Writing includes reading.
func (l Limits) Allows(scope Scope) bool {
	return !l.IsScoped() || slices.Contains(l.Scopes, scope) || slices.Contains(l.Scopes, scope.Area().Write())
}

// Require refuses a scope that is not covered.
func (l Limits) Require(scope Scope) error {
	switch {
	case l.Allows(scope):
		return nil
	case !scope.Exists():
		return fault.New(fault.Forbidden, "Das ist nur mit einem Token mit vollem Zugriff möglich.")
	}
	return fault.New(fault.Forbidden, "Dem Token fehlt die Berechtigung %s.", scope.Name())
}

// Within narrows a user to the limits of their token. An administrator's role reaches every branch
// and the shop as a whole, so under a branch limit it gives way to the other three.
func (v Viewer) Within(limits Limits) Viewer {
	v.Limits = limits
	if len(limits.BranchIDs) == 0 {
		return v
	}
	v.BranchIDs = slices.DeleteFunc(slices.Clone(limits.BranchIDs), func(id int) bool { return !v.Reaches(id) })
	if v.Has(Admin) {
		v.Roles = []Role{Manager, Editor, Employee}
	}
	return v
}
