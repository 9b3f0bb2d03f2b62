package backup

import (
	"archive/zip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/klauspost/compress/flate"

	"theke/internal/database"
	"theke/internal/jobs"
)

const (
	// keyColumn is how a row of any table names a media file.
	keyColumn = "storage_key"
	// Each round copies only what came since the last, so the second is nearly always the last.
	maxRounds = 50
)

var errFileVanished = errors.New("media files keep vanishing while they are copied")

// Write stores an archive at a path, whole or not at all, while the shop goes on.
func (s *Service) Write(ctx context.Context, path string) (*Manifest, error) {
	w := &writer{Service: s, isCopied: map[string]bool{}, manifest: Manifest{Format: format, Release: s.release}}
	err := writeWhole(path, func(file *os.File) error {
		w.zip = zip.NewWriter(file)
		w.zip.RegisterCompressor(zip.Deflate, fastCompressor())
		if err := w.writeShop(ctx); err != nil {
			return err
		}
		if err := errors.Join(w.zip.SetComment(blankSeal), w.zip.Close()); err != nil {
			return err
		}
		return writeSeal(file)
	})
	if err != nil {
		return nil, explained(err)
	}
	return &w.manifest, nil
}

// fastCompressor leaves the processor to the orders. It serves one entry at a time.
func fastCompressor() zip.Compressor {
	compressor, err := flate.NewWriter(nil, flate.BestSpeed)
	return func(entry io.Writer) (io.WriteCloser, error) {
		compressor.Reset(entry)
		return compressor, err
	}
}

type writer struct {
	*Service

	zip      *zip.Writer
	manifest Manifest
	// isCopied has every key that was tried, and is false for a file that was not there.
	isCopied map[string]bool
}

// writeShop takes the rows from a snapshot whose files are all in the archive.
//
// A file is removed only after its row. So when one is missing, the next snapshot either no longer
// names it, or it was lost long ago. That needs no lock which a deletion would have to respect.
func (w *writer) writeShop(ctx context.Context) error {
	// Most files are copied beforehand, because SQLite's log grows while a snapshot is open.
	var keys []string
	err := w.db.Snapshot(ctx, func(snapshot *database.Snapshot) (err error) {
		keys, err = fileKeys(ctx, snapshot)
		return err
	})
	if err != nil {
		return err
	}
	if err := w.copyFiles(ctx, keys); err != nil && !errors.Is(err, errFileVanished) {
		return err
	}

	for range maxRounds {
		err = w.db.Snapshot(ctx, func(snapshot *database.Snapshot) error { return w.writeSnapshot(ctx, snapshot) })
		if !errors.Is(err, errFileVanished) {
			break
		}
	}
	return err
}

func fileKeys(ctx context.Context, snapshot *database.Snapshot) ([]string, error) {
	var keys []string
	for _, table := range snapshot.Tables {
		if _, hasFiles := table.Column(keyColumn); !hasFiles {
			continue
		}
		err := snapshot.Rows(ctx, table.Name, []string{keyColumn}, func(values []any) error {
			if key, _ := values[0].(string); key != "" {
				keys = append(keys, key)
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return keys, nil
}

// copyFiles copies all that it can before it reports errFileVanished.
func (w *writer) copyFiles(ctx context.Context, keys []string) (vanished error) {
	for _, key := range keys {
		if _, wasTried := w.isCopied[key]; wasTried {
			continue
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		err := w.copyFile(ctx, key)
		w.isCopied[key] = err == nil
		if errors.Is(err, fs.ErrNotExist) {
			vanished = errFileVanished
		} else if err != nil {
			return fmt.Errorf("copying the file %s: %w", key, err)
		}
	}
	return vanished
}

func (w *writer) copyFile(ctx context.Context, key string) error {
	file, err := w.files.Open(ctx, key)
	if err != nil {
		return err
	}
	defer file.Close()
	entry, err := w.entry(fileEntry(key), zip.Store)
	if err == nil {
		_, err = io.Copy(entry, file)
	}
	return err
}

func (w *writer) entry(name string, method uint16) (io.Writer, error) {
	header := &zip.FileHeader{Name: name, Method: method, Modified: w.clock.Now()}
	header.SetMode(0o600)
	return w.zip.CreateHeader(header)
}

// jsonEntry calls write with an encoder that puts each value on a line.
func (w *writer) jsonEntry(name string, write func(*json.Encoder) error) error {
	entry, err := w.entry(name, zip.Deflate)
	if err != nil {
		return err
	}
	encoder := json.NewEncoder(entry)
	encoder.SetEscapeHTML(false)
	return write(encoder)
}

func (w *writer) writeSnapshot(ctx context.Context, snapshot *database.Snapshot) error {
	w.manifest.CreatedAt, w.manifest.Migration = w.clock.Now(), snapshot.Migration
	keys, err := fileKeys(ctx, snapshot)
	if err != nil {
		return err
	}
	if err := w.copyFiles(ctx, keys); err != nil {
		return err
	}
	for _, key := range keys {
		if w.isCopied[key] {
			w.manifest.Files = append(w.manifest.Files, key)
		} else {
			w.manifest.LostFiles = append(w.manifest.LostFiles, key)
		}
	}

	for _, table := range snapshot.Tables {
		if err := w.writeTable(ctx, snapshot, table); err != nil {
			return err
		}
	}
	if err := w.writeJobs(ctx, snapshot); err != nil {
		return fmt.Errorf("reading the jobs: %w", err)
	}
	return w.jsonEntry(manifestEntry, func(encoder *json.Encoder) error { return encoder.Encode(w.manifest) })
}

func (w *writer) writeTable(ctx context.Context, snapshot *database.Snapshot, table database.Table) error {
	written := ManifestTable{Name: table.Name, Columns: table.ColumnNames(), LastID: table.LastID}
	err := w.jsonEntry(tableEntry(table.Name), func(encoder *json.Encoder) error {
		return snapshot.Rows(ctx, table.Name, written.Columns, func(values []any) error {
			for i, column := range table.Columns {
				values[i] = encodeValue(column, values[i])
			}
			written.Rows++
			return encoder.Encode(values)
		})
	})
	w.manifest.Tables = append(w.manifest.Tables, written)
	return err
}

// writeJobs leaves out scheduled backups, which belong to the server's flags rather than to the shop.
func (w *writer) writeJobs(ctx context.Context, snapshot *database.Snapshot) error {
	return w.jsonEntry(jobsEntry, func(encoder *json.Encoder) error {
		return w.jobs.Export(ctx, snapshot.Tx, func(job jobs.Stored) error {
			if job.Kind == (scheduledBackup{}).Kind() {
				return nil
			}
			return encoder.Encode(job)
		})
	})
}
