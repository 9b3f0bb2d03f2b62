package app

type messagesServices struct{}

func (a *App) openMessages() {}
