// Package scratch makes throw-away databases for tests, benchmarks and the migration writer.
package scratch

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/url"
	"os"
	"strings"

	"github.com/jackc/pgx/v5"

	"theke/internal/database"
)

// PostgresVariable names the setting with the URL of a server on which databases may be created.
const PostgresVariable = "THEKE_TEST_DATABASE_URL"

// Kind is a database system.
type Kind string

// The supported systems.
const (
	SQLite   Kind = "sqlite"
	Postgres Kind = "postgres"
)

// Kinds lists the supported systems.
var Kinds = []Kind{SQLite, Postgres}

// Available reports whether databases of a kind can be made here.
func (k Kind) Available() bool { return k == SQLite || os.Getenv(PostgresVariable) != "" }

// New makes an empty database and a data folder. Calling discard removes both.
func New(ctx context.Context, kind Kind) (options database.Options, discard func(), err error) {
	return create(ctx, kind, "")
}

// Copy is like New, but starts from a database that New made and that nobody has open.
func Copy(ctx context.Context, original database.Options) (options database.Options, discard func(), err error) {
	if original.URL != "" {
		address, err := url.Parse(original.URL)
		if err != nil {
			return options, nil, err
		}
		return create(ctx, Postgres, " TEMPLATE "+strings.TrimPrefix(address.Path, "/"))
	}
	if options, discard, err = New(ctx, SQLite); err != nil {
		return options, nil, err
	}
	if err := os.CopyFS(options.DataDir, os.DirFS(original.DataDir)); err != nil {
		discard()
		return options, nil, err
	}
	return options, discard, nil
}

func create(ctx context.Context, kind Kind, template string) (options database.Options, discard func(), err error) {
	dir, err := os.MkdirTemp("", "theke-")
	if err != nil {
		return options, nil, err
	}
	removeDir := func() { _ = os.RemoveAll(dir) }
	if kind == SQLite {
		return database.Options{DataDir: dir}, removeDir, nil
	}

	name := "theke_" + strings.ToLower(rand.Text())
	address, err := url.Parse(os.Getenv(PostgresVariable))
	if err == nil {
		err = onServer(ctx, "CREATE DATABASE "+name+template)
	}
	if err != nil {
		removeDir()
		return options, nil, fmt.Errorf("creating a database through %s: %w", PostgresVariable, err)
	}
	address.Path = "/" + name
	return database.Options{DataDir: dir, URL: address.String()}, func() {
		_ = onServer(context.WithoutCancel(ctx), "DROP DATABASE "+name+" WITH (FORCE)")
		removeDir()
	}, nil
}

func onServer(ctx context.Context, statement string) error {
	connection, err := pgx.Connect(ctx, os.Getenv(PostgresVariable))
	if err != nil {
		return err
	}
	defer connection.Close(ctx)
	_, err = connection.Exec(ctx, statement)
	return err
}
