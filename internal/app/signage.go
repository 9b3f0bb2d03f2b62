package app

type signageServices struct{}

func (a *App) openSignage() {}
