package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
)

// Rebuild replaces all data in one transaction, so a failure or a crash changes nothing. It drops the
// tables, makes them as they were at a migration, has load fill them, and applies the later migrations.
func (db *DB) Rebuild(ctx context.Context, version int64, load func(*Loader) error) error {
	all, err := readMigrations(db.Dialect())
	if err != nil {
		return err
	}
	count := 1 + slices.IndexFunc(all, func(m migration) bool { return m.version == version })
	if count == 0 {
		return fmt.Errorf("there is no migration %d", version)
	}

	connection, err := db.driver.writer.Conn(ctx)
	if err != nil {
		return err
	}
	defer connection.Close()
	if !db.IsPostgres() {
		if _, err := connection.ExecContext(ctx, "PRAGMA foreign_keys = off"); err != nil {
			return err
		}
		defer func() {
			// The log has grown to the size of the database, and would stay so.
			_, _ = connection.ExecContext(context.WithoutCancel(ctx), "PRAGMA foreign_keys = on; PRAGMA wal_checkpoint(TRUNCATE)")
		}()
	}
	tx, err := connection.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()

	loader := &Loader{Tx: tx, db: db, lastIDs: map[string]int64{}}
	for _, step := range []func(context.Context) error{
		func(ctx context.Context) error { return loader.drop(ctx, all) },
		func(ctx context.Context) error { return loader.create(ctx, all[:count]) },
		func(ctx context.Context) error {
			return loader.withoutReferences(ctx, func() error { return load(loader) })
		},
		func(ctx context.Context) error { return loader.apply(ctx, all[count:]) },
		loader.checkReferences,
	} {
		if err := step(ctx); err != nil {
			return err
		}
	}
	return tx.Commit()
}

func (l *Loader) exec(ctx context.Context, statements ...string) error {
	for _, statement := range statements {
		if _, err := l.Tx.ExecContext(ctx, statement); err != nil {
			return err
		}
	}
	return nil
}

// drop remembers the last ids, since browsers and partners may still know them.
func (l *Loader) drop(ctx context.Context, all []migration) error {
	tables, err := tablesIn(ctx, l.Tx, l.db.Dialect(), all)
	if err != nil {
		return err
	}
	for _, table := range tables {
		l.lastIDs[table.Name] = table.LastID
	}
	for _, object := range slices.Backward(objectsOf(all)) {
		statement := fmt.Sprintf("DROP %s IF EXISTS %s", object.kind, quoted(object.name))
		if l.db.IsPostgres() {
			statement += " CASCADE"
		}
		if err := l.exec(ctx, statement); err != nil {
			return fmt.Errorf("dropping %s: %w", object.name, err)
		}
	}
	return nil
}

// create leaves the tables without the rows that migrations put into them.
func (l *Loader) create(ctx context.Context, applied []migration) (err error) {
	if err := l.apply(ctx, applied); err != nil {
		return err
	}
	if l.Tables, err = tablesIn(ctx, l.Tx, l.db.Dialect(), applied); err != nil {
		return err
	}
	for _, table := range l.Tables {
		if err := l.exec(ctx, "DELETE FROM "+quoted(table.Name)); err != nil {
			return err
		}
	}
	return nil
}

// apply runs the files itself, because goose would commit after each. To SQL, its marks are comments.
func (l *Loader) apply(ctx context.Context, migrations []migration) error {
	for _, migration := range migrations {
		if err := l.exec(ctx, migration.sql); err != nil {
			return fmt.Errorf("migration %d: %w", migration.version, err)
		}
	}
	return nil
}

// withoutReferences lets tables be filled in any order. PostgreSQL checks the rows when it gets its
// foreign keys back, and SQLite has them off until checkReferences.
func (l *Loader) withoutReferences(ctx context.Context, fill func() error) error {
	if !l.db.IsPostgres() {
		return fill()
	}
	const foreignKeys = `SELECT t.relname, c.conname, pg_get_constraintdef(c.oid)
		FROM pg_constraint c JOIN pg_class t ON t.oid = c.conrelid JOIN pg_namespace n ON n.oid = t.relnamespace
		WHERE c.contype = 'f' AND n.nspname = current_schema()`
	var table, name, definition string
	var drops, additions []string
	err := eachRow(ctx, l.Tx, foreignKeys, []any{&table, &name, &definition}, func() error {
		if slices.ContainsFunc(l.Tables, func(t Table) bool { return t.Name == table }) {
			drops = append(drops, fmt.Sprintf("ALTER TABLE %s DROP CONSTRAINT %s", quoted(table), quoted(name)))
			additions = append(additions,
				fmt.Sprintf("ALTER TABLE %s ADD CONSTRAINT %s %s", quoted(table), quoted(name), definition))
		}
		return nil
	})
	if err == nil {
		err = l.exec(ctx, drops...)
	}
	if err == nil {
		err = fill()
	}
	if err != nil {
		return err
	}
	return l.exec(ctx, additions...)
}

func (l *Loader) checkReferences(ctx context.Context) error {
	if l.db.IsPostgres() {
		return nil
	}
	var table string
	err := l.Tx.QueryRowContext(ctx, `SELECT "table" FROM pragma_foreign_key_check`).Scan(&table)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	if err != nil {
		return err
	}
	return fmt.Errorf("%s refers to rows that do not exist", table)
}
