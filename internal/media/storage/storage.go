// Package storage keeps files under slash-separated keys.
package storage

import (
	"context"
	"io"
)

// Storage is a place for files.
type Storage interface {
	// Put stores a file, whole or not at all.
	Put(ctx context.Context, key string, content io.Reader) error
	// Open reads a file. A missing one is fs.ErrNotExist.
	Open(ctx context.Context, key string) (io.ReadSeekCloser, error)
	// Remove deletes the file with this key, or all files below it. Finding none is no error.
	Remove(ctx context.Context, key string) error
}
