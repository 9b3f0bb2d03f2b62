//go:build linux || darwin

package database

import "syscall"

// FreeBytes is the room that is left for the data folder.
func (db *DB) FreeBytes() (free uint64, isKnown bool) {
	var disk syscall.Statfs_t
	// Some network file systems claim to have no size at all.
	if syscall.Statfs(db.dataDir, &disk) != nil || disk.Blocks == 0 {
		return 0, false
	}
	return disk.Bavail * uint64(disk.Bsize), true
}
