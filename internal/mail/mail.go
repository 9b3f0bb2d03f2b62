// Package mail sends the shop's mail through the SMTP server in its settings.
package mail

import (
	"context"
	"crypto/x509"
	"time"

	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/settings"
	"theke/internal/database"
	"theke/internal/jobs"
)

// ErrNotConfigured says that the settings name no mail server.
var ErrNotConfigured = fault.New(fault.Conflict, "Es ist kein E-Mail-Server eingerichtet.")

// Policy is how a job that sends mail runs. It is tried for about a day.
var Policy = jobs.Policy{Queue: jobs.Mail, Attempts: 32, Timeout: time.Minute}

// Mailer composes and sends mail.
type Mailer struct {
	db      *database.DB
	jobs    *jobs.Runner
	baseURL string
	// roots is nil, for the system's certificates, except in tests.
	roots *x509.CertPool
}

// New makes a Mailer whose links lead to baseURL.
func New(db *database.DB, runner *jobs.Runner, baseURL string) *Mailer {
	return &Mailer{db: db, jobs: runner, baseURL: baseURL}
}

// Register says how the mail for a kind of job is composed. That happens at each attempt, so that
// the job stores only ids. Compose returns nil when there is nothing to send any more.
func Register[T jobs.Args](m *Mailer, compose func(context.Context, T) (*Message, error)) {
	jobs.Register(m.jobs, Policy, func(ctx context.Context, args T) error {
		message, err := compose(ctx, args)
		if message == nil || err != nil {
			return err
		}
		return m.Send(ctx, message)
	})
}

// Enqueue stores a registered mail in the context's transaction. It does nothing while no server is
// set up, so that old mail does not pour out on the day one is.
func (m *Mailer) Enqueue(ctx context.Context, args jobs.Args, options ...jobs.Option) error {
	if isConfigured, err := m.IsConfigured(ctx); !isConfigured {
		return err
	}
	return m.jobs.Enqueue(ctx, args, options...)
}

// IsConfigured reports whether the settings name a server and a sender.
func (m *Mailer) IsConfigured(ctx context.Context) (bool, error) {
	return m.db.Settings.Query().
		Where(settings.SMTPHostNEQ(""), settings.MailFromNEQ("")).
		Exist(viewer.Unrestricted(ctx))
}

// CheckServer is IsConfigured for settings that are at hand. It fails with ErrNotConfigured.
func CheckServer(shop *ent.Settings) error {
	if shop.SMTPHost == "" || shop.MailFrom == "" {
		return ErrNotConfigured
	}
	return nil
}

// URL makes a path of the shop absolute.
func (m *Mailer) URL(path string) string { return m.baseURL + path }

// Send delivers a message now, so it must not run in a transaction. Its failures are German.
func (m *Mailer) Send(ctx context.Context, message *Message) error {
	shop, err := m.settings(ctx)
	if err != nil {
		return err
	}
	if err := CheckServer(shop); err != nil {
		return jobs.Permanent(err)
	}
	composed, err := m.compose(shop, message)
	if err != nil {
		return jobs.Permanent(err)
	}
	return m.deliver(ctx, shop, composed)
}

func (m *Mailer) settings(ctx context.Context) (*ent.Settings, error) {
	return m.db.Settings.Query().WithLogo().Only(viewer.Unrestricted(ctx))
}
