package database

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/jackc/pgx/v5"
)

// Presence is how a process is on a database. It ends with the process, however that ends.
type Presence int

const (
	// Serving is shared by any number of servers.
	Serving Presence = iota
	// Restoring has the database to itself.
	Restoring
)

const (
	// The lock of a process that has just ended may take a moment to go.
	presencePatience = 500 * time.Millisecond
	presenceRetry    = 50 * time.Millisecond
	presenceRenewal  = time.Second
)

var errPresenceTaken = map[Presence]error{
	Serving:   errors.New("die Datenbank wird gerade aus einer Sicherung wiederhergestellt"),
	Restoring: errors.New("auf dieser Datenbank läuft ein Server oder eine Wiederherstellung; bitte zuerst beenden"),
}

// Enter keeps servers and a restore apart. It comes before Open, and lasts until leave is called.
func Enter(ctx context.Context, options Options, presence Presence) (leave func(), err error) {
	try := tryEnterFolder
	if options.URL != "" {
		try = tryEnterPostgres
	}
	for deadline := time.Now().Add(presencePatience); time.Now().Before(deadline); time.Sleep(presenceRetry) {
		if leave, err = try(ctx, options, presence); err != nil {
			return nil, fmt.Errorf("opening the database: %w", err)
		}
		if leave != nil {
			return leave, nil
		}
	}
	return nil, errPresenceTaken[presence]
}

func tryEnterFolder(_ context.Context, options Options, presence Presence) (leave func(), err error) {
	if err := os.MkdirAll(options.DataDir, 0o750); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(options.DataDir, "presence.lock"))
	try := lock.TryRLock
	if presence == Restoring {
		try = lock.TryLock
	}
	if isHeld, err := try(); !isHeld {
		return nil, err
	}
	return func() { _ = lock.Close() }, nil
}

// tryEnterPostgres holds the lock on a connection of its own, and takes it again when that is lost.
func tryEnterPostgres(ctx context.Context, options Options, presence Presence) (leave func(), err error) {
	holder, err := lockPresence(ctx, options.URL, presence)
	if holder == nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(context.WithoutCancel(ctx))
	left := make(chan struct{})
	go func() {
		defer close(left)
		for {
			if holder != nil {
				_, _ = holder.WaitForNotification(ctx) // None comes, so this returns when either ends.
				_ = holder.Close(context.WithoutCancel(ctx))
			}
			select {
			case <-ctx.Done():
				return
			case <-time.After(presenceRenewal):
				holder, _ = lockPresence(ctx, options.URL, presence)
			}
		}
	}()
	return func() { stop(); <-left }, nil
}

// lockPresence returns the connection that holds the lock, or nil.
func lockPresence(ctx context.Context, url string, presence Presence) (*pgx.Conn, error) {
	connection, err := pgx.Connect(ctx, url)
	if err != nil {
		return nil, err
	}
	lock := "pg_try_advisory_lock_shared"
	if presence == Restoring {
		lock = "pg_try_advisory_lock"
	}
	var isHeld bool
	err = connection.QueryRow(ctx, "SELECT "+lock+"(hashtext('presence in ' || current_schema()))").Scan(&isHeld)
	if !isHeld {
		return nil, errors.Join(err, connection.Close(ctx))
	}
	return connection, nil
}
