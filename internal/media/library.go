// Package media stores images and uploaded files, and makes their renditions and previews.
//
// A row names its bytes by a random storage key. Bytes are written before their row and removed
// after it, so a crash can leave a spare file but never a row without one.
package media

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"runtime"
	"strings"

	"golang.org/x/sync/semaphore"
	"golang.org/x/sync/singleflight"

	"theke/domain/fault"
	"theke/internal/database"
	"theke/internal/media/storage"
)

// A photo from a phone takes about 100 MB while it is worked on.
const maxWorkers = 4

// Library is the shop's images and files.
type Library struct {
	db      *database.DB
	storage storage.Storage

	workers  *semaphore.Weighted
	deriving singleflight.Group
}

// New keeps files in a storage. From then on, deleting a row through db removes its files.
func New(db *database.DB, files storage.Storage) *Library {
	l := &Library{
		db:      db,
		storage: files,
		workers: semaphore.NewWeighted(int64(min(runtime.GOMAXPROCS(0), maxWorkers))),
	}
	l.installCleanup()
	return l
}

// Content is stored bytes, open for reading.
type Content struct {
	io.ReadSeekCloser

	MimeType string
}

func originalKey(key string) string { return "originals/" + key }

// derivedKey is the folder of everything that can be made again from the original.
func derivedKey(key string) string { return "derived/" + key }

// randomToken has 130 bits, and no capitals that a file system might not tell apart.
func randomToken() string { return strings.ToLower(rand.Text()) }

func (l *Library) put(ctx context.Context, data []byte) (key string, err error) {
	key = randomToken()
	if err := l.storage.Put(ctx, originalKey(key), bytes.NewReader(data)); err != nil {
		return "", fmt.Errorf("storing a file: %w", err)
	}
	return key, nil
}

// store keeps the bytes if save, which runs in a transaction, succeeds.
func (l *Library) store(ctx context.Context, data []byte, save func(ctx context.Context, key string) error) error {
	key, err := l.put(ctx, data)
	if err != nil {
		return err
	}
	if err = l.db.Write(ctx, func(ctx context.Context) error { return save(ctx, key) }); err != nil {
		l.discard(ctx, key)
	}
	return err
}

// discard only logs a failure, because the row is already gone.
func (l *Library) discard(ctx context.Context, key string) {
	ctx = context.WithoutCancel(ctx)
	if err := errors.Join(l.storage.Remove(ctx, originalKey(key)), l.storage.Remove(ctx, derivedKey(key))); err != nil {
		slog.ErrorContext(ctx, "leaving a file behind", "key", key, "error", err)
	}
}

// work waits for its turn at a job that takes much time and memory.
func (l *Library) work(ctx context.Context, job func() ([]byte, error)) ([]byte, error) {
	if err := l.workers.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer l.workers.Release(1)
	return job()
}

func (l *Library) openOriginal(ctx context.Context, key, mimeType string) (*Content, error) {
	file, err := l.storage.Open(ctx, originalKey(key))
	if errors.Is(err, fs.ErrNotExist) {
		slog.WarnContext(ctx, "a stored file is missing", "key", key)
		return nil, fault.ErrNotFound
	}
	if err != nil {
		return nil, err
	}
	return &Content{ReadSeekCloser: file, MimeType: mimeType}, nil
}

// derivation makes a rendition or a preview from an original.
type derivation struct {
	name     string
	mimeType string
	// ignoresOriginal spares reading a large file that make has no use for.
	ignoresOriginal bool
	make            func(ctx context.Context, original []byte) ([]byte, error)
}

// openDerived makes a file on the first request for it. Requests that come meanwhile wait for that.
func (l *Library) openDerived(ctx context.Context, key string, wanted derivation) (*Content, error) {
	target := derivedKey(key) + "/" + wanted.name
	file, err := l.storage.Open(ctx, target)
	if errors.Is(err, fs.ErrNotExist) {
		_, err, _ = l.deriving.Do(target, func() (any, error) {
			return nil, l.derive(context.WithoutCancel(ctx), key, target, wanted)
		})
		if err == nil {
			file, err = l.storage.Open(ctx, target)
		}
	}
	if err != nil {
		return nil, err
	}
	return &Content{ReadSeekCloser: file, MimeType: wanted.mimeType}, nil
}

func (l *Library) derive(ctx context.Context, key, target string, wanted derivation) error {
	derived, err := l.work(ctx, func() ([]byte, error) {
		if wanted.ignoresOriginal {
			return wanted.make(ctx, nil)
		}
		file, err := l.openOriginal(ctx, key, "")
		if err != nil {
			return nil, err
		}
		defer file.Close()
		original, err := io.ReadAll(file)
		if err != nil {
			return nil, err
		}
		return wanted.make(ctx, original)
	})
	if err != nil {
		return err
	}
	return l.storage.Put(ctx, target, bytes.NewReader(derived))
}
