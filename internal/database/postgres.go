package database

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"time"

	"entgo.io/ent/dialect"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

const (
	// Readers have a pool of their own, so that transactions waiting for a lock cannot starve them.
	postgresPoolSize = 10
	// Without a limit, a server that is switched off keeps callers waiting for minutes.
	connectTimeout = 10 * time.Second
)

func openPostgres(ctx context.Context, options Options, process string) (*driver, error) {
	config, err := pgx.ParseConfig(options.URL)
	if err != nil {
		return nil, err
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, connectTimeout)
	config.RuntimeParams["application_name"] = process
	writer, readers := postgresPool(config), postgresPool(config)
	d := newDriver(dialect.Postgres, writer, readers)

	// Nodes that start together migrate once; the others check each second for up to an hour.
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 3600))
	if err == nil {
		_, err = migrate(ctx, dialect.Postgres, writer, goose.WithSessionLocker(locker))
	}
	if err != nil {
		return nil, errors.Join(err, d.Close())
	}
	return d, nil
}

func postgresPool(config *pgx.ConnConfig) *sql.DB {
	pool := stdlib.OpenDB(*config)
	pool.SetMaxOpenConns(postgresPoolSize)
	pool.SetMaxIdleConns(postgresPoolSize)
	pool.SetConnMaxIdleTime(5 * time.Minute)
	return pool
}
