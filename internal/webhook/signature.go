package webhook

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"strings"
	"time"

	"theke/ent"
)

const (
	secretPrefix = "whsec_"
	secretBytes  = 32
)

func newSecret() string {
	key := make([]byte, secretBytes)
	_, _ = rand.Read(key) // It never fails.
	return secretPrefix + base64.StdEncoding.EncodeToString(key)
}

// giveSecret is a hook, so that no webhook is ever stored without a secret.
func giveSecret(next ent.Mutator) ent.Mutator {
	return ent.MutateFunc(func(ctx context.Context, m ent.Mutation) (ent.Value, error) {
		if m.Op().Is(ent.OpCreate) {
			m.(*ent.WebhookMutation).SetSigningSecret(newSecret())
		}
		return next.Mutate(ctx, m)
	})
}

// Sign makes the header webhook-signature, with one signature for each secret.
func Sign(messageID string, sentAt time.Time, body string, secrets ...string) (string, error) {
	signatures := make([]string, len(secrets))
	for i, secret := range secrets {
		key, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(secret, secretPrefix))
		if err != nil {
			return "", fmt.Errorf("decoding a webhook's secret: %w", err)
		}
		mac := hmac.New(sha256.New, key)
		mac.Write(fmt.Appendf(nil, "%s.%d.%s", messageID, sentAt.Unix(), body))
		signatures[i] = "v1," + base64.StdEncoding.EncodeToString(mac.Sum(nil))
	}
	return strings.Join(signatures, " "), nil
}

func secretsOf(hook *ent.Webhook, now time.Time) []string {
	if until := hook.PreviousSecretExpiresAt; until != nil && now.Before(*until) {
		return []string{hook.SigningSecret, hook.PreviousSecret}
	}
	return []string{hook.SigningSecret}
}
