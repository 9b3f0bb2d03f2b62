// Package smstest is Twilio and seven.io on loopback. It checks requests as they do, and keeps the
// messages that it accepts.
package smstest

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"sync"
	"testing"
)

// The credentials that the server demands.
const (
	TwilioAccount = "AC-account-for-tests"
	TwilioToken   = "twilio-token-for-tests"
	SevenKey      = "seven-key-for-tests"
)

var (
	e164        = regexp.MustCompile(`^\+[1-9]\d{6,14}$`)
	sevenSender = regexp.MustCompile(`^([A-Za-z0-9 ]{0,11}|\d{1,16})$`)
)

// Message is an accepted text message.
type Message struct {
	Provider string
	From     string
	To       string
	Text     string
}

// Server answers for both providers at one address.
type Server struct {
	URL string

	mutex    sync.Mutex
	received []Message
	status   int
	body     string
}

// Start runs a server until the test ends.
func Start(t testing.TB) *Server {
	t.Helper()
	s := &Server{}
	routes := http.NewServeMux()
	routes.Handle("POST /2010-04-01/Accounts/{account}/Messages.json", s.serve(s.twilio))
	routes.Handle("POST /api/sms", s.serve(s.seven))
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	s.URL = server.URL
	return s
}

// Settings is the body for POST /api/config that switches SMS on, with "twilio" or "seven".
func Settings(provider string) map[string]any {
	return map[string]any{
		"enablePluginSMS": true, "smsProvider": provider, "smsSender": "Theke",
		"twilioAccountSid": TwilioAccount, "twilioAuthToken": TwilioToken, "sevenApiKey": SevenKey,
	}
}

// Take returns the messages that arrived since the last call.
func (s *Server) Take() []Message {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	taken := s.received
	s.received = nil
	return taken
}

// Fail gives every request this answer. Status 0 accepts messages again.
func (s *Server) Fail(status int, body string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.status, s.body = status, body
}

func (s *Server) serve(provider func(*http.Request) (int, string)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		status, body := s.status, s.body
		if status == 0 {
			status, body = provider(r)
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

// TwilioError is the body of a refusal by Twilio.
func TwilioError(status, code int) string {
	return fmt.Sprintf(`{"code": %d, "message": "Not sent to +436641234567", "status": %d}`, code, status)
}

func (s *Server) twilio(r *http.Request) (int, string) {
	refuse := func(status, code int) (int, string) { return status, TwilioError(status, code) }
	account, token, _ := r.BasicAuth()
	message := Message{Provider: "twilio", From: r.PostFormValue("From"), To: r.PostFormValue("To")}
	message.Text = r.PostFormValue("Body")
	service := r.PostFormValue("MessagingServiceSid")

	switch {
	case account != TwilioAccount || token != TwilioToken || r.PathValue("account") != account:
		return refuse(http.StatusUnauthorized, 20003)
	case !e164.MatchString(message.To):
		return refuse(http.StatusBadRequest, 21211)
	case service == "" && !e164.MatchString(message.From) && (message.From == "" || len(message.From) > 11):
		return refuse(http.StatusBadRequest, 21606)
	}
	message.From = cmp.Or(service, message.From)
	s.received = append(s.received, message)
	return http.StatusCreated, `{"sid": "SM1", "status": "queued"}`
}

func (s *Server) seven(r *http.Request) (int, string) {
	message := Message{Provider: "seven", From: r.PostFormValue("from"), To: r.PostFormValue("to")}
	message.Text = r.PostFormValue("text")

	switch {
	case r.Header.Get("X-Api-Key") != SevenKey:
		return http.StatusOK, "900"
	case !sevenSender.MatchString(message.From):
		return http.StatusOK, `{"success": "201", "messages": []}`
	case !e164.MatchString(message.To):
		return http.StatusOK, `{"success": "202", "messages": []}`
	}
	s.received = append(s.received, message)
	if r.Header.Get("Accept") != "application/json" {
		return http.StatusOK, "100"
	}
	return http.StatusOK, `{"success": "100", "total_price": 0.075, "balance": 9.5,
		"messages": [{"id": "77", "success": true, "parts": 1, "error": null, "error_text": null}]}`
}
