package app

import (
	"context"
	"slices"

	"theke/internal/webhook"
)

type partnersServices struct {
	Webhooks *webhook.Service
}

func (a *App) openPartners() {
	a.Webhooks = webhook.New(a.DB, a.Clock, a.Jobs, a.Ordering)
}

// IsPartnerOrigin reports whether the command line or the settings let another site's pages call
// the API. The shop's own address is never one, since a partner's requests lose their cookie.
func (a *App) IsPartnerOrigin(ctx context.Context, origin string) bool {
	if origin == "" || origin == a.Config.BaseURL {
		return false
	}
	if slices.Contains(a.Config.AllowedOrigins, origin) {
		return true
	}
	snapshot, err := a.Catalog.Snapshot(ctx)
	return err == nil && slices.Contains(snapshot.Settings.AllowedOrigins, origin)
}
