package app

import "theke/internal/payment"

type paymentsServices struct {
	Payments *payment.Service
}

func (a *App) openPayments() {
	a.Catalog.SimulatesPayments = a.Config.IsDemo
	a.Payments = payment.New(a.DB, a.Clock, a.Ordering, a.Jobs, payment.Options{
		BaseURL:      a.Config.BaseURL,
		DatatransURL: a.Config.Providers.DatatransURL,
		StripeURL:    a.Config.Providers.StripeURL,
		Simulates:    a.Config.IsDemo,
		Limiter:      a.Limiter,
	})
}
