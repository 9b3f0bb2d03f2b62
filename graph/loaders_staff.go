package graph

import (
	"context"

	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/token"
	"theke/ent/user"
	"theke/ent/workingactivity"
	"theke/internal/app"
)

// employeeByID names the person on a record that the caller may read, even if that person has since
// moved to a branch that the caller does not manage.
var employeeByID = oneBy(
	func(u *ent.User) int { return u.ID },
	func(ctx context.Context, a *app.App, ids []int) ([]*ent.User, error) {
		return a.DB.User.Query().Where(user.IDIn(ids...)).All(viewer.Unrestricted(ctx))
	},
)

// timeClockTokenByUser keeps each user's last token. The type it is shown as has only its dates.
var timeClockTokenByUser = oneBy(
	func(t *ent.Token) int { return *t.UserID },
	func(ctx context.Context, a *app.App, ids []int) ([]*ent.Token, error) {
		return a.Auth.Tokens().Where(token.UserIDIn(ids...), token.KindEQ(token.KindTimeTracking)).
			Order(token.ByID()).All(viewer.Unrestricted(ctx))
	},
)

var (
	secondsByProject = secondsBookedBy(workingactivity.FieldProjectID)
	secondsByTask    = secondsBookedBy(workingactivity.FieldTaskID)
)

func secondsBookedBy(column string) *loader[int] {
	return &loader[int]{read: func(ctx context.Context, a *app.App, ids []int) (map[int]int, error) {
		return a.Staff.BookedSeconds(ctx, column, ids)
	}}
}
