package auth

import (
	"context"
	"strings"

	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/token"
	"theke/ent/user"
	"theke/internal/records"
)

// CreateUser stores a user under the viewer's rights. The password may be nil.
func (s *Service) CreateUser(ctx context.Context, input ent.UserInput, password *string) (created *ent.User, err error) {
	hash, err := hashOptional(password)
	if err != nil {
		return nil, err
	}
	err = s.db.Write(ctx, func(ctx context.Context) (err error) {
		created, err = s.createUser(ctx, input, hash)
		return err
	})
	return created, err
}

// createUser also ends the set-up links, which work only while there is no user.
func (s *Service) createUser(ctx context.Context, input ent.UserInput, hash string) (*ent.User, error) {
	created, err := s.db.User.CreateFrom(ctx, input)
	if err != nil {
		return nil, err
	}
	ctx = records.Unlogged(viewer.Unrestricted(ctx))
	if _, err := s.db.Token.Delete().Where(token.KindEQ(token.KindSetupLink)).Exec(ctx); err != nil || hash == "" {
		return created, err
	}
	return s.storePassword(ctx, created, hash)
}

// UpdateUser changes a user under the viewer's rights, and the password too unless it is nil.
func (s *Service) UpdateUser(
	ctx context.Context, id int, revision *int, input ent.UserInput, password *string,
) (updated *ent.User, err error) {
	hash, err := hashOptional(password)
	if err != nil {
		return nil, err
	}
	err = s.db.Write(ctx, func(ctx context.Context) (err error) {
		before, err := s.db.User.Get(ctx, id)
		if err != nil {
			return err
		}
		if updated, err = s.db.User.UpdateFrom(ctx, id, revision, input); err != nil {
			return err
		}
		if updated.Email != before.Email {
			// A link that went to a mistyped address must not outlive the correction.
			_, err = s.db.Token.Delete().Where(token.UserID(id), token.KindEQ(token.KindPasswordLink)).Exec(ctx)
		}
		if err == nil && hash != "" {
			updated, err = s.storePassword(ctx, updated, hash)
		}
		return err
	})
	return updated, err
}

func hashOptional(password *string) (string, error) {
	if password == nil {
		return "", nil
	}
	return hashPassword(*password, "password")
}

// Me returns the viewer's own user with its branches, or nil for a visitor.
func (s *Service) Me(ctx context.Context) (*ent.User, error) {
	if !viewer.From(ctx).IsStaff() {
		return nil, nil
	}
	users := s.db.User.Query().Where(user.ID(viewer.From(ctx).UserID))
	withBranchIDs(users)
	return users.Only(ctx)
}

// UserNamed finds a user under the viewer's rights.
func (s *Service) UserNamed(ctx context.Context, username string) (*ent.User, error) {
	found, err := s.db.User.Query().Where(user.Username(strings.ToLower(username))).Only(ctx)
	if ent.IsNotFound(err) {
		return nil, fault.New(fault.NotFound, "Der Benutzername „%s“ wurde nicht gefunden.", username)
	}
	return found, err
}
