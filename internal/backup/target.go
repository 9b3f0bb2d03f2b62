package backup

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"theke/domain/fault"
)

const (
	partialPattern = ".theke-*.partial"
	// A partial file that nothing has written to for this long was left by a killed process.
	abandonedAfter = 6 * time.Hour
)

// writeWhole gives a file that only its owner can read its name once all of it is on the disk.
func writeWhole(path string, write func(*os.File) error) error {
	if err := checkReplaceable(path); err != nil {
		return err
	}
	folder := filepath.Dir(path)
	removeAbandoned(folder)

	partial, err := createPartial(folder)
	if err != nil {
		return err
	}
	if err = write(partial); err == nil {
		err = partial.Sync()
	}
	if err = errors.Join(err, partial.Close()); err == nil {
		err = os.Rename(partial.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(partial.Name()))
	}
	if directory, err := os.Open(folder); err == nil {
		_ = directory.Sync() // Not every file system can.
		_ = directory.Close()
	}
	return nil
}

func createPartial(folder string) (*os.File, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	return os.CreateTemp(folder, partialPattern)
}

// checkReplaceable keeps a slip of the hand from overwriting, say, the database itself.
func checkReplaceable(path string) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	if info.Mode().IsRegular() && (info.Size() == 0 || endsInSeal(path, info.Size())) {
		return nil
	}
	return fault.New(fault.Conflict, "„%s“ gibt es schon, und es ist keine Sicherung. Bitte einen anderen Namen wählen.", path)
}

// explained puts a file system's failure into words that administrators may be shown.
func explained(err error) error {
	failure, isFileError := errors.AsType[*fs.PathError](err)
	switch {
	case !isFileError:
		return err
	case errors.Is(err, syscall.ENOSPC):
		return fault.Invalidf("Im Ordner „%s“ ist kein Platz mehr.", filepath.Dir(failure.Path))
	}
	return fault.Invalidf("Auf „%s“ kann nicht zugegriffen werden (%v).", failure.Path, failure.Err)
}

func removeAbandoned(folder string) {
	names, _ := fs.Glob(os.DirFS(folder), partialPattern)
	for _, name := range names {
		path := filepath.Join(folder, name)
		if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()) > abandonedAfter {
			_ = os.Remove(path)
		}
	}
}
