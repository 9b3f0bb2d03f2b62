package app

import "theke/internal/signage"

type signageServices struct {
	Signage *signage.Service
}

func (a *App) openSignage() {
	a.Signage = signage.New(a.DB, a.Clock, a.Catalog, a.Hub, a.Limiter)
}
