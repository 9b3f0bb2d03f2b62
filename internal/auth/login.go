package auth

import (
	"context"
	"math"
	"strconv"
	"strings"
	"time"

	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/logentry"
	"theke/ent/loginattempt"
	"theke/ent/token"
	"theke/ent/user"
	"theke/internal/records"
)

const (
	maxAttempts   = 10
	attemptWindow = 15 * time.Minute
	maxUsername   = 100
)

var (
	errCredentials = fault.New(fault.Unauthenticated, "Fehlerhafte Zugangsdaten.")
	errLocked      = fault.New(fault.Unauthenticated,
		"Der Account ist gesperrt. Ein Administrator kann ihn mit einem Anmeldelink entsperren.")
	errPasswordExpired = fault.New(fault.PasswordExpired,
		"Die Zugangsdaten sind abgelaufen. Bitte wählen Sie ein neues Passwort.")
	errSamePassword = fault.Invalidf("Das neue Passwort muss sich vom bisherigen unterscheiden.").At("newPassword")
)

// Credentials is what a user signs in with.
type Credentials struct {
	Username string
	Password string
	// NewPassword replaces an expired one.
	NewPassword string
}

// Session is a fresh login.
type Session struct {
	Secret string
	User   *ent.User
}

// Login checks a password and starts a session. What is wrong with an account is told only to
// someone who knows its password, except for a lock, which must hold against the right one too.
func (s *Service) Login(ctx context.Context, credentials Credentials) (*Session, error) {
	ctx = viewer.InNameOf(ctx, "")
	u, err := s.verify(ctx, credentials.Username, credentials.Password)
	if err != nil {
		return nil, err
	}
	if err := s.checkActive(u); err != nil {
		return nil, err
	}

	var newHash string
	if u.IsPasswordExpired {
		switch credentials.NewPassword {
		case "":
			return nil, errPasswordExpired
		case credentials.Password:
			return nil, errSamePassword
		}
		if newHash, err = hashPassword(credentials.NewPassword, "newPassword"); err != nil {
			return nil, err
		}
	}
	return s.startSession(ctx, u, newHash)
}

// verify compares a password, counting the attempt until it proves right.
func (s *Service) verify(ctx context.Context, username, password string) (*ent.User, error) {
	username = strings.ToLower(strings.TrimSpace(username))
	if len([]rune(username)) > maxUsername {
		return nil, errCredentials
	}
	if err := s.countAttempt(ctx, username); err != nil {
		return nil, err
	}
	users := s.db.User.Query().Where(user.Username(username))
	withBranchIDs(users)
	u, err := users.Only(ctx)
	switch {
	case ent.MaskNotFound(err) != nil:
		return nil, err
	case u != nil && u.IsLocked():
		return nil, errLocked
	case !passwordMatches(u, password):
		return nil, s.noteFailure(ctx, u)
	}
	return u, s.db.Write(ctx, func(ctx context.Context) error {
		_, err := s.db.LoginAttempt.Delete().Where(loginattempt.Username(username)).Exec(ctx)
		return err
	})
}

// countAttempt counts before the password is compared, so that parallel guesses are counted too.
func (s *Service) countAttempt(ctx context.Context, username string) error {
	if !s.throttles {
		return nil
	}
	return s.db.Write(ctx, func(ctx context.Context) error {
		if err := s.db.Lock(ctx, "login:"+username); err != nil {
			return err
		}
		if _, err := s.db.LoginAttempt.Delete().Where(loginattempt.CreatedAtLTE(s.after(-attemptWindow))).Exec(ctx); err != nil {
			return err
		}
		recent, err := s.db.LoginAttempt.Query().Where(loginattempt.Username(username)).Order(loginattempt.ByID()).All(ctx)
		if err != nil {
			return err
		}
		if len(recent) >= maxAttempts {
			return tooManyAttempts(recent[0].CreatedAt.Add(attemptWindow).Sub(s.clock.Now()))
		}
		return s.db.LoginAttempt.Create().SetUsername(username).Exec(ctx)
	})
}

func tooManyAttempts(wait time.Duration) error {
	when := "einer Minute"
	if minutes := int(math.Ceil(wait.Minutes())); minutes > 1 {
		when = strconv.Itoa(minutes) + " Minuten"
	}
	refusal := fault.New(fault.RateLimited, "Zu viele fehlgeschlagene Anmeldeversuche: Erlaubt sind %d in %.0f Minuten. "+
		"Bitte versuchen Sie es in %s noch einmal.", maxAttempts, attemptWindow.Minutes(), when)
	refusal.RetryAfter = wait
	return refusal
}

// noteFailure logs no unknown name, because people mistype their password into that field.
func (s *Service) noteFailure(ctx context.Context, u *ent.User) error {
	err := s.db.Write(ctx, func(ctx context.Context) error {
		entry := s.db.LogEntry.Create().SetType(logentry.TypeLoginFailed)
		if u == nil {
			return records.Log(ctx, s.db, entry.SetMessage("Anmeldung mit unbekanntem Benutzernamen fehlgeschlagen"))
		}
		if err := s.db.User.UpdateOneID(u.ID).AddFailedLogins(1).Exec(ctx); err != nil {
			return err
		}
		entry.SetEntity("User").SetEntityID(u.ID).SetMessage("Anmeldung als „" + u.Username + "“ fehlgeschlagen")
		return records.Log(ctx, s.db, entry)
	})
	if err != nil {
		return err
	}
	return errCredentials
}

// startSession signs in a user who has proved who they are, first storing a new password if given.
func (s *Service) startSession(ctx context.Context, u *ent.User, newHash string) (*Session, error) {
	session := &Session{User: u}
	err := s.db.Write(viewer.Unrestricted(viewer.With(ctx, ViewerOf(u))), func(ctx context.Context) (err error) {
		update := s.db.User.UpdateOneID(u.ID).SetLastLoginAt(s.clock.Now()).SetFailedLogins(0)
		if newHash != "" {
			if _, err := s.storePassword(ctx, u, newHash); err != nil {
				return err
			}
			if u.IsPasswordExpired {
				update.SetIsPasswordExpired(false)
			}
		}
		if err := update.Exec(ctx); err != nil {
			return err
		}

		create := s.db.Token.Create().SetKind(token.KindSession).SetUserID(u.ID).SetExpiresAt(s.after(sessionIdleLimit))
		if session.Secret, _, err = s.Issue(ctx, create); err != nil {
			return err
		}
		entry := s.db.LogEntry.Create().SetType(logentry.TypeLogin).SetEntity("User").SetEntityID(u.ID)
		return records.Log(ctx, s.db, entry.SetMessage("Als „"+u.Username+"“ angemeldet"))
	})
	return session, err
}

// Logout revokes the viewer's login. An API token stays, and a visitor has nothing to revoke.
func (s *Service) Logout(ctx context.Context) error {
	own := token.And(token.ID(viewer.From(ctx).TokenID), token.KindEQ(token.KindSession))
	return s.db.Write(viewer.Unrestricted(ctx), func(ctx context.Context) error {
		_, err := s.db.Token.Delete().Where(own).Exec(ctx)
		return err
	})
}
