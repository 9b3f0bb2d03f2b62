package app

import (
	"theke/internal/staff"
	"theke/internal/timeclock"
)

type staffServices struct {
	Staff      *staff.Service
	TimeClocks *timeclock.Service
}

func (a *App) openStaff() {
	a.Staff = staff.New(a.DB, a.Clock)
	a.TimeClocks = timeclock.New(a.DB, a.Clock, a.Auth, a.Staff, a.Config.BaseURL)
}
