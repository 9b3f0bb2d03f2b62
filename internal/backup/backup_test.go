package backup_test

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/upload"
	"theke/internal/app"
	"theke/internal/backup"
	"theke/internal/database/scratch"
	"theke/internal/demo"
	"theke/internal/jobs"
	"theke/internal/media"
	"theke/internal/media/storage"
)

// watchedFolder lets a test act at the moment when a file is about to be read or written.
type watchedFolder struct {
	storage.Folder

	beforeOpen func()
	beforePut  func() error
}

func (w *watchedFolder) Open(ctx context.Context, key string) (io.ReadSeekCloser, error) {
	w.beforeOpen()
	return w.Folder.Open(ctx, key)
}

func (w *watchedFolder) Put(ctx context.Context, key string, content io.Reader) error {
	if err := w.beforePut(); err != nil {
		return err
	}
	return w.Folder.Put(ctx, key, content)
}

type shop struct {
	*app.App

	t      *testing.T
	ctx    context.Context
	folder *watchedFolder
}

type reminder struct {
	Number int `json:"number"`
}

func (reminder) Kind() string  { return "reminder" }
func (reminder) Label() string { return "Erinnerung" }

func newShop(t *testing.T, kind scratch.Kind) shop {
	if !kind.Available() {
		t.Skip("no PostgreSQL server; run through scripts/with-postgres")
	}
	options, discard, err := scratch.New(t.Context(), kind)
	require.NoError(t, err)
	t.Cleanup(discard)
	folder := &watchedFolder{Folder: storage.Folder(t.TempDir()), beforeOpen: func() {}, beforePut: func() error { return nil }}
	a, err := app.Open(t.Context(), app.Config{Database: options, Media: folder})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, a.Close()) })
	jobs.Register(a.Jobs, jobs.Policy{}, func(context.Context, reminder) error { return nil })
	return shop{App: a, t: t, ctx: viewer.Unrestricted(t.Context()), folder: folder}
}

func (s shop) backUp() string {
	path := filepath.Join(s.t.TempDir(), "shop.zip")
	_, err := s.Backups.Write(s.ctx, path)
	require.NoError(s.t, err)
	return path
}

func (s shop) restore(path string, mayReplace bool) error {
	archive, err := backup.Open(path)
	require.NoError(s.t, err)
	defer archive.Close()
	return s.Backups.Restore(s.ctx, archive, mayReplace)
}

func (s shop) upload(text string) *ent.Upload {
	added, err := s.Media.AddUpload(s.ctx, media.Incoming{Data: []byte(text), Name: text + ".txt"}, upload.OriginLibrary)
	require.NoError(s.t, err)
	return added
}

// files is the contents of all originals, sorted.
func (s shop) files() (contents []string) {
	paths, err := filepath.Glob(filepath.Join(string(s.folder.Folder), "originals", "*"))
	require.NoError(s.t, err)
	for _, path := range paths {
		content, err := os.ReadFile(path)
		require.NoError(s.t, err)
		contents = append(contents, string(content))
	}
	slices.Sort(contents)
	return contents
}

// contentsOf reads an archive without what the databases are free to change: the order of rows,
// columns and JSON keys, and fractions of a millisecond.
func contentsOf(t *testing.T, path string) map[string][]string {
	archive, err := backup.Open(path)
	require.NoError(t, err)
	defer archive.Close()
	entries, err := zip.OpenReader(path)
	require.NoError(t, err)
	defer entries.Close()

	contents := map[string][]string{"files": slices.Sorted(slices.Values(archive.Files))}
	read := func(name string, columns []string) {
		text, err := fs.ReadFile(entries, name)
		require.NoError(t, err)
		for line := range bytes.Lines(text) {
			var row any
			require.NoError(t, json.Unmarshal(line, &row))
			named, _ := row.(map[string]any)
			if columns != nil {
				named = map[string]any{}
				for i, column := range columns {
					named[column] = row.([]any)[i]
				}
			}
			for column, value := range named {
				named[column] = normalised(value)
			}
			encoded, err := json.Marshal(named)
			require.NoError(t, err)
			contents[name] = append(contents[name], string(encoded))
		}
		slices.Sort(contents[name])
	}
	read("jobs.jsonl", nil)
	for _, table := range archive.Tables {
		read("tables/"+table.Name+".jsonl", table.Columns)
	}
	return contents
}

