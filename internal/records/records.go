// Package records holds what happens whenever an entity is written, through whichever API or
// command: timestamps and revisions, rules that span columns, the change log, and German errors.
package records

import (
	"context"
	"slices"
	"time"

	"theke/ent"
	"theke/internal/clock"
	"theke/internal/database"
)

// Install adds the hooks to the database's client. It calls storefrontChanged inside every
// transaction that writes something the storefront shows.
func Install(db *database.DB, clock clock.Clock, storefrontChanged func(context.Context) error) {
	db.Use(explainErrors, stamp(clock), track(db, storefrontChanged))

	r := rules{db: db}
	db.Block.Use(prepared(prepareBlock), checked(r.checkBlock))
	db.Branch.Use(checked(r.checkBranch), guarded(r.releaseBranch), guarded(r.dropBranchPrices))
	db.Category.Use(checked(checkCategory), guarded(r.releaseCategory))
	db.Division.Use(prepared(prepareDivision))
	db.Image.Use(guarded(r.releaseImage))
	db.Menu.Use(checked(r.checkMenu))
	db.Navigation.Use(checked(checkNavigation))
	db.Product.Use(checked(r.checkProduct), guarded(r.releaseProduct))
	db.Settings.Use(prepared(prepareLegalTexts), prepared(prepareOrigins), checked(checkSettings))
	db.Site.Use(prepared(prepareSite), checked(checkSite))
	db.Upload.Use(trackLibrary(storefrontChanged))
	db.User.Use(prepared(prepareUser), checked(checkUser), guarded(r.releaseUser), r.keepAnAdministrator)
	r.installCoupons()
	r.installSignage()
	r.installWorkingTime()
}

// rules are the checks that need to look at other records.
type rules struct{ db *database.DB }

// bookkeeping lists columns that the server keeps up by itself. Writing them is no revision, and
// is not logged.
var bookkeeping = []string{
	"created_at", "updated_at", "revision", "search",
	"failed_logins", "last_login_at", "last_used_at", "last_seen_at", "last_error", "missed_alert_at", "visitor_salt",
	"push_subscription", "vapid_public_key", "vapid_private_key", "failing_since", "is_paper_low",
	"erasure_requested_at",
}

// changes lists the columns and relations that a mutation changes.
func changes(m ent.Mutation) []string {
	changed := slices.Concat(m.Fields(), m.AddedFields(), m.ClearedFields())
	for _, edge := range slices.Concat(m.AddedEdges(), m.RemovedEdges()) {
		if !slices.Contains(changed, edge+"_id") {
			changed = append(changed, edge)
		}
	}
	slices.Sort(changed)
	return slices.DeleteFunc(slices.Compact(changed), func(name string) bool {
		return slices.Contains(bookkeeping, name)
	})
}

func stamp(clock clock.Clock) ent.Hook {
	type created interface {
		CreatedAt() (time.Time, bool)
		SetCreatedAt(time.Time)
	}
	type revised interface {
		UpdatedAt() (time.Time, bool)
		SetUpdatedAt(time.Time)
		AddRevision(int)
	}
	return around(func(ctx context.Context, m ent.Mutation, next ent.Mutator) (ent.Value, error) {
		isNew := m.Op().Is(ent.OpCreate)
		if record, ok := m.(created); ok && isNew {
			if _, isSet := record.CreatedAt(); !isSet {
				record.SetCreatedAt(clock.Now())
			}
		}
		if record, ok := m.(revised); ok && (isNew || len(changes(m)) > 0) {
			if _, isSet := record.UpdatedAt(); !isSet {
				record.SetUpdatedAt(clock.Now())
			}
			if !isNew {
				record.AddRevision(1)
			}
		}
		return next.Mutate(ctx, m)
	})
}
