package app

type deskServices struct{}

func (a *App) openDesk() {}
