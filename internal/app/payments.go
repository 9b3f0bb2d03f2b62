package app

type paymentsServices struct{}

func (a *App) openPayments() {}
