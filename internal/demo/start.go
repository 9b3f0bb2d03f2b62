package demo

import (
	"context"
	"time"

	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/token"
	"theke/ent/user"
	"theke/internal/app"
	"theke/internal/records"
)

const (
	adminName    = "admin"
	linkLifetime = 24 * time.Hour
)

// Start fills an empty database, and returns the path of a link that signs in as its administrator.
// The path is empty for a shop that has no such user, and for one that is not the demo.
func Start(ctx context.Context, a *app.App) (string, error) {
	ctx = viewer.Unrestricted(ctx)
	// Of several nodes that start together, one fills the database while the others wait.
	if err := a.DB.Exclusively(ctx, "demo", func() error { return fillIfEmpty(ctx, a) }); err != nil {
		return "", err
	}
	if fits, err := Fits(ctx, a); !fits {
		return "", err
	}
	id, err := a.DB.User.Query().Where(user.Username(adminName)).OnlyID(ctx)
	if err != nil {
		return "", ent.MaskNotFound(err)
	}
	return a.Auth.LoginLink(ctx, id, token.KindLoginLink, linkLifetime)
}

// fillIfEmpty keeps users who were created on the command line beforehand.
func fillIfEmpty(ctx context.Context, a *app.App) error {
	if isFilled, err := hasShop(ctx, a); isFilled || err != nil {
		return err
	}
	err := a.DB.Write(records.Unlogged(ctx), func(ctx context.Context) error {
		if exists, err := a.DB.User.Query().Where(user.Username(adminName)).Exist(ctx); exists || err != nil {
			return err
		}
		return a.DB.User.Create().
			SetUsername(adminName).SetFirstName("Anna").SetLastName("Muster").SetEmail("admin@example.com").
			SetRoles([]viewer.Role{viewer.Admin}).
			Exec(ctx)
	})
	if err != nil {
		return err
	}
	return Fill(ctx, a)
}
