// Package tables creates a branch's tables in bulk, and makes the addresses in their QR codes.
package tables

import (
	"context"
	"net/url"
	"slices"
	"strconv"

	"theke/domain/fault"
	"theke/ent"
	"theke/ent/diningtable"
	"theke/internal/database"
)

const (
	maxAtOnce = 200
	maxNumber = 9999
)

// Range is numbered tables, such as "Garten 1" to "Garten 12".
type Range struct {
	BranchID int
	Prefix   string
	From, To int
}

func (r Range) validate() error {
	var failures fault.List
	failures.Add("from", fault.Between(0, maxNumber)(r.From))
	switch {
	case r.To < r.From:
		failures.Add("to", fault.Invalidf("Die letzte Nummer darf nicht kleiner als die erste sein."))
	case r.To-r.From >= maxAtOnce:
		failures.Add("to", fault.Invalidf("Es können höchstens %d Tische auf einmal angelegt werden.", maxAtOnce))
	}
	return failures.Err()
}

// CreateRange creates those tables of a range that the branch does not have yet: all, or none.
func CreateRange(ctx context.Context, db *database.DB, r Range) ([]*ent.DiningTable, error) {
	if err := r.validate(); err != nil {
		return nil, err
	}
	var created []*ent.DiningTable
	err := db.Write(ctx, func(ctx context.Context) error {
		existing, err := db.DiningTable.Query().Where(diningtable.BranchID(r.BranchID)).
			Select(diningtable.FieldIdentifier).Strings(ctx)
		if err != nil {
			return err
		}
		for number := r.From; number <= r.To; number++ {
			identifier := r.Prefix + strconv.Itoa(number)
			if slices.Contains(existing, identifier) {
				continue
			}
			table, err := db.DiningTable.Create().SetBranchID(r.BranchID).SetIdentifier(identifier).Save(ctx)
			if err != nil {
				return err
			}
			created = append(created, table)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return created, nil
}

// Link is the address in a table's QR code. It holds the number and no id, so a printed code
// outlives a table that is deleted and created again.
func Link(baseURL, branch, table string) string {
	return baseURL + "/store/" + url.PathEscape(branch) + "?" + url.Values{"table": {table}}.Encode()
}
