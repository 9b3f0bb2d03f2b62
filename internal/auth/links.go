package auth

import (
	"context"
	"time"

	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/token"
)

var errLink = fault.New(fault.Unauthenticated, "Der Anmeldelink ist ungültig oder abgelaufen.")

// Link says what a one-time link is good for.
type Link struct {
	IsSetup       bool
	NeedsPassword bool
	Username      *string
}

// LoginLink makes the path of a link that signs a user in once. With token.KindPasswordLink the
// user must choose a password. The secret is in the fragment, which browsers send to no server.
func (s *Service) LoginLink(ctx context.Context, userID int, kind token.Kind, lifetime time.Duration) (string, error) {
	return s.issueLink(ctx, s.db.Token.Create().SetKind(kind).SetUserID(userID), lifetime)
}

// PasswordLink makes the path of a link for choosing a password, and ends the user's earlier link
// of the same name.
func (s *Service) PasswordLink(ctx context.Context, userID int, name string, lifetime time.Duration) (path string, err error) {
	err = s.db.Write(ctx, func(ctx context.Context) error {
		earlier := token.And(token.UserID(userID), token.KindEQ(token.KindPasswordLink), token.Name(name))
		if _, err := s.db.Token.Delete().Where(earlier).Exec(ctx); err != nil {
			return err
		}
		create := s.db.Token.Create().SetKind(token.KindPasswordLink).SetUserID(userID).SetName(name)
		path, err = s.issueLink(ctx, create, lifetime)
		return err
	})
	return path, err
}

func (s *Service) issueLink(ctx context.Context, create *ent.TokenCreate, lifetime time.Duration) (string, error) {
	secret, _, err := s.Issue(ctx, create.SetExpiresAt(s.after(lifetime)))
	return "/backend/login#link=" + secret, err
}

// DescribeLink returns nil for a link that is unknown, used or expired.
func (s *Service) DescribeLink(ctx context.Context, secret string) (*Link, error) {
	link, err := s.Find(ctx, secret, token.KindLoginLink, token.KindPasswordLink, token.KindSetupLink)
	switch {
	case link == nil:
		return nil, err
	case link.Kind == token.KindSetupLink:
		return &Link{IsSetup: true, NeedsPassword: true}, nil
	}
	return &Link{NeedsPassword: needsPassword(link), Username: &link.Edges.User.Username}, nil
}

func needsPassword(link *ent.Token) bool {
	return link.Kind == token.KindPasswordLink || link.Edges.User.IsPasswordExpired
}

// LoginWithLink uses a link up and starts a session. It also unlocks the account.
func (s *Service) LoginWithLink(ctx context.Context, secret, newPassword string) (session *Session, err error) {
	link, err := s.Find(ctx, secret, token.KindLoginLink, token.KindPasswordLink)
	if link == nil {
		return nil, orLinkError(err)
	}
	if err := s.checkActive(link.Edges.User); err != nil {
		return nil, err
	}
	var newHash string
	if needsPassword(link) {
		if newHash, err = hashPassword(newPassword, "newPassword"); err != nil {
			return nil, err
		}
	}

	err = s.db.Write(ctx, func(ctx context.Context) (err error) {
		if err := s.useUp(ctx, link); err != nil {
			return err
		}
		session, err = s.startSession(ctx, link.Edges.User, newHash)
		return err
	})
	return session, err
}

// useUp fails for all but one of those who open a link at the same time.
func (s *Service) useUp(ctx context.Context, link *ent.Token) error {
	deleted, err := s.db.Token.Delete().Where(token.ID(link.ID)).Exec(viewer.Unrestricted(ctx))
	if deleted == 0 {
		return orLinkError(err)
	}
	return nil
}

func orLinkError(err error) error {
	if err != nil {
		return err
	}
	return errLink
}
