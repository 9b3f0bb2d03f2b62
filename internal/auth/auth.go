// Package auth knows who is calling: passwords, logins, one-time links and tokens.
package auth

import (
	"context"
	"time"

	"theke/domain/civil"
	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/token"
	"theke/internal/clock"
	"theke/internal/database"
	"theke/internal/live"
)

var (
	errDisabled = fault.New(fault.Unauthenticated, "Der Account ist deaktiviert.")
	errExpired  = fault.New(fault.Unauthenticated, "Der Account ist abgelaufen.")
)

// Service signs users in and out.
type Service struct {
	db    *database.DB
	clock clock.Clock
	hub   *live.Hub
	// throttles is off with --rate-limits off.
	throttles bool
}

// New makes a Service.
func New(db *database.DB, clock clock.Clock, hub *live.Hub, throttles bool) *Service {
	return &Service{db: db, clock: clock, hub: hub, throttles: throttles}
}

// Authenticate finds the viewer behind a login cookie or an API token.
func (s *Service) Authenticate(ctx context.Context, secret string) (viewer.Viewer, error) {
	found, err := s.Find(ctx, secret, token.KindSession, token.KindApi)
	if err != nil {
		return viewer.Viewer{}, err
	}
	return s.viewerOf(found)
}

// Refresh reloads the context's viewer, so that a long subscription notices lost rights.
func (s *Service) Refresh(ctx context.Context) (viewer.Viewer, error) {
	v := viewer.From(ctx)
	found, err := s.findWhere(ctx, token.ID(v.TokenID))
	if err != nil {
		return viewer.Viewer{}, err
	}
	if !v.IsKey() {
		return s.viewerOf(found)
	}
	// A tablet may go for days without another request.
	if found != nil {
		s.noteUse(ctx, found)
	}
	return s.viewerOfKey(ctx, found)
}

func (s *Service) viewerOf(t *ent.Token) (viewer.Viewer, error) {
	if t == nil || t.Edges.User == nil {
		return viewer.Viewer{}, fault.ErrUnauthenticated
	}
	// Otherwise someone who stays signed in would never have to choose a new password.
	if t.Kind == token.KindSession && t.Edges.User.IsPasswordExpired {
		return viewer.Viewer{}, fault.ErrUnauthenticated
	}
	if err := s.checkActive(t.Edges.User); err != nil {
		return viewer.Viewer{}, err
	}
	v := ViewerOf(t.Edges.User)
	v.TokenID = t.ID
	if t.Kind == token.KindApi {
		v = v.Within(limitsOf(t))
	}
	return v, nil
}

// ViewerOf describes a user who was loaded with their branches.
func ViewerOf(u *ent.User) viewer.Viewer {
	v := viewer.Viewer{UserID: u.ID, Name: u.DisplayName(), Roles: u.Roles}
	for _, branch := range u.Edges.Branches {
		v.BranchIDs = append(v.BranchIDs, branch.ID)
	}
	return v
}

func (s *Service) checkActive(u *ent.User) error {
	switch {
	case !u.IsEnabled:
		return errDisabled
	case u.ExpiresOn != nil && *u.ExpiresOn < s.today():
		return errExpired
	}
	return nil
}

// IsActive reports whether a user is enabled and has not passed their end date.
func (s *Service) IsActive(u *ent.User) bool { return s.checkActive(u) == nil }

func (s *Service) today() civil.Date {
	return civil.DateOf(s.clock.Now(), civil.Zone(civil.DefaultZone))
}

func (s *Service) after(lifetime time.Duration) time.Time { return s.clock.Now().Add(lifetime) }
