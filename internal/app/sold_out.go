package app

import "theke/internal/soldout"

type soldOutServices struct {
	SoldOut *soldout.Service
}

func (a *App) openSoldOut() {
	a.SoldOut = soldout.New(a.DB, a.Clock, a.Catalog)
}
