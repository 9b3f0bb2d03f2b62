package database

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"entgo.io/ent/dialect"
	_ "github.com/jackc/pgx/v5/stdlib" // registers the driver
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

// Readers have a pool of their own, so that transactions waiting for a lock cannot starve them.
const postgresPoolSize = 10

func openPostgres(ctx context.Context, options Options) (*driver, error) {
	writer, err := postgresPool(options.URL)
	if err != nil {
		return nil, err
	}
	readers, err := postgresPool(options.URL)
	if err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	d := &driver{dialect: dialect.Postgres, writer: writer, readers: readers}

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

func postgresPool(url string) (*sql.DB, error) {
	pool, err := sql.Open("pgx", url)
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(postgresPoolSize)
	pool.SetMaxIdleConns(postgresPoolSize)
	pool.SetConnMaxIdleTime(5 * time.Minute)
	return pool, nil
}
