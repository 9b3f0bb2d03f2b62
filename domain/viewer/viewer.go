// Package viewer says on whose behalf code runs. Every database policy starts from it.
package viewer

import (
	"context"
	"io"
	"slices"

	"theke/domain/enum"
	"theke/domain/fault"
)

// Role is a set of rights that a member of staff can hold.
type Role string

// The roles.
const (
	Admin    Role = "ROLE_ADMIN"
	Manager  Role = "ROLE_MANAGER"
	Editor   Role = "ROLE_EDITOR"
	Employee Role = "ROLE_EMPLOYEE"
)

// Values lists the stored spellings.
func (Role) Values() []string {
	return enum.Strings(Admin, Manager, Editor, Employee)
}

// MarshalGQL writes the GraphQL enum value.
func (r Role) MarshalGQL(w io.Writer) { enum.Write(w, r) }

// UnmarshalGQL reads the GraphQL enum value.
func (r *Role) UnmarshalGQL(input any) error { return enum.Read(r, input) }

// Viewer is a caller. The zero value is an anonymous visitor, who may read no stored row.
type Viewer struct {
	UserID    int
	Name      string
	Roles     []Role
	BranchIDs []int
	// TokenID is the login, token or key that the caller showed.
	TokenID int
	// View is set for a key, which has no user, no role and a single branch.
	View View
	// Limits is set for an API token.
	Limits Limits

	unrestricted bool
}

// IsStaff reports whether the viewer is signed in.
func (v Viewer) IsStaff() bool { return v.UserID != 0 }

// IsUnrestricted reports whether policies are switched off for the viewer.
func (v Viewer) IsUnrestricted() bool { return v.unrestricted }

// Has reports whether the viewer holds one of the roles. Administrators hold them all.
func (v Viewer) Has(roles ...Role) bool {
	return slices.ContainsFunc(v.Roles, func(role Role) bool {
		return role == Admin || slices.Contains(roles, role)
	})
}

// Reaches reports whether a branch is one of the viewer's own. Administrators reach them all.
func (v Viewer) Reaches(branchID int) bool {
	return v.Has(Admin) || slices.Contains(v.BranchIDs, branchID)
}

// Require refuses a viewer who holds none of the roles, unless policies are switched off.
func (v Viewer) Require(roles ...Role) error {
	if v.unrestricted || v.Has(roles...) {
		return nil
	}
	return v.Refusal()
}

// Refusal is the answer to a viewer who lacks a right. Only a visitor is told to sign in.
func (v Viewer) Refusal() error {
	if v.IsStaff() || v.IsKey() {
		return fault.ErrForbidden
	}
	return fault.ErrUnauthenticated
}

type contextKey struct{}

// With runs the rest of a request as the viewer.
func With(ctx context.Context, v Viewer) context.Context {
	return context.WithValue(ctx, contextKey{}, v)
}

// From finds the viewer, who is anonymous unless With named one.
func From(ctx context.Context) Viewer {
	v, _ := ctx.Value(contextKey{}).(Viewer)
	return v
}

// Unrestricted switches the policies off for code that has done its own check, such as comparing an
// order's hash. The viewer stays the same person, so logs still name them.
func Unrestricted(ctx context.Context) context.Context {
	v := From(ctx)
	v.unrestricted = true
	return With(ctx, v)
}

// InNameOf is Unrestricted for work that is not the caller's own. Logs and timelines name the actor,
// or nobody if that is empty.
func InNameOf(ctx context.Context, actor string) context.Context {
	return With(ctx, Viewer{Name: actor, unrestricted: true})
}
