package media

import (
	"context"
	"io"
)

// Originals is the library's files by their storage keys, for backups. It checks no rights.
type Originals struct{ library *Library }

// Originals leaves out renditions and previews, which are made again when they are asked for.
func (l *Library) Originals() Originals { return Originals{library: l} }

// Open reads a file. A missing one is fs.ErrNotExist.
func (o Originals) Open(ctx context.Context, key string) (io.ReadCloser, error) {
	return o.library.storage.Open(ctx, originalKey(key))
}

// Put stores a file, whole or not at all.
func (o Originals) Put(ctx context.Context, key string, content io.Reader) error {
	return o.library.storage.Put(ctx, originalKey(key), content)
}

// Discard removes a file and what was made from it. It only logs a failure.
func (o Originals) Discard(ctx context.Context, key string) { o.library.discard(ctx, key) }
