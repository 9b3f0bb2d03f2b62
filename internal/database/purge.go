package database

import (
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"time"
)

const (
	pagesPerStep = 256
	// From this many pages on, the page number that opens an overflow page could pass for a b-tree's type.
	maxScrubbedPages = 1 << 25
	// A checkpoint holds up the writer while it waits for readers, so it waits only briefly.
	checkpointPatience = 100 * time.Millisecond
	maxCheckpointPause = 30 * time.Second
)

// Purge removes what was deleted or overwritten from SQLite's files. PostgreSQL sees to its own.
//
// The writer's secure_delete zeroes a row where it was last. That leaves the log, and the copies that
// stay behind in a page's unused middle when rows move to a neighbour. VACUUM would remove those too,
// but hold the writer for as long as it takes to copy the whole database.
func (db *DB) Purge(ctx context.Context) error {
	if db.IsPostgres() {
		return nil
	}
	var pages, autoVacuum int
	if err := db.Scalar(ctx, &pages, "SELECT * FROM pragma_page_count"); err != nil {
		return err
	}
	if err := db.Scalar(ctx, &autoVacuum, "SELECT * FROM pragma_auto_vacuum"); err != nil {
		return err
	}
	// Auto-vacuum, which Theke never turns on, adds pages that look like a b-tree's.
	if autoVacuum == 0 && pages < maxScrubbedPages {
		// The first page holds only the schema.
		for first := 2; first <= pages; first += pagesPerStep {
			if err := db.scrub(ctx, first, min(first+pagesPerStep-1, pages)); err != nil {
				return fmt.Errorf("scrubbing the database file: %w", err)
			}
		}
	}
	return db.emptyLog(ctx)
}

// scrub looks for leftovers as a reader, and takes the writer only for the pages that have some.
func (db *DB) scrub(ctx context.Context, first, last int) error {
	soiled, err := db.soiledPages(ctx, first, last)
	if err != nil || len(soiled) == 0 {
		return err
	}
	return db.Write(ctx, func(ctx context.Context) error {
		for _, number := range soiled {
			var page []byte
			if err := Tx(ctx).QueryRowContext(ctx, readPage, number).Scan(&page); err != nil {
				return err
			}
			clear(unusedMiddle(page))
			_, err := Tx(ctx).ExecContext(ctx, "UPDATE sqlite_dbpage SET data = $1 WHERE pgno = $2", page, number)
			if err != nil {
				return err
			}
		}
		return nil
	})
}

const readPage = "SELECT data FROM sqlite_dbpage WHERE pgno = $1"

func (db *DB) soiledPages(ctx context.Context, first, last int) (numbers []int, err error) {
	rows, err := db.driver.readers.QueryContext(ctx, `
		WITH RECURSIVE wanted(number) AS (SELECT $1 UNION ALL SELECT number + 1 FROM wanted WHERE number < $2)
		SELECT pgno, data FROM wanted CROSS JOIN sqlite_dbpage ON pgno = number`, first, last)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var number int
		var page sql.RawBytes
		if err := rows.Scan(&number, &page); err != nil {
			return nil, err
		}
		if slices.ContainsFunc(unusedMiddle(page), func(b byte) bool { return b != 0 }) {
			numbers = append(numbers, number)
		}
	}
	return numbers, rows.Err()
}

// unusedMiddle is the space between a b-tree page's cell pointers and its cells, and nil for any other
// page. See https://sqlite.org/fileformat.html#b_tree_pages.
func unusedMiddle(page []byte) []byte {
	const interiorIndex, interiorTable, leafIndex, leafTable = 2, 5, 10, 13
	var headerSize int
	switch page[0] {
	case interiorIndex, interiorTable:
		headerSize = 12
	case leafIndex, leafTable:
		headerSize = 8
	default:
		return nil
	}
	cells, contentStart := int(binary.BigEndian.Uint16(page[3:])), int(binary.BigEndian.Uint16(page[5:]))
	pointersEnd := headerSize + 2*cells
	if pointersEnd > contentStart || contentStart > len(page) {
		return nil
	}
	return page[pointersEnd:contentStart]
}

// emptyLog waits for a moment when no reader, such as a backup, needs the write-ahead log.
func (db *DB) emptyLog(ctx context.Context) error {
	for pause := checkpointPatience; ; pause = min(2*pause, maxCheckpointPause) {
		if isBusy, err := db.checkpoint(context.WithoutCancel(ctx)); err != nil || !isBusy {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pause):
		}
	}
}

func (db *DB) checkpoint(ctx context.Context) (isBusy bool, err error) {
	writer, err := db.driver.writer.Conn(ctx)
	if err != nil {
		return false, err
	}
	defer writer.Close()
	var usual, frames, copied int64
	if err := writer.QueryRowContext(ctx, "PRAGMA busy_timeout").Scan(&usual); err != nil {
		return false, err
	}
	setTimeout := func(milliseconds int64) error {
		_, err := writer.ExecContext(ctx, fmt.Sprint("PRAGMA busy_timeout = ", milliseconds))
		return err
	}
	if err := setTimeout(checkpointPatience.Milliseconds()); err != nil {
		return false, err
	}
	err = writer.QueryRowContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)").Scan(&isBusy, &frames, &copied)
	return isBusy, errors.Join(err, setTimeout(usual))
}
