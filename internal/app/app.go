// Package app puts the services together. The server, the commands and the tests all start here.
package app

import (
	"context"
	"errors"
	"slices"
	"sync"

	"theke/internal/clock"
	"theke/internal/database"
	"theke/internal/jobs"
)

// Version is the release, which staff see in the tools panel. A build from a tag sets it.
var Version = "1.7.2-dev"

// App is one shop with all its services.
type App struct {
	Config Config
	Clock  clock.Clock
	DB     *database.DB
	services
}

// Open connects to the database, migrates it and builds the services. Nothing runs in the
// background until Run.
func Open(ctx context.Context, config Config) (*App, error) {
	config = config.withDefaults()
	db, err := database.Open(ctx, config.Database)
	if err != nil {
		return nil, err
	}
	runner, err := jobs.Open(ctx, db, config.Jobs)
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}

	a := &App{Config: config, Clock: config.Clock, DB: db}
	a.Jobs = runner
	a.buildServices()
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

// IsPartnerOrigin reports whether the command line or the settings let another site's pages call
// the API. The shop's own address is never one, since a partner's requests lose their cookie.
func (a *App) IsPartnerOrigin(ctx context.Context, origin string) bool {
	if origin == "" || origin == a.Config.BaseURL {
		return false
	}
	if slices.Contains(a.Config.AllowedOrigins, origin) {
		return true
	}
	snapshot, err := a.Catalog.Snapshot(ctx)
	return err == nil && slices.Contains(snapshot.Settings.AllowedOrigins, origin)
}