func normalised(value any) any {
	text, _ := value.(string)
	if instant, err := time.Parse(time.RFC3339Nano, text); err == nil {
		return instant.Truncate(time.Millisecond).UTC()
	}
	var nested any
	if strings.ContainsAny(text, "{[") && json.Unmarshal([]byte(text), &nested) == nil {
		return nested
	}
	return value
}

func TestAShopMovesToPostgresAndBack(t *testing.T) {
	t.Parallel()
	original := newShop(t, scratch.SQLite)
	require.NoError(t, demo.Fill(original.ctx, original.App))
	require.NoError(t, original.Jobs.Enqueue(original.ctx, reminder{Number: 1}, jobs.Unique, jobs.After(time.Hour)))
	deleted := original.upload("gelöscht")
	require.NoError(t, original.DB.Write(original.ctx, original.DB.Upload.DeleteOne(deleted).Exec))
	path := original.backUp()
	expected := contentsOf(t, path)
	require.NotEmpty(t, expected["tables/orders.jsonl"])
	require.NotEmpty(t, expected["jobs.jsonl"])

	for _, kind := range []scratch.Kind{scratch.Postgres, scratch.SQLite} {
		t.Run(string(kind), func(t *testing.T) {
			moved := newShop(t, kind)
			require.NoError(t, moved.restore(path, false))
			require.NoError(t, moved.Jobs.Enqueue(moved.ctx, reminder{Number: 1}, jobs.Unique), "is dropped as a repeat")

			path = filepath.Join(filepath.Dir(path), string(kind)+".zip")
			_, err := moved.Backups.Write(moved.ctx, path)
			require.NoError(t, err)
			found := contentsOf(t, path)
			assert.Len(t, found, len(expected))
			for name, rows := range expected {
				require.Len(t, found[name], len(rows), name)
				for i, row := range rows {
					require.Equal(t, row, found[name][i], name)
				}
			}
			assert.True(t, slices.Equal(original.files(), moved.files()), "the files are the same")
			assert.Equal(t, deleted.ID+1, moved.upload("neu").ID, "no id is handed out twice")
		})
	}
}

func TestWhatOnlySQLiteStoresDoesNotStopAMove(t *testing.T) {
	t.Parallel()
	original, moved := newShop(t, scratch.SQLite), newShop(t, scratch.Postgres)
	_, err := original.DB.Writer().ExecContext(original.ctx,
		"UPDATE settings SET shop_name = $1, allowed_origins = $2", "a\x00b", `["a\u0000b", "a\\u0000b"]`)
	require.NoError(t, err)
	require.NoError(t, moved.restore(original.backUp(), false))

	settings := moved.DB.Settings.Query().OnlyX(moved.ctx)
	assert.Equal(t, "a\uFFFDb", settings.ShopName)
	assert.Equal(t, []string{"a\uFFFDb", `a\u0000b`}, settings.AllowedOrigins)
}

