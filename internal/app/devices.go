package app

type devicesServices struct{}

func (a *App) openDevices() {}
