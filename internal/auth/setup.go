package auth

import (
	"context"
	"time"

	"github.com/99designs/gqlgen/graphql"

	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/token"
)

const setupLifetime = 24 * time.Hour

// Setup is the first administrator.
type Setup struct {
	Token    string
	ShopName string
	Username string
	Password string
	Email    string
}

// SetupLink makes the path of a link that creates the first administrator. It is empty once there
// is a user.
func (s *Service) SetupLink(ctx context.Context) (string, error) {
	ctx = viewer.Unrestricted(ctx)
	if hasUsers, err := s.db.User.Query().Exist(ctx); hasUsers || err != nil {
		return "", err
	}
	secret, _, err := s.Issue(ctx, s.db.Token.Create().SetKind(token.KindSetupLink).SetExpiresAt(s.after(setupLifetime)))
	return "/backend/login#setup=" + secret, err
}

// CompleteSetup names the shop, creates its first administrator and signs them in.
func (s *Service) CompleteSetup(ctx context.Context, setup Setup) (session *Session, err error) {
	link, err := s.Find(ctx, setup.Token, token.KindSetupLink)
	if link == nil {
		return nil, orLinkError(err)
	}
	hash, err := hashPassword(setup.Password, "password")
	if err != nil {
		return nil, err
	}

	err = s.db.Write(viewer.Unrestricted(ctx), func(ctx context.Context) error {
		if err := s.useUp(ctx, link); err != nil {
			return err
		}
		admin, err := s.createUser(ctx, ent.UserInput{
			Username: graphql.OmittableOf(&setup.Username),
			Email:    graphql.OmittableOf(&setup.Email),
			Roles:    graphql.OmittableOf([]viewer.Role{viewer.Admin}),
		}, hash)
		if err != nil {
			return err
		}
		name := ent.SettingsInput{ShopName: graphql.OmittableOf(&setup.ShopName)}
		if _, err := s.db.Settings.UpdateFrom(ctx, ent.SettingsID, nil, name); err != nil {
			return err
		}
		session, err = s.startSession(ctx, admin, "")
		return err
	})
	return session, err
}
