package app

import (
	"theke/internal/records"
	"theke/internal/signage"
)

type signageServices struct {
	Signage *signage.Service
}

func (a *App) openSignage() {
	records.InstallSignage(a.DB)
	a.Signage = signage.New(a.DB, a.Clock, a.Catalog, a.Hub, a.Limiter)
}
