package auth

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"theke/domain/fault"
	"theke/domain/text"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/logentry"
	"theke/ent/token"
	"theke/ent/user"
	"theke/internal/records"
)

const (
	maxTokenName         = 100
	maxRequestsPerMinute = 100_000
)

// TokenRequest says what a new API token may do.
type TokenRequest struct {
	Name string
	// UserID is the viewer's own when it is nil.
	UserID            *int
	Scopes            []viewer.Scope
	BranchIDs         []int
	ExpiresAt         *time.Time
	RequestsPerMinute *int
}

// IssuedToken is a new API token. Its secret is never seen again.
type IssuedToken struct {
	ID     int
	Secret string
}

// IssueAPIToken makes a token for the viewer, or for anyone if the viewer is an administrator.
func (s *Service) IssueAPIToken(ctx context.Context, request TokenRequest) (issued *IssuedToken, err error) {
	request.Name = strings.TrimSpace(request.Name)
	err = s.db.Write(ctx, func(ctx context.Context) error {
		owner, err := s.tokenOwner(ctx, request.UserID)
		if err != nil {
			return err
		}
		if err := s.checkTokenRequest(ctx, request, owner); err != nil {
			return err
		}
		secret, stored, err := s.Issue(ctx, s.db.Token.Create().
			SetKind(token.KindApi).
			SetUserID(owner.ID).
			SetName(request.Name).
			SetScopes(asSet(request.Scopes)).
			SetBranchLimit(asSet(request.BranchIDs)).
			SetNillableExpiresAt(request.ExpiresAt).
			SetNillableRequestsPerMinute(request.RequestsPerMinute))
		if err != nil {
			return err
		}
		issued = &IssuedToken{ID: stored.ID, Secret: secret}

		entry := s.db.LogEntry.Create().SetType(logentry.TypeCreated).SetEntity("User").SetEntityID(owner.ID)
		message := fmt.Sprintf("API-Token „%s“ für „%s“ erstellt", request.Name, owner.Username)
		return records.Log(ctx, s.db, entry.SetMessage(message))
	})
	return issued, err
}

// asSet sorts values and drops repeats. It never returns nil, which would be stored as null.
func asSet[T cmp.Ordered](values []T) []T {
	set := append([]T{}, values...)
	slices.Sort(set)
	return slices.Compact(set)
}

func (s *Service) tokenOwner(ctx context.Context, userID *int) (*ent.User, error) {
	v := viewer.From(ctx)
	if userID == nil {
		userID = &v.UserID
	}
	if *userID != v.UserID && !v.Has(viewer.Admin) && !v.IsUnrestricted() {
		return nil, fault.ErrForbidden
	}
	users := s.db.User.Query().Where(user.ID(*userID))
	withBranchIDs(users)
	owner, err := users.Only(ctx)
	if ent.IsNotFound(err) {
		return nil, fault.ErrUnknownRecord.At("userId")
	}
	return owner, err
}

func (s *Service) checkTokenRequest(ctx context.Context, request TokenRequest, owner *ent.User) error {
	var failures fault.List
	failures.Add("name", text.Name(request.Name, maxTokenName))
	failures.Add("scopes", checkScopes(request.Scopes))
	if !s.IsActive(owner) {
		failures.Add("userId", fault.Invalidf("Der Benutzer ist deaktiviert oder abgelaufen."))
	}
	if request.ExpiresAt != nil && !request.ExpiresAt.After(s.clock.Now()) {
		failures.Add("expiresAt", fault.Invalidf("Das Ablaufdatum muss in der Zukunft liegen."))
	}
	if request.RequestsPerMinute != nil {
		failures.Add("requestsPerMinute", fault.Between(1, maxRequestsPerMinute)(*request.RequestsPerMinute))
	}

	holder := ViewerOf(owner)
	if slices.ContainsFunc(request.BranchIDs, func(id int) bool { return !holder.Reaches(id) }) {
		failures.Add("branchIds", fault.Invalidf("Ein Token erreicht nur Filialen, denen sein Benutzer zugeordnet ist."))
	} else if err := s.db.Branch.Require(ctx, asSet(request.BranchIDs)...); err != nil {
		failures.Add("branchIds", err)
	}
	return failures.Err()
}

func checkScopes(scopes []viewer.Scope) error {
	limits := viewer.Limits{Scopes: scopes}
	for _, scope := range scopes {
		if !scope.Exists() {
			return fault.Invalidf("Die Berechtigung „%s“ gibt es nicht.", scope)
		}
		for _, needed := range scope.Prerequisites() {
			if !limits.Allows(needed) {
				return fault.Invalidf("%s gibt es nur zusammen mit %s.", scope.Name(), needed.Name())
			}
		}
	}
	return nil
}

func limitsOf(t *ent.Token) viewer.Limits {
	limits := viewer.Limits{Scopes: t.Scopes, BranchIDs: t.BranchLimit, Expires: t.ExpiresAt != nil}
	if t.RequestsPerMinute != nil {
		limits.RequestsPerMinute = *t.RequestsPerMinute
	}
	return limits
}
