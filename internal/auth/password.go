package auth

import (
	"context"
	"sync"

	"github.com/alexedwards/argon2id"

	"theke/domain/fault"
	"theke/domain/text"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/loginattempt"
	"theke/ent/token"
)

// OWASP's minimum for argon2id. At most two hashes run at once, so logins cannot exhaust memory.
var (
	hashParameters = &argon2id.Params{Memory: 19 * 1024, Iterations: 2, Parallelism: 1, SaltLength: 16, KeyLength: 32}
	hashingSlots   = make(chan struct{}, 2)
)

// decoyHash is compared when there is no real one, so that unknown names take as long as known ones.
var decoyHash = sync.OnceValue(func() string {
	hash, _ := argon2id.CreateHash("", hashParameters)
	return hash
})

// hashPassword checks and hashes a new password, naming the field in its errors.
func hashPassword(password, field string) (string, error) {
	var failures fault.List
	failures.Add(field, text.MinLength(8)(password))
	failures.Add(field, text.MaxLength(200)(password))
	if len(failures) > 0 {
		return "", failures
	}

	hashingSlots <- struct{}{}
	defer func() { <-hashingSlots }()
	return argon2id.CreateHash(password, hashParameters)
}

// passwordMatches takes a nil user too.
func passwordMatches(u *ent.User, password string) bool {
	hashingSlots <- struct{}{}
	defer func() { <-hashingSlots }()
	if u == nil || !u.HasPassword() {
		_, _ = argon2id.ComparePasswordAndHash(password, decoyHash())
		return false
	}
	matches, err := argon2id.ComparePasswordAndHash(password, u.PasswordHash)
	return matches && err == nil
}

// storePassword unlocks the account, and ends its links and every login but the viewer's own.
func (s *Service) storePassword(ctx context.Context, u *ent.User, hash string) (*ent.User, error) {
	ctx = viewer.Unrestricted(ctx)
	_, err := s.db.Token.Delete().Where(
		token.UserID(u.ID),
		token.KindIn(token.KindSession, token.KindLoginLink, token.KindPasswordLink),
		token.IDNEQ(viewer.From(ctx).TokenID),
	).Exec(ctx)
	if err != nil {
		return nil, err
	}
	if _, err := s.db.LoginAttempt.Delete().Where(loginattempt.Username(u.Username)).Exec(ctx); err != nil {
		return nil, err
	}
	return s.db.User.UpdateOneID(u.ID).SetPasswordHash(hash).SetFailedLogins(0).Save(ctx)
}
