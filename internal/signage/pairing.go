package signage

import (
	"context"
	"crypto/rand"
	"strconv"
	"strings"
	"time"

	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/signagepairing"
	"theke/internal/auth"
	"theke/internal/ratelimit"
)

const (
	codeLifetime = 15 * time.Minute
	codeLength   = 6
	// Nothing in it is mistaken for something else across a room: no 0 and O, no 1 and I.
	codeAlphabet = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"
	// maxWaiting bounds what callers without a login can store.
	maxWaiting = 1000
)

var (
	codeRequests = ratelimit.Limit{Count: 20, Window: time.Minute, Message: "Kopplungscodes pro Minute"}
	codeAttempts = ratelimit.Limit{Count: 10, Window: time.Minute, Message: "Kopplungsversuche pro Minute"}

	errUnknownCode = fault.Invalidf("Dieser Code ist unbekannt oder abgelaufen. " +
		"Bitte geben Sie den Code ein, den der TV gerade zeigt.").At("pairingCode")
)

// BeginPairing gives a TV a new token, which leads to a code until staff enter that.
func (s *Service) BeginPairing(ctx context.Context) (token string, err error) {
	if err := s.limiter.Allow(ctx, codeRequests); err != nil {
		return "", err
	}
	token, now := rand.Text(), s.clock.Now()
	err = s.db.Write(viewer.Unrestricted(ctx), func(ctx context.Context) error {
		added, err := s.db.SignagePairing.Create().
			SetCode(newCode()).SetSecretHash(auth.Hash(token)).SetExpiresAt(now.Add(codeLifetime)).Save(ctx)
		if err != nil {
			return err
		}
		outdated := signagepairing.Or(signagepairing.ExpiresAtLTE(now), signagepairing.IDLTE(added.ID-maxWaiting))
		_, err = s.db.SignagePairing.Delete().Where(outdated).Exec(ctx)
		return err
	})
	return token, err
}

func newCode() string {
	code := make([]byte, codeLength)
	_, _ = rand.Read(code) // never fails
	for i, random := range code {
		code[i] = codeAlphabet[int(random)%len(codeAlphabet)]
	}
	return string(code)
}

// Create adds a TV. With a code it is paired as well, or else not added.
func (s *Service) Create(ctx context.Context, input ent.SignageDeviceInput, code *string) (*ent.SignageDevice, error) {
	if code == nil {
		return s.db.SignageDevice.CreateFrom(ctx, input)
	}
	return s.pair(ctx, *code, func(ctx context.Context) (*ent.SignageDevice, error) {
		return s.db.SignageDevice.CreateFrom(ctx, input)
	})
}

// Pair hands a device to the TV that shows the code. The TV that had it goes back to a code.
func (s *Service) Pair(ctx context.Context, id int, code string) (*ent.SignageDevice, error) {
	return s.pair(ctx, code, func(ctx context.Context) (*ent.SignageDevice, error) {
		return s.db.SignageDevice.Get(ctx, id)
	})
}

func (s *Service) pair(
	ctx context.Context, code string, device func(context.Context) (*ent.SignageDevice, error),
) (paired *ent.SignageDevice, err error) {
	if err := s.countAttempt(ctx); err != nil {
		return nil, err
	}
	err = s.db.Write(ctx, func(ctx context.Context) error {
		found, err := device(ctx)
		if err != nil {
			return err
		}
		secretHash, err := s.redeem(viewer.Unrestricted(ctx), code)
		if err != nil {
			return err
		}
		now := s.clock.Now()
		paired, err = found.Update().SetSecretHash(secretHash).SetPairedAt(now).SetLastSeenAt(now).Save(ctx)
		return err
	})
	return paired, err
}

// countAttempt limits guessing by account, since the limiter's own count spares staff.
func (s *Service) countAttempt(ctx context.Context) error {
	account := "user " + strconv.Itoa(viewer.From(ctx).UserID)
	return s.limiter.Allow(ratelimit.WithAddress(viewer.With(ctx, viewer.Viewer{}), account), codeAttempts)
}

// redeem uses a code up, and returns the hash of its TV's token.
func (s *Service) redeem(ctx context.Context, typed string) (secretHash string, err error) {
	code := strings.ToUpper(strings.Join(strings.Fields(strings.ReplaceAll(typed, "-", " ")), ""))
	if code == "" {
		return "", fault.ErrBlank.At("pairingCode")
	}
	waiting, err := s.db.SignagePairing.Query().
		Where(signagepairing.Code(code), signagepairing.ExpiresAtGT(s.clock.Now())).Only(ctx)
	if err == nil {
		err = s.db.SignagePairing.DeleteOne(waiting).Exec(ctx)
	}
	if ent.IsNotFound(err) {
		return "", errUnknownCode
	}
	if err != nil {
		return "", err
	}
	return waiting.SecretHash, nil
}

// Unpair revokes a TV's token and keeps its settings.
func (s *Service) Unpair(ctx context.Context, id int) (unpaired *ent.SignageDevice, err error) {
	err = s.db.Write(ctx, func(ctx context.Context) (err error) {
		unpaired, err = s.db.SignageDevice.UpdateOneID(id).ClearSecretHash().ClearPairedAt().Save(ctx)
		return err
	})
	return unpaired, err
}
