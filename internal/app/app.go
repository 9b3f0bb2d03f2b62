// Package app puts the services together. The server, the commands and the tests all start here.
package app

import (
	"context"
	"errors"
	"strings"
	"sync"

	"theke/internal/analytics"
	"theke/internal/assortment"
	"theke/internal/auth"
	"theke/internal/backup"
	"theke/internal/catalog"
	"theke/internal/clock"
	"theke/internal/database"
	"theke/internal/inbox"
	"theke/internal/invite"
	"theke/internal/jobs"
	"theke/internal/live"
	"theke/internal/mail"
	"theke/internal/media"
	"theke/internal/media/storage"
	"theke/internal/ordering"
	"theke/internal/productfile"
	"theke/internal/publishing"
	"theke/internal/ratelimit"
	"theke/internal/records"
)

// Version is the release, which staff see in the tools panel. A build from a tag sets it.
var Version = "1.7.2-dev"

// Config is what an App is started with.
type Config struct {
	Database database.Options
	// Media keeps the files. Without it, they lie in the data folder.
	Media   storage.Storage
	Backups backup.Schedule
	// BaseURL is where people reach the shop, without a trailing slash.
	BaseURL string
	// AllowedOrigins are other sites whose pages may call the API.
	AllowedOrigins []string
	IsDemo         bool
	RateLimits     bool
	Providers      Providers
	Serving        Serving
	// Clock is the real time unless a test sets it.
	Clock clock.Clock
	Jobs  jobs.Options
}

// Providers replaces the API addresses of outside services. An empty one is the provider's own.
type Providers struct {
	DatatransURL string
	StripeURL    string
	TwilioURL    string
	SevenURL     string
	// PushURL is the origin of a push service that browsers may name although it is not public.
	PushURL string
}

// IsHTTPS reports whether people reach the shop over TLS, which a proxy may be ending.
func (c Config) IsHTTPS() bool { return strings.HasPrefix(c.BaseURL, "https://") }

// App is one shop with all its services.
type App struct {
	Config Config
	Clock  clock.Clock
	DB     *database.DB

	Analytics *analytics.Collector
	Auth      *auth.Service
	Catalog   *catalog.Store
	Hub       *live.Hub
	Inbox     *inbox.Service
	Invites   *invite.Service
	Jobs      *jobs.Runner
	Mail      *mail.Mailer
	Limiter   *ratelimit.Limiter
	Media     *media.Library
	Ordering  *ordering.Service
	Pages     *publishing.Service

	Assortment   *assortment.Service
	ProductFiles *productfile.Service

	backupsServices
	servingServices
	deskServices
	soldOutServices
	productionServices
	devicesServices
	messagesServices
	paymentsServices
	privacyServices
	staffServices
	statisticsServices
	signageServices
	partnersServices
}

// Open connects to the database, migrates it and builds the services. Nothing runs in the
// background until Run.
func Open(ctx context.Context, config Config) (*App, error) {
	db, err := database.Open(ctx, config.Database)
	if err != nil {
		return nil, err
	}
	a := &App{Config: config, Clock: config.Clock, DB: db}
	if a.Clock == nil {
		a.Clock = clock.System
	}
	if config.RateLimits {
		a.Limiter = ratelimit.New(a.Clock)
	}

	if a.Jobs, err = jobs.Open(ctx, db, config.Jobs); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	a.Mail = mail.New(db, a.Jobs, config.BaseURL)
	a.Hub = live.NewHub(db)
	a.Catalog = catalog.NewStore(db, a.Hub)
	records.Install(db, a.Clock, a.Catalog.Changed)

	a.Analytics = analytics.NewCollector(db, a.Clock, a.Catalog)
	a.Pages = publishing.New(db)
	a.Assortment = assortment.New(db, a.Clock)
	a.ProductFiles = productfile.New(db, a.Assortment)
	a.Auth = auth.New(db, a.Clock, a.Hub, config.RateLimits)
	a.Invites = invite.New(db, a.Clock, a.Auth, a.Mail)
	a.Media = media.New(db, config.mediaStorage())
	a.Inbox = inbox.New(db, a.Catalog, a.Media, a.Mail)
	a.Ordering = ordering.New(db, a.Clock, a.Catalog, a.Hub)
	a.Ordering.Limiter = a.Limiter

	a.openBackups()
	a.openServing()
	a.openDesk()
	a.openSoldOut()
	a.openProduction()
	a.openDevices()
	a.openMessages()
	a.openPayments()
	a.openPrivacy()
	a.openStaff()
	a.openStatistics()
	a.openSignage()
	a.openPartners()
	return a, nil
}

// Run does a server's background work until the context ends, and returns once it has finished.
func (a *App) Run(ctx context.Context) {
	var running sync.WaitGroup
	running.Go(func() { a.Analytics.Run(ctx) })
	running.Go(func() { a.Hub.Listen(ctx) })
	running.Go(func() { a.Media.Run(ctx, a.Clock) })
	running.Go(func() { a.Jobs.Run(ctx) })
	running.Wait()
}

// Close disconnects from the database.
func (a *App) Close() error {
	a.Jobs.Close()
	return a.DB.Close()
}
