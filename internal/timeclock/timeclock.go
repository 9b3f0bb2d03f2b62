// Package timeclock serves an employee's phone. Its token opens the owner's own records and nothing
// else, whatever roles the owner has when signed in, and what it returns leads to no other record.
package timeclock

import (
	"context"
	"strings"

	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/token"
	"theke/internal/auth"
	"theke/internal/clock"
	"theke/internal/database"
	"theke/internal/staff"
)

var errLink = fault.New(fault.Forbidden, "Dieser Link zur Zeiterfassung ist ungültig oder wurde widerrufen.")

// Service opens time clocks, and makes and revokes their links.
type Service struct {
	db      *database.DB
	clock   clock.Clock
	auth    *auth.Service
	staff   *staff.Service
	baseURL string
}

// New makes a Service.
func New(db *database.DB, clock clock.Clock, auth *auth.Service, staff *staff.Service, baseURL string) *Service {
	return &Service{db: db, clock: clock, auth: auth, staff: staff, baseURL: baseURL}
}

// Key is what a phone shows with each request.
type Key struct{ Username, Token string }

// open goes on as the key's owner, with an employee's rights, in place of whoever is signed in.
func (s *Service) open(ctx context.Context, key Key) (context.Context, *ent.User, error) {
	found, err := s.auth.Find(ctx, key.Token, token.KindTimeTracking)
	if err != nil {
		return nil, nil, err
	}
	if found == nil || found.Edges.User == nil {
		return nil, nil, errLink
	}
	owner := found.Edges.User
	if !strings.EqualFold(owner.Username, key.Username) || !s.auth.IsActive(owner) {
		return nil, nil, errLink
	}

	narrow := auth.ViewerOf(owner)
	if narrow.Has(viewer.Admin) && len(narrow.BranchIDs) == 0 {
		// An owner is seldom listed at a branch, and works at any.
		if narrow.BranchIDs, err = s.db.Branch.Query().IDs(viewer.Unrestricted(ctx)); err != nil {
			return nil, nil, err
		}
	}
	narrow.Roles = []viewer.Role{viewer.Employee}
	return viewer.With(ctx, narrow), owner, nil
}
