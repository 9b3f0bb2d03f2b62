// Package invite gets staff the links with which they choose a password.
package invite

import (
	"context"
	"strings"

	"theke/domain/fault"
	"theke/domain/text"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/user"
	"theke/internal/auth"
	"theke/internal/clock"
	"theke/internal/database"
	"theke/internal/jobs"
	"theke/internal/mail"
)

var (
	errInactive = fault.New(fault.Conflict, "Der Account ist deaktiviert oder abgelaufen. Ein Link würde nicht funktionieren.")
	errNoMail   = fault.New(fault.Conflict,
		"Dieser Shop verschickt keine E-Mails. Bitte lassen Sie sich von Ihrer Administration einen Anmeldelink geben.")
)

// Service issues and mails the links.
type Service struct {
	db    *database.DB
	clock clock.Clock
	auth  *auth.Service
	mail  *mail.Mailer
}

// New makes the service and registers its mail.
func New(db *database.DB, clock clock.Clock, auth *auth.Service, mailer *mail.Mailer) *Service {
	s := &Service{db: db, clock: clock, auth: auth, mail: mailer}
	mail.Register(mailer, s.compose)
	return s
}

// Link is either shown or on its way.
type Link struct {
	URL        *string
	SentTo     *string
	ValidHours int
}

// Issue invites a user, or resets the password of one who has it. The link is returned if it
// cannot be mailed or show is set. The caller must be an administrator.
func (s *Service) Issue(ctx context.Context, userID int, show bool) (link *Link, err error) {
	err = s.db.Write(ctx, func(ctx context.Context) error {
		u, err := s.db.User.Get(ctx, userID)
		if err != nil {
			return err
		}
		if !s.auth.IsActive(u) {
			return errInactive
		}
		canMail, err := s.mail.IsConfigured(ctx)
		if err != nil {
			return err
		}
		if link, err = s.deliver(ctx, u, canMail && u.Email != "" && !show); err != nil {
			return err
		}
		return s.auth.LogAbout(ctx, u.ID, "Anmeldelink für „"+u.Username+"“ ausgestellt")
	})
	return link, err
}

func (s *Service) deliver(ctx context.Context, u *ent.User, byMail bool) (*Link, error) {
	reason := invitation
	if u.HasPassword() {
		reason = reset
	}
	link := &Link{ValidHours: int(wordings[reason].lifetime.Hours())}
	if byMail {
		link.SentTo = &u.Email
		return link, s.mail.Enqueue(ctx, linkMail{UserID: u.ID, Username: u.Username, Occasion: reason})
	}
	url, err := s.mint(ctx, u, reason)
	link.URL = &url
	return link, err
}

func (s *Service) mint(ctx context.Context, u *ent.User, reason occasion) (string, error) {
	path, err := s.auth.PasswordLink(ctx, u.ID, wordings[reason].name, wordings[reason].lifetime)
	return s.mail.URL(path), err
}

// RequestReset mails a link to the accounts with this login name or email address.
func (s *Service) RequestReset(ctx context.Context, login string) error {
	login = strings.ToLower(strings.TrimSpace(text.Storable(login)))
	if login == "" {
		return fault.ErrBlank.At("login")
	}
	return s.db.Write(viewer.Unrestricted(ctx), func(ctx context.Context) error {
		canMail, err := s.mail.IsConfigured(ctx)
		if err != nil {
			return err
		}
		if !canMail {
			return errNoMail
		}
		users, err := s.db.User.Query().Where(user.Or(user.Username(login), user.EmailEqualFold(login))).All(ctx)
		if err != nil {
			return err
		}
		if len(users) == 0 {
			users = []*ent.User{{}} // A job for nobody makes the answer take as long as for a known name.
		}
		for _, u := range users {
			job := linkMail{UserID: u.ID, Username: u.Username, Occasion: forgotten}
			if err := s.mail.Enqueue(ctx, job, jobs.Unique); err != nil {
				return err
			}
		}
		return nil
	})
}
