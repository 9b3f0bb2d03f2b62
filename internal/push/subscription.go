package push

import (
	"crypto/ecdh"
	"encoding/base64"
	"encoding/json"
	"strings"

	"theke/domain/fault"
	"theke/domain/text"
)

const (
	maxEndpoint = 2000
	authLength  = 16
)

// Subscription is where a browser is reached, and the keys to encrypt for it in base64url.
type Subscription struct {
	Endpoint string `json:"endpoint"`
	P256dh   string `json:"p256dh"`
	Auth     string `json:"auth"`
}

// Encode checks what a browser sent, and returns the form in which it is stored.
func (s *Sender) Encode(given Subscription) (string, error) {
	var failures fault.List
	failures.Add("endpoint", text.MaxLength(maxEndpoint)(given.Endpoint))
	if !s.isOwnService(given.Endpoint) {
		failures.Add("endpoint", checkEndpoint(given.Endpoint))
	}
	if _, err := ecdh.P256().NewPublicKey(decodeKey(given.P256dh)); err != nil {
		failures.Add("p256dh", fault.ErrInvalid)
	}
	if len(decodeKey(given.Auth)) != authLength {
		failures.Add("auth", fault.ErrInvalid)
	}
	if len(failures) > 0 {
		return "", failures
	}
	stored, err := json.Marshal(given)
	return string(stored), err
}

// Decode reads what Encode returned.
func Decode(stored string) (subscription Subscription, err error) {
	err = json.Unmarshal([]byte(stored), &subscription)
	return subscription, err
}

func decodeKey(key string) []byte {
	decoded, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(key, "="))
	if err != nil {
		return nil
	}
	return decoded
}
