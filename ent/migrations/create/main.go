// Command create writes the next migration for both databases: whatever the entity schemas have
// that the existing migrations lack. Run it through `make migration NAME=…`.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"theke/ent/migrations"
	"theke/internal/database"
	"theke/internal/database/scratch"
)

func main() {
	if len(os.Args) != 2 || os.Getenv(scratch.PostgresVariable) == "" {
		log.Fatal("usage: make migration NAME=what_it_changes")
	}
	for _, kind := range scratch.Kinds {
		if err := create(context.Background(), kind, os.Args[1]); err != nil {
			log.Fatal(err)
		}
	}
}

func create(ctx context.Context, kind scratch.Kind, name string) error {
	options, discard, err := scratch.New(ctx, kind)
	if err != nil {
		return err
	}
	defer discard()
	db, err := database.Open(ctx, options)
	if err != nil {
		return err
	}
	defer db.Close()

	script, err := migrations.Missing(ctx, db.Dialect(), db.Writer())
	if err != nil {
		return err
	}
	folder := filepath.Join("ent", "migrations", migrations.Folder(db.Dialect()))
	existing, err := filepath.Glob(filepath.Join(folder, "*.sql"))
	if err != nil {
		return err
	}
	path := filepath.Join(folder, fmt.Sprintf("%04d_%s.sql", len(existing)+1, name))
	log.Print("writing ", path)
	return os.WriteFile(path, []byte("-- +goose Up\n"+script), 0o644)
}
