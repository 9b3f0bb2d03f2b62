// Package webhooktest is a partner's server that receives Standard Webhooks, for tests.
package webhooktest

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/tidwall/gjson"
)

// Receiver listens on loopback and keeps what it is sent.
type Receiver struct {
	URL string

	mutex    sync.Mutex
	status   int
	messages []Message
}

// Message is one request.
type Message struct {
	Header http.Header
	Body   gjson.Result
}

// Start makes a Receiver that accepts everything until the test ends.
func Start(t *testing.T) *Receiver {
	t.Helper()
	r := &Receiver{status: http.StatusNoContent}
	server := httptest.NewServer(r)
	t.Cleanup(server.Close)
	r.URL = server.URL
	return r
}

func (r *Receiver) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	body, _ := io.ReadAll(request.Body)
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.messages = append(r.messages, Message{Header: request.Header, Body: gjson.ParseBytes(body)})
	w.Header().Set("Location", "/moved")
	w.WriteHeader(r.status)
}

// Answer sets the status of all further answers.
func (r *Receiver) Answer(status int) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.status = status
}

// Take returns the messages since the last look.
func (r *Receiver) Take() []Message {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	taken := r.messages
	r.messages = nil
	return taken
}

// IsSignedWith checks the signature as a partner would.
func (m Message) IsSignedWith(secret string) bool {
	key, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(secret, "whsec_"))
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte(m.Header.Get("Webhook-Id") + "." + m.Header.Get("Webhook-Timestamp") + "." + m.Body.Raw))
	expected := "v1," + base64.StdEncoding.EncodeToString(mac.Sum(nil))
	return err == nil && slices.Contains(strings.Fields(m.Header.Get("Webhook-Signature")), expected)
}
