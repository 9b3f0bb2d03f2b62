package app

type staffServices struct{}

func (a *App) openStaff() {}
