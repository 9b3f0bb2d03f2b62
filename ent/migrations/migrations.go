// Package migrations holds the versioned SQL for both databases. `make migration NAME=…` writes the
// next pair. A released file is never edited, and there are no down migrations.
package migrations

import (
	"bytes"
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"

	"ariga.io/atlas/sql/migrate"
	"entgo.io/ent/dialect"
	entsql "entgo.io/ent/dialect/sql"
	"entgo.io/ent/dialect/sql/schema"

	entmigrate "theke/ent/migrate"
)

//go:embed sqlite postgres
var files embed.FS

// Folder names the folder of an ent dialect's migrations.
func Folder(dialectName string) string {
	if dialectName == dialect.Postgres {
		return "postgres"
	}
	return "sqlite"
}

// For returns the migrations of an ent dialect.
func For(dialectName string) (fs.FS, error) { return fs.Sub(files, Folder(dialectName)) }

// Missing returns the SQL that would make a database match the entity schemas, without running it.
func Missing(ctx context.Context, dialectName string, db *sql.DB) (string, error) {
	var script bytes.Buffer
	record := func(schema.Applier) schema.Applier {
		return schema.ApplyFunc(func(_ context.Context, _ dialect.ExecQuerier, plan *migrate.Plan) error {
			for _, change := range plan.Changes {
				fmt.Fprintf(&script, "%s;\n", change.Cmd)
			}
			return nil
		})
	}
	err := entmigrate.NewSchema(entsql.OpenDB(dialectName, db)).Create(ctx,
		schema.WithApplyHook(record), schema.WithDropColumn(true), schema.WithDropIndex(true), schema.WithIndent("  "))
	return script.String(), err
}
