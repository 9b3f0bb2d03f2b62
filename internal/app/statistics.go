package app

type statisticsServices struct{}

func (a *App) openStatistics() {}
