package app

import "theke/internal/production"

type productionServices struct {
	Production *production.Service
}

func (a *App) openProduction() {
	a.Production = production.New(a.DB, a.Clock, a.Catalog)
}
