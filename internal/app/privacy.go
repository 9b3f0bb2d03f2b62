package app

import "theke/internal/privacy"

type privacyServices struct {
	Privacy *privacy.Service
}

func (a *App) openPrivacy() {
	stores := privacy.Stores{Ordering: a.Ordering, Inbox: a.Inbox, Media: a.Media}
	a.Privacy = privacy.New(a.DB, a.Clock, a.Catalog, a.Jobs, stores)
}
