package viewer_test

import (
	"testing"

	. "theke/domain/domaintest"
	"theke/domain/fault"
	"theke/domain/viewer"
)

func TestOnlyAVisitorIsToldToSignIn(t *testing.T) {
	staff := func(role viewer.Role) viewer.Viewer { return viewer.Viewer{UserID: 1, Roles: []viewer.Role{role}} }
	for name, c := range map[string]struct {
		caller viewer.Viewer
		want   error
	}{
		"manager":       {staff(viewer.Manager), nil},
		"administrator": {staff(viewer.Admin), nil},
		"command":       {viewer.From(viewer.InNameOf(t.Context(), "")), nil},
		"editor":        {staff(viewer.Editor), fault.ErrForbidden},
		"key":           {viewer.Viewer{View: viewer.Kitchen}, fault.ErrForbidden},
		"visitor":       {viewer.Viewer{}, fault.ErrUnauthenticated},
	} {
		Equal(t, name, c.caller.Require(viewer.Manager), c.want)
	}
}
