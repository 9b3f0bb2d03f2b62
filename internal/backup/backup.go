// Package backup writes a shop's database, jobs and media into one archive, and puts them back into
// either kind of database. docs/backup.md describes the format, which every later release must read.
package backup

import (
	"sync"

	"theke/internal/clock"
	"theke/internal/database"
	"theke/internal/jobs"
	"theke/internal/media"
)

// Service backs up and restores one shop. It checks no rights.
type Service struct {
	db      *database.DB
	clock   clock.Clock
	jobs    *jobs.Runner
	files   media.Originals
	release string

	schedule     Schedule
	scheduledRun sync.Mutex
}

// New makes a Service whose archives name this release of Theke.
func New(db *database.DB, clock clock.Clock, runner *jobs.Runner, files media.Originals, release string) *Service {
	return &Service{db: db, clock: clock, jobs: runner, files: files, release: release}
}
