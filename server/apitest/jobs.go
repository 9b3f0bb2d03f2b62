package apitest

import (
	"context"

	"github.com/stretchr/testify/require"

	"theke/internal/mail/mailtest"
)

// AwaitJobs waits until every job that is due has succeeded or failed. A failed one is not tried
// again before RetryJobs.
func (s *Shop) AwaitJobs() {
	s.t.Helper()
	ctx, cancel := context.WithTimeout(s.t.Context(), Patience)
	defer cancel()
	require.NoError(s.t, s.App.Jobs.Settle(ctx))
}

// RetryJobs gives every waiting job its next attempt, and waits for them.
func (s *Shop) RetryJobs() {
	s.t.Helper()
	s.AwaitJobs()
	require.NoError(s.t, s.App.Jobs.Hurry(s.t.Context()))
	s.AwaitJobs()
}

// RunPeriodic runs a periodic job once, and waits for the jobs that it causes.
func (s *Shop) RunPeriodic(name string) {
	s.t.Helper()
	require.NoError(s.t, s.App.Jobs.RunPeriodic(s.t.Context(), name))
	s.AwaitJobs()
}

// Mailbox is the mail server of a shop.
type Mailbox struct {
	*mailtest.Server

	shop *Shop
}

// Mailbox starts a mail server and enters it in the shop's settings.
func (s *Shop) Mailbox() *Mailbox {
	s.t.Helper()
	server := mailtest.Start(s.t)
	s.Admin.Post("/config", server.Settings()).Data()
	return &Mailbox{Server: server, shop: s}
}

// All waits for the jobs, and returns the mail that arrived since the last look.
func (m *Mailbox) All() []mailtest.Mail {
	m.shop.t.Helper()
	m.shop.AwaitJobs()
	return m.Take()
}

// One is All, and requires that exactly one mail arrived.
func (m *Mailbox) One() mailtest.Mail {
	m.shop.t.Helper()
	arrived := m.All()
	require.Len(m.shop.t, arrived, 1)
	return arrived[0]
}
