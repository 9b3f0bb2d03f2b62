// Command bench measures the real binary over loopback, on SQLite and on PostgreSQL, and checks every
// answer. docs/performance.md describes each measurement. It needs Linux.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"theke/internal/database/scratch"
)

type options struct {
	Binary    string         `default:"bin/theke" help:"The binary to measure." type:"path"`
	Databases []scratch.Kind `default:"sqlite,postgres" enum:"sqlite,postgres" help:"Which databases."`
	Only      []string       `default:"footprint,menu,orders,subscriptions,history" help:"Which measurements."`
	Round     time.Duration  `default:"2s" help:"How long each round of load lasts."`
	Days      int            `default:"1000" help:"Days of a thousand orders in the larger history."`
	Bare      string         `hidden:"" help:"Serve standard input on this address instead."`
}

// bench is one database's run.
type bench struct {
	options

	kind scratch.Kind
}

var measurements = []struct {
	name    string
	measure func(*bench, context.Context) error
}{
	{"footprint", (*bench).footprint},
	{"menu", (*bench).menu},
	{"orders", (*bench).orders},
	{"subscriptions", (*bench).subscriptions},
	{"history", (*bench).history},
}

func main() {
	var o options
	kong.Parse(&o, kong.Name("bench"))
	if err := run(o); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(o options) error {
	if o.Bare != "" {
		return serveBare(o.Bare)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	for _, kind := range o.Databases {
		if !kind.Available() {
			return errors.New(scratch.PostgresVariable + " is not set; `make bench` starts a server")
		}
		fmt.Printf("\n%s\n", kind)
		for _, m := range measurements {
			if !slices.Contains(o.Only, m.name) {
				continue
			}
			if err := m.measure(&bench{options: o, kind: kind}, ctx); err != nil {
				return fmt.Errorf("%s on %s: %w", m.name, kind, err)
			}
		}
	}
	return nil
}

func report(work, format string, figures ...any) {
	fmt.Printf("  %-34s %s\n", work, fmt.Sprintf(format, figures...))
}
