package storage

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
)

// Folder is a Storage in the local directory with this path.
type Folder string

// path refuses a key that would lead out of the folder.
func (f Folder) path(key string) (string, error) {
	local, err := filepath.Localize(key)
	return filepath.Join(string(f), local), err
}

// Put writes beside the target and renames, so that no reader and no crash sees half a file.
func (f Folder) Put(_ context.Context, key string, content io.Reader) error {
	path, err := f.path(key)
	if err != nil {
		return err
	}
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return err
	}
	partial, err := os.CreateTemp(dir, ".partial-")
	if err != nil {
		return err
	}
	_, err = io.Copy(partial, content)
	if err = errors.Join(err, partial.Sync(), partial.Close()); err == nil {
		err = os.Rename(partial.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(partial.Name()))
	}
	syncDirectory(dir)
	return nil
}

// syncDirectory makes a rename survive a power cut, on the file systems that support it.
func syncDirectory(path string) {
	if dir, err := os.Open(path); err == nil {
		_ = dir.Sync()
		_ = dir.Close()
	}
}

// Open implements Storage.
func (f Folder) Open(_ context.Context, key string) (io.ReadSeekCloser, error) {
	path, err := f.path(key)
	if err != nil {
		return nil, err
	}
	return os.Open(path)
}

// Remove implements Storage.
func (f Folder) Remove(_ context.Context, key string) error {
	path, err := f.path(key)
	if err != nil {
		return err
	}
	return os.RemoveAll(path)
}
