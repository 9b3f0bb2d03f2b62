package backup

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"theke/domain/fault"
	"theke/internal/jobs"
	"theke/internal/records"
)

// PlanJob is the periodic job that stores the job for the next backup.
const PlanJob = "backups"

var errNoFolder = fault.Invalidf("Der Server, der an der Reihe war, wurde ohne --backup-dir gestartet.")

// scheduledBackup waits in the database for its time. So one node takes it, and a server that was
// off at that time makes up for it.
type scheduledBackup struct {
	DueAt time.Time `json:"dueAt"`
}

func (scheduledBackup) Kind() string  { return "backup" }
func (scheduledBackup) Label() string { return "Datensicherung" }

// Follow makes backups by a schedule while jobs are worked.
func (s *Service) Follow(schedule Schedule) {
	s.schedule = schedule
	jobs.Register(s.jobs, jobs.Policy{Attempts: 4, FirstDelay: 5 * time.Minute, Timeout: 6 * time.Hour}, s.work)
	if schedule.Folder != "" {
		s.jobs.Every(min(schedule.Every/2, 10*time.Minute), PlanJob, s.plan)
	}
}

func (s *Service) plan(ctx context.Context) error {
	now := s.clock.Now()
	_, next := s.schedule.around(now)
	return s.jobs.Enqueue(ctx, scheduledBackup{DueAt: next.UTC()}, jobs.After(next.Sub(now)), jobs.Unique)
}

func (s *Service) work(ctx context.Context, job scheduledBackup) error {
	if s.schedule.Folder == "" {
		return jobs.Permanent(errNoFolder)
	}
	// Backups that take longer than their interval must not pile up.
	if !s.scheduledRun.TryLock() {
		return nil
	}
	defer s.scheduledRun.Unlock()

	due, _ := s.schedule.around(s.clock.Now())
	if job.DueAt.After(due) {
		due = job.DueAt
	}
	name := due.UTC().Format(scheduledName)
	path := filepath.Join(s.schedule.Folder, name)
	if _, err := os.Stat(path); err == nil {
		return nil
	}

	manifest, err := s.Write(ctx, path)
	if err != nil {
		return err
	}
	// The older archives may be the only ones that still have those files.
	if lost := manifest.LostFiles; len(lost) > 0 {
		slog.WarnContext(ctx, "stored files are missing", "keys", lost)
		return jobs.Permanent(fault.Invalidf(
			"%s wurde geschrieben, aber Mediendateien fehlen im Speicher: %d. Ältere Sicherungen bleiben erhalten.",
			name, len(lost)))
	}
	if err := s.schedule.prune(name); err != nil {
		return jobs.Permanent(explained(err))
	}
	return records.Log(ctx, s.db, s.db.LogEntry.Create().SetMessage(fmt.Sprintf("Sicherung „%s“ erstellt", name)))
}
