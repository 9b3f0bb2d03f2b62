package database

import (
	"context"
	sqldriver "database/sql/driver"
	"errors"
	"io"
	"net"
	"net/url"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"theke/domain/fault"
)

const (
	// With less than this, SQLite is about to fail.
	minFreeBytes = 256 << 10
	// How long a write that found no room counts against readiness.
	fullDiskMemory = 5 * time.Second
)

// The two outages.
var (
	ErrAway = outage("Die Datenbank ist gerade nicht erreichbar. Bitte versuchen Sie es gleich noch einmal.")
	ErrFull = outage("Der Server kann gerade nichts speichern: Sein Speicherplatz ist voll oder gestört. " +
		"Bitte versuchen Sie es später erneut.")
)

func outage(message string) *fault.Error {
	return &fault.Error{Code: fault.Outage, Message: message, RetryAfter: 5 * time.Second}
}

// Outage tells what a caller may know about an error that comes from a missing database or a full
// disk, and is nil for any other. It is for the edges of the APIs: further in, an outage must stay
// an unexpected error, so that nothing takes it for a verdict on its input.
func Outage(err error) *fault.Error {
	switch {
	case err == nil:
		return nil
	case isFull(err):
		return ErrFull
	case isAway(err):
		return ErrAway
	}
	return nil
}

func isFull(err error) bool {
	const postgresDiskFull = "53100"
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok {
		return failure.Code == postgresDiskFull
	}
	// To SQLite, a quota that is used up is an I/O error.
	return hasSQLiteCode(err, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR) ||
		errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) || errors.Is(err, syscall.EFBIG)
}

func isAway(err error) bool {
	if _, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		return true
	}
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok {
		const brokenConnection, shuttingDown = "08", "57P"
		return strings.HasPrefix(failure.Code, brokenConnection) || strings.HasPrefix(failure.Code, shuttingDown)
	}
	// pgx passes network errors on as they are. Those of other servers come from HTTP calls.
	if _, isHTTP := errors.AsType[*url.Error](err); isHTTP {
		return false
	}
	_, isNetwork := errors.AsType[*net.OpError](err)
	return isNetwork || errors.Is(err, sqldriver.ErrBadConn) || errors.Is(err, pgconn.ErrConnClosed) ||
		errors.Is(err, io.ErrUnexpectedEOF) || hasSQLiteCode(err, sqlite3.SQLITE_BUSY)
}

func hasSQLiteCode(err error, primaryCodes ...int) bool {
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && slices.Contains(primaryCodes, failure.Code()&0xff)
}

// noteWrite is the only way to learn of a quota that is used up, or of PostgreSQL's own disk.
func (d *driver) noteWrite(err error) {
	if err != nil && isFull(err) {
		d.foundFull.Store(new(time.Now()))
	}
}

// Ready is nil while orders can be stored, and else ErrAway or ErrFull.
func (db *DB) Ready(ctx context.Context) error {
	if at := db.driver.foundFull.Load(); at != nil && time.Since(*at) < fullDiskMemory {
		return ErrFull
	}
	if free, isKnown := db.FreeBytes(); isKnown && free < minFreeBytes && !db.IsPostgres() {
		return ErrFull
	}
	if db.Ping(ctx) != nil {
		return ErrAway
	}
	return nil
}
