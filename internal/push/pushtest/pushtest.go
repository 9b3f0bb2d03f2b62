// Package pushtest is a push service on loopback, with the browsers behind it. It checks the VAPID
// signature (RFC 8292) and decrypts what it accepts (RFC 8291).
package pushtest

import (
	"crypto/ecdh"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"theke/internal/push"
)

const maxBody = 4096

// Server is a running push service.
type Server struct {
	URL string

	t        testing.TB
	mutex    sync.Mutex
	browsers map[string]*Browser
}

// Browser is one subscription.
type Browser struct {
	push.Subscription

	server    *Server
	key       *ecdh.PrivateKey
	secret    []byte
	serverKey string
	received  []push.Notification
	status    int
}

// Start runs a server until the test ends.
func Start(t testing.TB) *Server {
	t.Helper()
	s := &Server{t: t, browsers: map[string]*Browser{}}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.WriteHeader(s.accept(r))
	}))
	t.Cleanup(server.Close)
	s.URL = server.URL
	return s
}

// Subscribe makes a browser that takes messages signed with this VAPID key.
func (s *Server) Subscribe(serverKey string) *Browser {
	s.t.Helper()
	key, err := ecdh.P256().GenerateKey(rand.Reader)
	require.NoError(s.t, err)
	b := &Browser{server: s, key: key, secret: []byte(rand.Text()[:16]), serverKey: serverKey}
	b.Subscription = push.Subscription{
		Endpoint: s.URL + "/send/" + rand.Text(),
		P256dh:   base64.RawURLEncoding.EncodeToString(key.PublicKey().Bytes()),
		Auth:     base64.RawURLEncoding.EncodeToString(b.secret),
	}

	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.browsers[b.Endpoint] = b
	return b
}

// Take returns the notifications that arrived since the last call.
func (b *Browser) Take() []push.Notification {
	b.server.mutex.Lock()
	defer b.server.mutex.Unlock()
	taken := b.received
	b.received = nil
	return taken
}

// Fail answers every message for this browser with a status. Status 0 accepts them again.
func (b *Browser) Fail(status int) {
	b.server.mutex.Lock()
	defer b.server.mutex.Unlock()
	b.status = status
}

func (s *Server) accept(r *http.Request) (status int) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	browser := s.browsers[s.URL+r.URL.Path]
	body, err := io.ReadAll(r.Body)
	switch {
	case browser == nil:
		return http.StatusNotFound
	case browser.status != 0:
		return browser.status
	case !isSigned(r.Header.Get("Authorization"), browser.serverKey, s.URL):
		return http.StatusForbidden
	case len(body) > maxBody:
		return http.StatusRequestEntityTooLarge
	case err != nil || r.Header.Get("TTL") == "" || r.Header.Get("Content-Encoding") != "aes128gcm":
		return http.StatusBadRequest
	}

	var notification push.Notification
	payload, err := browser.decrypt(body)
	if err != nil || json.Unmarshal(payload, &notification) != nil {
		return http.StatusBadRequest
	}
	browser.received = append(browser.received, notification)
	return http.StatusCreated
}
