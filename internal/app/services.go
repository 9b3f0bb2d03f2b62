package app

import (
	"context"

	"theke/ent"
	"theke/internal/analytics"
	"theke/internal/assortment"
	"theke/internal/auth"
	"theke/internal/backup"
	"theke/internal/catalog"
	"theke/internal/database"
	"theke/internal/desk"
	"theke/internal/devices"
	"theke/internal/history"
	"theke/internal/inbox"
	"theke/internal/invite"
	"theke/internal/jobs"
	"theke/internal/labels"
	"theke/internal/live"
	"theke/internal/mail"
	"theke/internal/media"
	"theke/internal/metrics"
	"theke/internal/notify"
	"theke/internal/ordering"
	"theke/internal/payment"
	"theke/internal/printing"
	"theke/internal/privacy"
	"theke/internal/productfile"
	"theke/internal/production"
	"theke/internal/publishing"
	"theke/internal/push"
	"theke/internal/ratelimit"
	"theke/internal/records"
	"theke/internal/report"
	"theke/internal/signage"
	"theke/internal/sms"
	"theke/internal/soldout"
	"theke/internal/staff"
	"theke/internal/statistics"
	"theke/internal/timeclock"
	"theke/internal/webhook"
)

// services are grouped as they are built.
type services struct {
	Catalog *catalog.Store
	Hub     *live.Hub
	Jobs    *jobs.Runner
	Limiter *ratelimit.Limiter
	Mail    *mail.Mailer
	Media   *media.Library
	Metrics *metrics.Registry
	Quotas  *Quotas
	Backups *backup.Service

	Assortment   *assortment.Service
	Labels       *labels.Service
	Pages        *publishing.Service
	ProductFiles *productfile.Service
	Signage      *signage.Service
	SoldOut      *soldout.Service

	Auth       *auth.Service
	Inbox      *inbox.Service
	Invites    *invite.Service
	Staff      *staff.Service
	TimeClocks *timeclock.Service

	Ordering   *ordering.Service
	Desks      *desk.Service
	Devices    *devices.Service
	Notify     *notify.Service
	Payments   *payment.Service
	Printing   *printing.Service
	Privacy    *privacy.Service
	Production *production.Service
	Webhooks   *webhook.Service

	Analytics  *analytics.Collector
	History    *history.Service
	Reports    *report.Service
	Statistics *statistics.Service
}

// buildServices keeps an order that matters: hooks and listeners run in the order they were added in.
func (a *App) buildServices() {
	a.buildFoundation()
	a.buildOffer()
	a.buildPeople()
	a.buildOrders()
	a.buildFigures()
}

func (a *App) buildFoundation() {
	if a.Config.RateLimits {
		a.Limiter = ratelimit.New(a.Clock)
	}
	a.Quotas = newQuotas(a.Config)
	a.Metrics = metrics.NewRegistry()
	a.Mail = mail.New(a.DB, a.Jobs, a.Config.BaseURL)
	a.Hub = live.NewHub(a.DB)
	a.Catalog = catalog.NewStore(a.DB, a.Hub)
	a.Catalog.SimulatesPayments = a.Config.IsDemo
	records.Install(a.DB, a.Clock, a.Catalog.Changed)

	a.Media = media.New(a.DB, a.Config.mediaStorage())
	a.Backups = backup.New(a.DB, a.Clock, a.Jobs, a.Media.Originals(), Version)
	a.Backups.Follow(a.Config.Backups)
}

func (a *App) buildOffer() {
	a.Assortment = assortment.New(a.DB, a.Clock)
	a.Labels = labels.New(a.DB, a.Clock, a.Catalog)
	a.Pages = publishing.New(a.DB)
	a.ProductFiles = productfile.New(a.DB, a.Assortment)
	a.Signage = signage.New(a.DB, a.Clock, a.Catalog, a.Hub, a.Limiter)
	a.SoldOut = soldout.New(a.DB, a.Clock, a.Catalog)
}

func (a *App) buildPeople() {
	a.Auth = auth.New(a.DB, a.Clock, a.Hub, a.Config.RateLimits)
	a.Inbox = inbox.New(a.DB, a.Catalog, a.Media, a.Mail)
	a.Invites = invite.New(a.DB, a.Clock, a.Auth, a.Mail)
	a.Staff = staff.New(a.DB, a.Clock)
	a.TimeClocks = timeclock.New(a.DB, a.Clock, a.Auth, a.Staff, a.Config.BaseURL)
}

func (a *App) buildOrders() {
	baseURL, providers := a.Config.BaseURL, a.Config.Providers
	a.Ordering = ordering.New(a.DB, a.Clock, a.Catalog, a.Hub)
	a.Ordering.Limiter = a.Limiter
	a.Ordering.Listen(a.countOrder)

	a.Desks = desk.New(a.DB, a.Clock, a.Catalog, a.Auth, a.Ordering, a.Hub)
	a.Production = production.New(a.DB, a.Clock, a.Catalog)
	a.Printing = printing.New(a.DB, a.Clock, a.Hub, a.Jobs, a.Ordering)
	a.Devices = devices.New(a.DB, a.Clock, a.Jobs, a.Printing, baseURL)
	a.Notify = notify.New(a.DB, a.Clock, a.Jobs, a.Ordering, notify.Senders{
		Mail: a.Mail,
		SMS:  sms.New(providers.TwilioURL, providers.SevenURL),
		Push: push.New(a.DB, baseURL, providers.PushURL),
	})
	a.Payments = payment.New(a.DB, a.Clock, a.Ordering, a.Jobs, payment.Options{
		BaseURL:      baseURL,
		DatatransURL: providers.DatatransURL,
		StripeURL:    providers.StripeURL,
		Simulates:    a.Config.IsDemo,
		Limiter:      a.Limiter,
	})
	a.Privacy = privacy.New(a.DB, a.Clock, a.Catalog, a.Jobs, privacy.Stores{
		Ordering: a.Ordering, Inbox: a.Inbox, Media: a.Media,
	})
	a.Webhooks = webhook.New(a.DB, a.Clock, a.Jobs, a.Ordering)
}

func (a *App) buildFigures() {
	a.Analytics = analytics.NewCollector(a.DB, a.Clock, a.Catalog)
	a.Statistics = statistics.New(a.DB, a.Clock, a.Catalog)
	a.History = history.New(a.DB, a.Statistics)
	a.Reports = report.New(a.DB, a.Clock, a.Catalog, a.Statistics)
}

func (a *App) countOrder(ctx context.Context, _ ordering.Event, before, after *ent.Order) error {
	if state := after.State; before == nil || before.State != state {
		database.AfterCommit(ctx, func() { a.Metrics.CountOrder(string(state), before == nil) })
	}
	return nil
}
