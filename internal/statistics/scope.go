package statistics

import (
	"context"
	"slices"
	"time"

	"entgo.io/ent/dialect/sql"

	"theke/domain/civil"
	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/ent"
)

const defaultDays = 30

// Filter is what a caller asks about. Without dates it is the last 30 days, and without a branch all
// of the caller's own.
type Filter struct {
	From     *civil.Date
	To       *civil.Date
	BranchID *int
}

// Scope is a checked filter.
type Scope struct {
	Period

	// isWholeShop also takes in the visits to pages of no branch.
	isWholeShop bool
	branchIDs   []int
}

// Covers reports whether a branch is in the scope.
func (s Scope) Covers(branchID int) bool {
	return s.isWholeShop || slices.Contains(s.branchIDs, branchID)
}

// Scope checks a filter, and that the viewer may see the branch.
func (s *Service) Scope(ctx context.Context, filter Filter) (Scope, error) {
	v := viewer.From(ctx)
	if err := v.Require(viewer.Manager); err != nil {
		return Scope{}, err
	}
	if filter.BranchID != nil && !v.Reaches(*filter.BranchID) {
		return Scope{}, fault.ErrForbidden
	}
	snapshot, err := s.catalog.Snapshot(ctx)
	if err != nil {
		return Scope{}, err
	}

	scope, zone := Scope{isWholeShop: v.Has(viewer.Admin), branchIDs: v.BranchIDs}, snapshot.Zone()
	if filter.BranchID != nil {
		branch, err := s.db.Branch.Get(ctx, *filter.BranchID)
		if ent.IsNotFound(err) {
			err = fault.New(fault.NotFound, "Diese Filiale gibt es nicht.")
		}
		if err != nil {
			return Scope{}, err
		}
		scope, zone = Scope{branchIDs: []int{branch.ID}}, branch.Zone()
	}
	scope.Period = filter.period(s.clock.Now(), zone)
	return scope, scope.validate()
}

func (f Filter) period(now time.Time, zone *time.Location) Period {
	period := Period{To: civil.DateOf(now, zone)}
	switch {
	case f.To != nil:
		period.To = *f.To
	case f.From != nil:
		period.To = max(period.To, *f.From)
	}
	period.From = period.To.AddDays(1 - defaultDays)
	if f.From != nil {
		period.From = *f.From
	}
	return period
}

// narrow limits any table with a day and a branch to the scope.
func (s Scope) narrow(table *sql.Selector) {
	table.Where(sql.And(sql.GTE(table.C("day"), string(s.From)), sql.LTE(table.C("day"), string(s.To))))
	if !s.isWholeShop {
		sql.FieldIn("branch_id", s.branchIDs...)(table)
	}
}
