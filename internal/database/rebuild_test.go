package database_test

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"entgo.io/ent/dialect"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/domain/viewer"
	"theke/ent/migrations"
	"theke/internal/database"
	"theke/internal/database/scratch"
)

func TestBothSystemsNumberTheirMigrationsAlike(t *testing.T) {
	numbers := func(dialectName string) []string {
		files, err := migrations.For(dialectName)
		require.NoError(t, err)
		names, err := fs.Glob(files, "*.sql")
		require.NoError(t, err)
		for i, name := range names {
			names[i], _, _ = strings.Cut(name, "_")
		}
		return names
	}
	assert.Equal(t, numbers(dialect.SQLite), numbers(dialect.Postgres), "a backup names one number for both")
}

// dump is the rows of every table, as a backup would keep them.
type dump struct {
	migration int64
	rows      map[string][][]any
}

func dumpOf(t *testing.T, db *database.DB) dump {
	taken := dump{rows: map[string][][]any{}}
	require.NoError(t, db.Snapshot(t.Context(), func(snapshot *database.Snapshot) error {
		taken.migration = snapshot.Migration
		for _, table := range snapshot.Tables {
			taken.rows[table.Name] = nil
			require.NoError(t, snapshot.Rows(t.Context(), table.Name, table.ColumnNames(), func(values []any) error {
				taken.rows[table.Name] = append(taken.rows[table.Name], slices.Clone(values))
				return nil
			}))
		}
		return nil
	}))
	return taken
}

func (d dump) loadInto(t *testing.T, db *database.DB, outcome error) error {
	return db.Rebuild(t.Context(), d.migration, func(loader *database.Loader) error {
		for _, table := range loader.Tables {
			require.NoError(t, loader.Fill(t.Context(), table, func(yield func([]any, error) bool) {
				for _, values := range d.rows[table.Name] {
					require.True(t, yield(values, nil))
				}
			}))
		}
		return outcome
	})
}

var laterRelease = map[scratch.Kind]string{
	scratch.SQLite: `CREATE VIRTUAL TABLE tag_words USING fts5(name);
		CREATE TRIGGER index_tag AFTER INSERT ON tags BEGIN INSERT INTO derived_labels VALUES (new.label); END;`,
	scratch.Postgres: `CREATE FUNCTION index_tag() RETURNS trigger LANGUAGE plpgsql
			AS 'BEGIN INSERT INTO derived_labels VALUES (new.label); RETURN NULL; END';
		CREATE TRIGGER index_tag AFTER INSERT ON tags FOR EACH ROW EXECUTE FUNCTION index_tag();`,
}

func TestRebuildTakesRowsOfAnOlderRelease(t *testing.T) {
	for _, kind := range scratch.Kinds {
		t.Run(string(kind), func(t *testing.T) {
			options, ctx := empty(t, kind), viewer.Unrestricted(t.Context())
			db := open(t, options)
			require.NoError(t, db.Write(ctx, db.Tag.Create().SetName("Brot").Exec))
			older := dumpOf(t, db)
			require.NoError(t, db.Write(ctx, db.Tag.Create().SetName("Torte").Exec))

			listing := "SELECT count(*) FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
			if db.IsPostgres() {
				listing = "SELECT count(*) FROM pg_tables WHERE schemaname = current_schema()"
			}
			text := func(query string) (value string) {
				require.NoError(t, db.Scalar(ctx, &value, query))
				return value
			}
			var tables int
			require.NoError(t, db.Scalar(ctx, &tables, listing))
			assert.Len(t, older.rows, tables-1, "every table but goose's is found")

			database.AddMigration(t, "-- +goose StatementBegin"+`
				ALTER TABLE tags RENAME COLUMN name TO label;
				UPDATE tags SET label = upper(label);
				CREATE TABLE derived_labels (label text);
				`+laterRelease[kind]+"\n-- +goose StatementEnd")
			db = open(t, options)
			_, err := db.Writer().ExecContext(ctx, "CREATE TABLE notes AS SELECT 'an operator''s' AS note")
			require.NoError(t, err)
			newer := dumpOf(t, db)
			assert.Len(t, newer.rows, len(older.rows), "derived and foreign tables are left out")

			failure := errors.New("broken off")
			require.ErrorIs(t, older.loadInto(t, db, failure), failure)
			assert.Equal(t, newer, dumpOf(t, db))

			require.NoError(t, older.loadInto(t, db, nil))
			assert.Equal(t, "1 BROT", text("SELECT count(*) || ' ' || max(label) FROM tags"))
			assert.Equal(t, "an operator's", text("SELECT note FROM notes"))

			require.NoError(t, newer.loadInto(t, db, nil))
			assert.Equal(t, "2 TORTE", text("SELECT count(*) || ' ' || max(label) FROM derived_labels"))
		})
	}
}
