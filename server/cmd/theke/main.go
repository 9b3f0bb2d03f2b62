// Command theke serves a shop and looks after its data.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"theke/domain/viewer"
	"theke/internal/app"
	"theke/internal/database"
)

// storage is the flags that every command takes.
type storage struct {
	Data        string `default:"data" help:"Folder for media and the SQLite database, by default ./${default}." placeholder:"DIR" type:"path"`
	DatabaseURL string `help:"PostgreSQL database to use instead of SQLite." name:"database-url" placeholder:"URL"`

	Bucket bucketFlags `embed:"" group:"Media in S3 instead of the data folder"`
}

type commands struct {
	Storage storage `embed:""`

	Serve  serveCommand  `cmd:"" help:"Serve the shop."`
	User   userCommand   `cmd:"" help:"Manage users."`
	Token  tokenCommand  `cmd:"" help:"Manage tokens."`
	Key    keyCommand    `cmd:"" help:"Manage the keys of order views."`
	Import importCommand `cmd:"" help:"Read data from a file."`
	Export exportCommand `cmd:"" help:"Print data."`

	Backup  backupCommand  `cmd:"" help:"Write the database and the media into one archive."`
	Restore restoreCommand `cmd:"" help:"Put an archive back, into SQLite or PostgreSQL."`

	Version     versionCommand   `cmd:"" help:"Print the version."`
	VersionFlag kong.VersionFlag `env:"-" help:"Print the version." name:"version"`
}

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "theke:", err)
		os.Exit(1)
	}
}

func run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	var cli commands
	return kong.Parse(&cli,
		kong.Name("theke"),
		kong.Description("An ordering system for restaurants, bakeries and butchers."),
		kong.DefaultEnvars("THEKE"),
		kong.Vars{"version": versionLine()},
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(&cli.Storage),
	).Run()
}

func (s *storage) options() database.Options {
	return database.Options{DataDir: s.Data, URL: s.DatabaseURL}
}

// open completes a configuration with where the data is, and opens the shop.
func (s *storage) open(ctx context.Context, config app.Config) (_ *app.App, err error) {
	config.Database = s.options()
	if config.Media, err = s.Bucket.open(ctx); err != nil {
		return nil, err
	}
	return app.Open(ctx, config)
}

// withApp runs a command's work with all rights, as befits someone who can read the database anyway.
func (s *storage) withApp(ctx context.Context, work func(context.Context, *app.App) error) error {
	a, err := s.open(ctx, app.Config{})
	if err != nil {
		return err
	}
	defer a.Close()
	return work(viewer.Unrestricted(ctx), a)
}
