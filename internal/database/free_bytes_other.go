//go:build !linux && !darwin

package database

// FreeBytes is unknown on this system.
func (db *DB) FreeBytes() (free uint64, isKnown bool) { return 0, false }
