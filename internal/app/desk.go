package app

import "theke/internal/desk"

type deskServices struct {
	Desks *desk.Service
}

func (a *App) openDesk() {
	a.Desks = desk.New(a.DB, a.Clock, a.Catalog, a.Auth, a.Ordering, a.Hub)
}
