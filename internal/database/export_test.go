package database

import (
	"io/fs"
	"runtime"
	"testing"
	"testing/fstest"

	"theke/ent/migrations"
)

// AddMigration makes Open find one more migration until the test ends.
func AddMigration(t *testing.T, sql string) {
	t.Cleanup(func() { migrationsFor = migrations.For })
	migrationsFor = func(dialectName string) (fs.FS, error) {
		released, err := migrations.For(dialectName)
		if err != nil {
			return nil, err
		}
		files := fstest.MapFS{"9999_test.sql": {Data: []byte("-- +goose Up\n" + sql)}}
		names, err := fs.Glob(released, "*.sql")
		for _, name := range names {
			data, _ := fs.ReadFile(released, name)
			files[name] = &fstest.MapFile{Data: data}
		}
		return files, err
	}
}

// AwaitItems returns once that many items wait for the next transaction.
func (b *Batch[T]) AwaitItems(count int) {
	for ; ; runtime.Gosched() {
		b.mutex.Lock()
		waiting := len(b.waiting)
		b.mutex.Unlock()
		if waiting >= count {
			return
		}
	}
}
