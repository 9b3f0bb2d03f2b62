package database

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"modernc.org/sqlite"
	sqlitecodes "modernc.org/sqlite/lib"
)

// IsDamage reports whether a failure comes from a SQLite file that cannot be read any more.
func IsDamage(err error) bool {
	failure, isSQLite := errors.AsType[*sqlite.Error](err)
	if !isSQLite {
		return false
	}
	code := failure.Code() & 0xff // The higher bits say more about the same cause.
	return code == sqlitecodes.SQLITE_CORRUPT || code == sqlitecodes.SQLITE_NOTADB
}

// SetAside moves a SQLite database that nobody has open into a new folder, whose path it returns.
func SetAside(options Options) (string, error) {
	folder, err := os.MkdirTemp(options.DataDir, "damaged-")
	if err != nil {
		return "", err
	}
	// The log goes first: left behind, it would be applied to the next database.
	for _, name := range []string{"theke.db-wal", "theke.db-shm", "theke.db"} {
		err := os.Rename(filepath.Join(options.DataDir, name), filepath.Join(folder, name))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	return folder, nil
}
