package ordering

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"

	"theke/domain/fault"
	"theke/ent"
	"theke/ent/order"
)

var errKeyReused = fault.New(fault.Conflict,
	"Unter diesem Schlüssel wurde bereits eine andere Bestellung aufgegeben.").At("idempotencyKey")

// requestKey recognises a repeated request. Its zero value recognises none.
type requestKey struct {
	hash   string
	digest string
}

func newRequestKey(draft Draft) (requestKey, error) {
	if draft.IdempotencyKey == "" {
		return requestKey{}, nil
	}
	content, err := json.Marshal(draft)
	// With the key mixed in, the digest cannot be used to test guesses at personal data.
	return requestKey{
		hash:   fmt.Sprintf("%x", sha256.Sum256([]byte(draft.IdempotencyKey))),
		digest: fmt.Sprintf("%x", sha256.Sum256(append(content, draft.IdempotencyKey...))),
	}, err
}

// replay finds the order that was placed with a key, or nil.
func (s *Service) replay(ctx context.Context, key requestKey) (*ent.Order, error) {
	if key.hash == "" {
		return nil, nil
	}
	earlier, err := s.db.Order.Query().Where(order.IdempotencyKey(key.hash)).Only(ctx)
	switch {
	case err != nil:
		return nil, ent.MaskNotFound(err)
	case earlier.RequestDigest != key.digest:
		return nil, errKeyReused
	}
	return earlier, nil
}

// ReleaseKey lets the key of a checkout that came to nothing be used again.
func (s *Service) ReleaseKey(ctx context.Context, id int) error {
	return s.db.Order.UpdateOneID(id).ClearIdempotencyKey().SetRequestDigest("").Exec(ctx)
}
