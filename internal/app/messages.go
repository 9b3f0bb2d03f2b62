package app

import (
	"theke/internal/notify"
	"theke/internal/push"
	"theke/internal/sms"
)

type messagesServices struct {
	Notify *notify.Service
}

func (a *App) openMessages() {
	providers := a.Config.Providers
	a.Notify = notify.New(a.DB, a.Clock, a.Jobs, a.Ordering, notify.Senders{
		Mail: a.Mail,
		SMS:  sms.New(providers.TwilioURL, providers.SevenURL),
		Push: push.New(a.DB, a.Config.BaseURL, providers.PushURL),
	})
}
