package backup

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"slices"
	"strings"

	"theke/domain/fault"
	"theke/internal/database"
)

var errDamaged = fault.Invalidf("Die Datei ist beschädigt, unvollständig oder keine Sicherung von Theke.")

// Archive is a backup that is intact, and that this release can restore.
type Archive struct {
	Manifest

	file *os.File
	zip  *zip.Reader
}

// Open checks every byte of an archive. It touches no database.
func Open(path string) (*Archive, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fault.New(fault.NotFound, "Die Datei „%s“ gibt es nicht.", path)
	}
	if err != nil {
		return nil, explained(err)
	}
	archive := &Archive{file: file}
	if err := archive.check(); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return archive, nil
}

// Close releases the file.
func (a *Archive) Close() error { return a.file.Close() }

func (a *Archive) check() error {
	info, err := a.file.Stat()
	if err != nil {
		return err
	}
	if a.zip, err = zip.NewReader(a.file, info.Size()); err != nil {
		return errDamaged
	}
	manifest, err := fs.ReadFile(a.zip, manifestEntry)
	if err != nil {
		return errDamaged
	}
	// A newer format is named as such, even if the rest of it makes no sense here.
	unreadable := json.Unmarshal(manifest, &a.Manifest)
	latest, err := database.LatestMigration()
	if err != nil {
		return err
	}
	if a.Format > format || a.Migration > latest {
		return fault.Invalidf("Die Sicherung stammt von einer neueren Theke (%s). Bitte zuerst Theke aktualisieren.", a.Release)
	}

	isIntact, err := hasIntactSeal(a.file)
	if err != nil {
		return err
	}
	if !isIntact || unreadable != nil || a.Format < 1 || slices.ContainsFunc(a.Files, isNoKey) {
		return errDamaged
	}
	return nil
}

func isNoKey(key string) bool { return key == "" || strings.ContainsAny(key, `/\.`) }

// lines streams the JSON values of an entry.
func lines[T any](a *Archive, name string) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		entry, err := a.zip.Open(name)
		if err != nil {
			yield(*new(T), err)
			return
		}
		defer entry.Close()
		decoder := json.NewDecoder(entry)
		decoder.UseNumber()
		for {
			var value T
			err := decoder.Decode(&value)
			if errors.Is(err, io.EOF) || !yield(value, err) || err != nil {
				return
			}
		}
	}
}
