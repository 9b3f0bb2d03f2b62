package app

import (
	"theke/internal/devices"
	"theke/internal/printing"
)

type devicesServices struct {
	Devices  *devices.Service
	Printing *printing.Service
}

func (a *App) openDevices() {
	a.Printing = printing.New(a.DB, a.Clock, a.Hub, a.Jobs, a.Ordering)
	a.Devices = devices.New(a.DB, a.Clock, a.Jobs, a.Printing, a.Config.BaseURL)
}
