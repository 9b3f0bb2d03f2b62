package auth

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"log/slog"
	"time"

	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/branch"
	"theke/ent/predicate"
	"theke/ent/token"
)

const (
	// A login ends after this long without a request.
	sessionIdleLimit = 30 * 24 * time.Hour
	// Noting every use would turn each read into a write.
	lastUsePrecision = time.Minute
)

// Hash is what is stored of a secret. The secrets are random, so a fast hash is enough.
func Hash(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

// Issue stores a token under the viewer's rights and returns its secret, which is never seen again.
func (s *Service) Issue(ctx context.Context, create *ent.TokenCreate) (secret string, issued *ent.Token, err error) {
	secret = rand.Text()
	err = s.db.Write(ctx, func(ctx context.Context) error {
		_, err := s.db.Token.Delete().Where(token.ExpiresAtLT(s.clock.Now())).Exec(viewer.Unrestricted(ctx))
		if err == nil {
			issued, err = create.SetHash(Hash(secret)).Save(ctx)
		}
		return err
	})
	return secret, issued, err
}

// Find returns the unexpired token of one of these kinds, with its user, or nil. It notes the use.
func (s *Service) Find(ctx context.Context, secret string, kinds ...token.Kind) (*ent.Token, error) {
	found, err := s.findWhere(ctx, token.And(token.Hash(Hash(secret)), token.KindIn(kinds...)))
	if found != nil {
		s.noteUse(ctx, found)
	}
	return found, err
}

func (s *Service) findWhere(ctx context.Context, matches predicate.Token) (*ent.Token, error) {
	found, err := s.db.Token.Query().
		Where(matches, token.Or(token.ExpiresAtIsNil(), token.ExpiresAtGT(s.clock.Now()))).
		WithUser(withBranchIDs).
		Only(viewer.Unrestricted(ctx))
	return found, ent.MaskNotFound(err)
}

func withBranchIDs(users *ent.UserQuery) {
	users.WithBranches(func(branches *ent.BranchQuery) {
		branches.Select(branch.FieldID).Order(branch.ByID())
	})
}

// noteUse only logs a failure, so that staff can still read while the disk is full.
func (s *Service) noteUse(ctx context.Context, t *ent.Token) {
	now := s.clock.Now()
	if t.LastUsedAt != nil && now.Sub(*t.LastUsedAt) < lastUsePrecision {
		return
	}
	update := s.db.Token.Update().Where(token.ID(t.ID)).SetLastUsedAt(now)
	if t.Kind == token.KindSession {
		update.SetExpiresAt(s.after(sessionIdleLimit))
	}
	if err := s.db.Write(viewer.Unrestricted(ctx), update.Exec); err != nil {
		slog.WarnContext(ctx, "could not note a token's use", "error", err)
	}
}
