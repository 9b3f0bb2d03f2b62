package backup

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"slices"

	"theke/domain/fault"
	"theke/ent/analyticsevent"
	"theke/ent/catalogversion"
	"theke/ent/logentry"
	"theke/ent/loginattempt"
	"theke/ent/settings"
	"theke/ent/token"
	"theke/internal/database"
	"theke/internal/jobs"
)

// ErrNotEmpty refuses to restore over a shop.
var ErrNotEmpty = fault.New(fault.Conflict,
	"Die Datenbank enthält schon einen Shop. Mit --replace wird er durch die Sicherung ersetzt.")

// incidentalTables have rows as soon as a server has run, even if nobody set it up.
var incidentalTables = []string{
	settings.Table, catalogversion.Table, token.Table, loginattempt.Table, logentry.Table, analyticsevent.Table,
}

// Restore makes the shop what it was in an archive. No server may be running.
//
// Files come first and the rows in one transaction, so being killed leaves the old shop and at most
// some spare files.
func (s *Service) Restore(ctx context.Context, archive *Archive, mayReplace bool) error {
	var oldKeys []string
	err := s.db.Snapshot(ctx, func(snapshot *database.Snapshot) (err error) {
		if !mayReplace {
			return checkEmpty(ctx, snapshot)
		}
		oldKeys, err = fileKeys(ctx, snapshot)
		return err
	})
	if err != nil {
		return err
	}

	added, err := s.putFiles(ctx, archive)
	if err == nil {
		err = s.db.Rebuild(ctx, archive.Migration, func(loader *database.Loader) error {
			return s.load(ctx, archive, loader)
		})
	}
	spare := added
	if err == nil {
		kept := slices.Sorted(slices.Values(slices.Concat(archive.Files, archive.LostFiles)))
		spare = slices.DeleteFunc(oldKeys, func(key string) bool {
			_, isKept := slices.BinarySearch(kept, key)
			return isKept
		})
	}
	for _, key := range spare {
		s.files.Discard(ctx, key)
	}
	return err
}

// IsEmpty reports whether nobody has set up a shop in the database.
func (s *Service) IsEmpty(ctx context.Context) (bool, error) {
	err := s.db.Snapshot(ctx, func(snapshot *database.Snapshot) error { return checkEmpty(ctx, snapshot) })
	if errors.Is(err, ErrNotEmpty) {
		return false, nil
	}
	return err == nil, err
}

func checkEmpty(ctx context.Context, snapshot *database.Snapshot) error {
	for _, table := range snapshot.Tables {
		hasRows, err := snapshot.HasRows(ctx, table.Name)
		if err != nil {
			return err
		}
		if hasRows && !slices.Contains(incidentalTables, table.Name) {
			return ErrNotEmpty
		}
	}
	return nil
}

// putFiles returns the keys that the storage did not have, also when it fails. A key always stands
// for the same bytes, so overwriting a file can only mend it.
func (s *Service) putFiles(ctx context.Context, archive *Archive) (added []string, err error) {
	for _, key := range archive.Files {
		if err := ctx.Err(); err != nil {
			return added, err
		}
		existing, err := s.files.Open(ctx, key)
		if err == nil {
			_ = existing.Close()
		}
		isNew := errors.Is(err, fs.ErrNotExist)
		if err := s.putFile(ctx, archive, key); err != nil {
			return added, fmt.Errorf("storing the file %s: %w", key, err)
		}
		if isNew {
			added = append(added, key)
		}
	}
	return added, nil
}

func (s *Service) putFile(ctx context.Context, archive *Archive, key string) error {
	entry, err := archive.zip.Open(fileEntry(key))
	if err != nil {
		return err
	}
	defer entry.Close()
	return s.files.Put(ctx, key, entry)
}

func (s *Service) load(ctx context.Context, archive *Archive, loader *database.Loader) error {
	if len(archive.Tables) != len(loader.Tables) {
		return fmt.Errorf("the archive has %d tables, and its migration %d", len(archive.Tables), len(loader.Tables))
	}
	for _, stored := range archive.Tables {
		table, err := stored.matchedTo(loader.Tables)
		if err == nil {
			err = loader.Fill(ctx, table, archive.rows(table))
		}
		if err != nil {
			return fmt.Errorf("restoring %s: %w", stored.Name, err)
		}
	}
	if err := s.jobs.Import(ctx, loader.Tx, lines[jobs.Stored](archive, jobsEntry)); err != nil {
		return fmt.Errorf("restoring the jobs: %w", err)
	}
	return nil
}

// matchedTo gives the archive's columns, in their order, the types that they have in the database.
func (t ManifestTable) matchedTo(tables []database.Table) (database.Table, error) {
	matched := database.Table{Name: t.Name, LastID: t.LastID}
	i := slices.IndexFunc(tables, func(table database.Table) bool { return table.Name == t.Name })
	if i < 0 {
		return matched, errors.New("there is no such table")
	}
	for _, name := range t.Columns {
		column, exists := tables[i].Column(name)
		if !exists {
			return matched, fmt.Errorf("there is no column %s", name)
		}
		matched.Columns = append(matched.Columns, column)
	}
	return matched, nil
}

func (a *Archive) rows(table database.Table) iter.Seq2[[]any, error] {
	return func(yield func([]any, error) bool) {
		for values, err := range lines[[]any](a, tableEntry(table.Name)) {
			if err == nil {
				err = decodeRow(table, values)
			}
			if !yield(values, err) {
				return
			}
		}
	}
}

func decodeRow(table database.Table, values []any) (err error) {
	if len(values) != len(table.Columns) {
		return fmt.Errorf("a row has %d values for %d columns", len(values), len(table.Columns))
	}
	for i, column := range table.Columns {
		if values[i], err = decodeValue(column, values[i]); err != nil {
			return fmt.Errorf("%s: %w", column.Name, err)
		}
	}
	return nil
}