func TestWritingAndRestoring(t *testing.T) {
	t.Parallel()
	for _, kind := range scratch.Kinds {
		t.Run(string(kind), func(t *testing.T) {
			t.Parallel()
			s := newShop(t, kind)
			s.upload("bleibt")
			names := func() []string { return s.DB.Upload.Query().Order(upload.ByName()).Select("name").StringsX(s.ctx) }

			t.Log("files that go while the backup is reading are replaced by those that came")
			going, successors := s.upload("eins"), []string{"zwei", "drei", "vier", "fünf"}
			s.folder.beforeOpen = func() {
				if len(successors) > 0 {
					require.NoError(t, s.DB.Write(s.ctx, s.DB.Upload.DeleteOne(going).Exec))
					going, successors = s.upload(successors[0]), successors[1:]
				}
			}
			path := s.backUp()
			s.folder.beforeOpen = func() {}
			info, err := os.Stat(path)
			require.NoError(t, err)
			assert.Equal(t, fs.FileMode(0o600), info.Mode())

			t.Log("a shop is replaced only when that is asked for")
			require.NoError(t, s.DB.Write(s.ctx, func(ctx context.Context) error {
				_, err := s.DB.Upload.Delete().Exec(ctx)
				return err
			}))
			later := s.upload("später")
			require.ErrorIs(t, s.restore(path, false), backup.ErrNotEmpty)

			t.Log("a restore that fails leaves the shop as it was")
			full, puts := errors.New("the disk is full"), 0
			s.folder.beforePut = func() error {
				if puts++; puts == 2 {
					return full
				}
				return nil
			}
			require.ErrorIs(t, s.restore(path, true), full)
			assert.Equal(t, []string{"später.txt"}, names())
			assert.Equal(t, []string{"später"}, s.files())

			require.NoError(t, s.restore(path, true))
			assert.Equal(t, []string{"bleibt.txt", "fünf.txt"}, names())
			assert.Equal(t, []string{"bleibt", "fünf"}, s.files())
			lost := s.upload("verloren")
			assert.Greater(t, lost.ID, later.ID)

			t.Log("a file that is lost is named, and stops no backup")
			require.NoError(t, s.folder.Remove(s.ctx, "originals/"+lost.StorageKey))
			manifest, err := s.Backups.Write(s.ctx, path)
			require.NoError(t, err)
			assert.Equal(t, []string{lost.StorageKey}, manifest.LostFiles)
			assert.Len(t, manifest.Files, 2)

			t.Log("a backup that is broken off leaves the earlier one, and nothing else")
			earlier, err := os.ReadFile(path)
			require.NoError(t, err)
			interrupted, interrupt := context.WithCancel(s.ctx)
			s.folder.beforeOpen = interrupt
			_, err = s.Backups.Write(interrupted, path)
			require.ErrorIs(t, err, context.Canceled)
			remaining, err := os.ReadFile(path)
			require.NoError(t, err)
			assert.Equal(t, earlier, remaining)
			entries, err := os.ReadDir(filepath.Dir(path))
			require.NoError(t, err)
			assert.Len(t, entries, 1)
		})
	}
}

func TestOnlyAnIntactArchiveOpens(t *testing.T) {
	t.Parallel()
	s := newShop(t, scratch.SQLite)
	s.upload("Speisekarte")
	path := s.backUp()
	intact, err := os.ReadFile(path)
	require.NoError(t, err)
	opening := func(content []byte) error {
		require.NoError(t, os.WriteFile(path, content, 0o600))
		archive, err := backup.Open(path)
		if err == nil {
			err = archive.Close()
		}
		return err
	}

	require.NoError(t, opening(intact))
	for offset := len(intact) - 1; offset >= 0; offset -= 97 {
		changed := slices.Clone(intact)
		changed[offset] ^= 1
		require.ErrorContains(t, opening(changed), "beschädigt", "a changed byte at %d", offset)
		require.ErrorContains(t, opening(intact[:offset]), "beschädigt", "cut off at %d", offset)
	}
	require.ErrorContains(t, opening(nil), "beschädigt")
	require.ErrorContains(t, opening(append(intact, '\n')), "beschädigt")

	for _, manifest := range []string{
		`{"format": 2, "release": "9.0.0", "tables": "elsewhere"}`, `{"format": 1, "release": "9.0.0", "migration": 9999}`,
	} {
		var newer bytes.Buffer
		entries := zip.NewWriter(&newer)
		entry, err := entries.Create("theke.json")
		require.NoError(t, err)
		_, err = io.WriteString(entry, manifest)
		require.NoError(t, errors.Join(err, entries.Close()))
		assert.ErrorContains(t, opening(newer.Bytes()), "neueren Theke (9.0.0)")
	}

	photos := filepath.Join(t.TempDir(), "photos.zip")
	require.NoError(t, os.WriteFile(photos, []byte("PK\x03\x04"+strings.Repeat("photo", 100)), 0o600))
	for _, other := range []string{filepath.Join(s.Config.Database.DataDir, "theke.db"), t.TempDir(), photos} {
		_, err = s.Backups.Write(s.ctx, other)
		assert.ErrorContains(t, err, "keine Sicherung")
	}
}
