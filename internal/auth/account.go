package auth

import (
	"context"
	"errors"

	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/logentry"
	"theke/ent/loginattempt"
	"theke/ent/token"
	"theke/internal/records"
)

var (
	errWrongPassword = fault.Invalidf("Das bisherige Passwort stimmt nicht.").At("currentPassword")
	errNeedsLogin    = fault.New(fault.Forbidden, "Ein erstes Passwort können Sie nur nach einer Anmeldung festlegen.")
)

// ChangePassword sets the viewer's own password. A wrong current one counts as a failed login.
func (s *Service) ChangePassword(ctx context.Context, current, next string) error {
	u, err := s.Me(ctx)
	if err != nil {
		return err
	}
	ctx = viewer.Unrestricted(ctx)
	if err := s.confirmIdentity(ctx, u, current); err != nil {
		return err
	}
	if u.HasPassword() && next == current {
		return errSamePassword
	}
	hash, err := hashPassword(next, "newPassword")
	if err != nil {
		return err
	}
	return s.db.Write(ctx, func(ctx context.Context) error {
		if _, err := s.storePassword(ctx, u, hash); err != nil || !u.IsPasswordExpired {
			return err
		}
		return s.db.User.UpdateOneID(u.ID).SetIsPasswordExpired(false).Exec(ctx)
	})
}

// confirmIdentity keeps an API token from turning itself into a password that outlives it.
func (s *Service) confirmIdentity(ctx context.Context, u *ent.User, password string) error {
	if u.HasPassword() {
		_, err := s.verify(ctx, u.Username, password)
		if errors.Is(err, errCredentials) {
			return errWrongPassword
		}
		return err
	}
	isLogin, err := s.db.Token.Query().
		Where(token.ID(viewer.From(ctx).TokenID), token.KindEQ(token.KindSession)).
		Exist(ctx)
	if err == nil && !isLogin {
		return errNeedsLogin
	}
	return err
}

// Unlock forgets a user's wrong passwords, under the viewer's rights.
func (s *Service) Unlock(ctx context.Context, id int) (unlocked *ent.User, err error) {
	err = s.db.Write(ctx, func(ctx context.Context) error {
		if unlocked, err = s.db.User.UpdateOneID(id).SetFailedLogins(0).Save(ctx); err != nil {
			return err
		}
		attempts := s.db.LoginAttempt.Delete().Where(loginattempt.Username(unlocked.Username))
		if _, err := attempts.Exec(viewer.Unrestricted(ctx)); err != nil {
			return err
		}
		return s.LogAbout(ctx, id, "Benutzer „"+unlocked.Username+"“ entsperrt")
	})
	return unlocked, err
}

// LogAbout notes something that was done to a user's account and changes none of its fields.
func (s *Service) LogAbout(ctx context.Context, userID int, message string) error {
	entry := s.db.LogEntry.Create().SetType(logentry.TypeUpdated).SetEntity("User").SetEntityID(userID)
	return records.Log(ctx, s.db, entry.SetMessage(message))
}
