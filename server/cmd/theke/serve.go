package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"strings"

	"theke/domain/text"
	"theke/domain/viewer"
	"theke/internal/app"
	"theke/internal/database"
	"theke/internal/demo"
	"theke/internal/heap"
	"theke/server"
	"theke/web"
)

type serveCommand struct {
	Listen         string   `default:"127.0.0.1:8080" help:"Address to listen on, by default ${default}." placeholder:"ADDR"`
	BaseURL        string   `help:"Where people reach the shop, for links and cookies." name:"base-url" placeholder:"URL"`
	Demo           bool     `help:"Fill an empty database with a demo shop, and print a login link."`
	RateLimits     string   `default:"on" enum:"on,off" help:"Limit orders, uploads and logins per address (on or off)."`
	AllowedOrigins []string `help:"Other sites whose pages may call the API." placeholder:"ORIGIN"`

	Backups   backupFlags   `embed:"" group:"Backups on a schedule" prefix:"backup-"`
	Running   runningFlags  `embed:"" group:"Clients and logs"`
	Providers providerFlags `embed:"" group:"Instead of a provider's own API address"`
}

type providerFlags struct {
	DatatransURL string `help:"For Datatrans." name:"datatrans-url" placeholder:"URL"`
	StripeURL    string `help:"For Stripe." name:"stripe-url" placeholder:"URL"`
	TwilioURL    string `help:"For Twilio." name:"twilio-url" placeholder:"URL"`
	SevenURL     string `help:"For seven.io." name:"seven-url" placeholder:"URL"`
	PushURL      string `help:"A push service to allow although it is not public." name:"push-url" placeholder:"URL"`
}

func (c *serveCommand) Run(ctx context.Context, storage *storage) error {
	defer c.Running.startLog().Close()
	if err := checkBaseURL(c.BaseURL); err != nil {
		return fmt.Errorf("--base-url: %w", err)
	}
	schedule, err := c.Backups.schedule()
	if err != nil {
		return err
	}
	// A backup disk that is away must not keep the shop closed.
	if err := schedule.CheckFolder(); err != nil {
		slog.ErrorContext(ctx, "no backup can be written to --backup-dir", "error", err)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", c.Listen)
	if err != nil {
		return err
	}
	defer listener.Close()

	leave, err := database.Enter(ctx, storage.options(), database.Serving)
	if err != nil {
		return err
	}
	defer leave()
	a, err := storage.openToServe(ctx, app.Config{
		Backups:        schedule,
		BaseURL:        cmp.Or(strings.TrimRight(c.BaseURL, "/"), localURL(listener)),
		AllowedOrigins: c.AllowedOrigins,
		IsDemo:         c.Demo,
		RateLimits:     c.RateLimits == "on",
		Serving:        c.Running.serving(),
		Providers:      app.Providers(c.Providers),
	})
	if err != nil {
		return err
	}
	defer a.Close()

	handler, err := server.New(a, web.Apps())
	if err != nil {
		return err
	}
	link, err := c.firstLink(viewer.Unrestricted(ctx), a)
	if err != nil {
		return err
	}
	fmt.Printf("Theke läuft auf %s\n%s", localURL(listener), link)
	go heap.Tend(ctx)
	return server.Run(ctx, a, handler, listener)
}

func checkBaseURL(address string) error {
	_, afterScheme, _ := strings.Cut(address, "://")
	if strings.ContainsAny(strings.TrimRight(afterScheme, "/"), "/?#") {
		return errors.New("erwartet wird eine Adresse ohne Pfad, wie https://shop.example.com")
	}
	return text.URL(address)
}

// firstLink is the line that gets someone into the back office without a password, if there is one.
func (c *serveCommand) firstLink(ctx context.Context, a *app.App) (string, error) {
	label, link := "Einrichten", a.Auth.SetupLink
	if a.Config.IsDemo {
		label, link = "Anmelden", func(ctx context.Context) (string, error) { return demo.Start(ctx, a) }
	}
	path, err := link(ctx)
	if path == "" || err != nil {
		return "", err
	}
	return fmt.Sprintf("%s: %s%s\n", label, a.Config.BaseURL, path), nil
}

func localURL(listener net.Listener) string {
	address := listener.Addr().(*net.TCPAddr)
	if address.IP.IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d", address.Port)
	}
	return "http://" + address.String()
}
