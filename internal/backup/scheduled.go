package backup

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"time"

	"theke/domain/fault"
	"theke/internal/jobs"
	"theke/internal/records"
)

// PlanJob is the periodic job that stores the job for the next backup.
const PlanJob = "backups"

// scheduledName is the time layout of an archive's name. In UTC, names sort by age.
const scheduledName = "theke-20060102T150405Z.zip"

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
	if err := s.prune(name); err != nil {
		return jobs.Permanent(explained(err))
	}
	return records.Log(ctx, s.db, s.db.LogEntry.Create().SetMessage(fmt.Sprintf("Sicherung „%s“ erstellt", name)))
}

// prune touches only files that are named as the schedule names them, and never the one just written.
func (s *Service) prune(written string) error {
	entries, err := os.ReadDir(s.schedule.Folder)
	if err != nil {
		return err
	}
	others := slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
		_, err := time.Parse(scheduledName, entry.Name())
		return err != nil || entry.Name() == written
	})
	for _, entry := range others[:max(0, len(others)+1-s.schedule.Keep)] {
		if err := os.Remove(filepath.Join(s.schedule.Folder, entry.Name())); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
