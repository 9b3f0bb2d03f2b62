// Package mailtest is an SMTP server on loopback that keeps what it receives.
package mailtest

import (
	"crypto/tls"
	"crypto/x509"
	"io"
	"net"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
	"github.com/stretchr/testify/require"
)

// The login that the server demands.
const (
	Username = "theke"
	Password = "smtp-password-for-tests"
)

// Server is a running mail server.
type Server struct {
	Port int

	mutex    sync.Mutex
	received []Mail
	refusal  int
	held     chan struct{}
}

// Start runs a server until the test ends.
func Start(t testing.TB) *Server {
	t.Helper()
	return serve(t, listen(t), nil)
}

// StartEncrypted runs a server that speaks TLS from the first byte, or else takes a login only
// after STARTTLS. It also returns the root that its certificate is valid under.
func StartEncrypted(t testing.TB, fromFirstByte bool) (*Server, *x509.CertPool) {
	t.Helper()
	lender := httptest.NewTLSServer(nil) // The standard library has a certificate for loopback.
	defer lender.Close()
	roots := x509.NewCertPool()
	roots.AddCert(lender.Certificate())
	encryption := &tls.Config{Certificates: lender.TLS.Certificates, MinVersion: tls.VersionTLS12}

	if fromFirstByte {
		return serve(t, tls.NewListener(listen(t), encryption), encryption), roots
	}
	return serve(t, listen(t), encryption), roots
}

func listen(t testing.TB) net.Listener {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	return listener
}

func serve(t testing.TB, listener net.Listener, encryption *tls.Config) *Server {
	t.Helper()
	s := &Server{Port: listener.Addr().(*net.TCPAddr).Port}

	server := smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) {
		return &session{server: s, ended: t.Context().Done()}, nil
	}))
	server.TLSConfig = encryption
	server.AllowInsecureAuth = encryption == nil
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(func() { _ = server.Close() })
	return s
}

// Settings is the body for POST /api/config that makes a shop send here.
func (s *Server) Settings() map[string]any {
	return map[string]any{
		"smtpHost": "127.0.0.1", "smtpPort": s.Port, "smtpSecurity": "none",
		"smtpUsername": Username, "smtpPassword": Password, "mailFrom": "shop@example.com",
	}
}

// Take returns the mail that arrived since the last call.
func (s *Server) Take() []Mail {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	taken := slices.Clone(s.received)
	s.received = nil
	return taken
}

// Refuse answers every recipient with this code: 451 is worth a retry, 550 is not, 0 accepts again.
func (s *Server) Refuse(code int) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.refusal = code
}

// Stall keeps senders waiting until release is called.
func (s *Server) Stall() (release func()) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	held := make(chan struct{})
	s.held = held
	return sync.OnceFunc(func() { close(held) })
}

type session struct {
	server     *Server
	ended      <-chan struct{}
	isLoggedIn bool
	recipients []string
}

func (s *session) AuthMechanisms() []string { return []string{sasl.Plain} }

func (s *session) Auth(string) (sasl.Server, error) {
	return sasl.NewPlainServer(func(_, username, password string) error {
		if s.isLoggedIn = username == Username && password == Password; !s.isLoggedIn {
			return smtp.ErrAuthFailed
		}
		return nil
	}), nil
}

func (s *session) Mail(string, *smtp.MailOptions) error {
	if !s.isLoggedIn {
		return smtp.ErrAuthRequired
	}
	return nil
}

func (s *session) Rcpt(to string, _ *smtp.RcptOptions) error {
	s.server.mutex.Lock()
	refusal, held := s.server.refusal, s.server.held
	s.server.mutex.Unlock()
	if held != nil {
		select {
		case <-held:
		case <-s.ended:
		}
	}
	if refusal != 0 {
		return &smtp.SMTPError{Code: refusal, Message: "Not taking mail for " + to}
	}
	s.recipients = append(s.recipients, to)
	return nil
}

func (s *session) Data(r io.Reader) error {
	mail, err := read(r, s.recipients)
	if err != nil {
		return err
	}
	s.server.mutex.Lock()
	defer s.server.mutex.Unlock()
	s.server.received = append(s.server.received, mail)
	return nil
}

func (s *session) Reset() { s.recipients = nil }

func (s *session) Logout() error { return nil }
