package backup

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// scheduledName is the time layout of an archive's name. In UTC, names sort by age.
const scheduledName = "theke-20060102T150405Z.zip"

// CheckFolder finds out now whether a backup could be written there when it is due.
func (s Schedule) CheckFolder() error {
	if s.Folder == "" {
		return nil
	}
	probe, err := createPartial(s.Folder)
	if err != nil {
		return explained(err)
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

// Newest is when the newest archive in the folder was due. It is zero if none can be found.
func (s Schedule) Newest() time.Time {
	names, _ := s.archives()
	if len(names) == 0 {
		return time.Time{}
	}
	due, _ := time.Parse(scheduledName, names[len(names)-1])
	return due
}

// archives lists the files that are named as the schedule names them, the oldest first.
func (s Schedule) archives() (names []string, err error) {
	entries, err := os.ReadDir(s.Folder)
	for _, entry := range entries {
		if _, err := time.Parse(scheduledName, entry.Name()); err == nil {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

// prune never removes the archive just written.
func (s Schedule) prune(written string) error {
	names, err := s.archives()
	if err != nil {
		return err
	}
	others := slices.DeleteFunc(names, func(name string) bool { return name == written })
	for _, name := range others[:max(0, len(others)+1-s.Keep)] {
		if err := os.Remove(filepath.Join(s.Folder, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
