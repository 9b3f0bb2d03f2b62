package records

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"reflect"

	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/logentry"
	"theke/ent/site"
	"theke/ent/upload"
	"theke/internal/database"
)

type unloggedKey struct{}

// Unlogged keeps writes out of the change log: those that write one summary instead, such as an
// import, and those whose names are personal data, such as a customer's upload.
func Unlogged(ctx context.Context) context.Context {
	return context.WithValue(ctx, unloggedKey{}, true)
}

// Log adds an entry to the log in the viewer's name. The entry needs its type and message.
func Log(ctx context.Context, db *database.DB, entry *ent.LogEntryCreate) error {
	if who := viewer.From(ctx); who.IsStaff() {
		entry.SetActor(who.Name).SetUserID(who.UserID)
	}
	return db.Write(viewer.Unrestricted(ctx), entry.Exec)
}

// track logs which fields of a record changed, never their values, so that no secret gets there.
func track(db *database.DB, storefrontChanged func(context.Context) error) ent.Hook {
	return around(func(ctx context.Context, m ent.Mutation, next ent.Mutator) (ent.Value, error) {
		kind, isTracked := kinds[m.Type()]
		changed := changes(m)
		if !isTracked || (m.Op().Is(ent.OpUpdate|ent.OpUpdateOne) && isQuiet(changed)) {
			return next.Mutate(ctx, m)
		}
		if kind.storefront {
			if err := storefrontChanged(ctx); err != nil {
				return nil, err
			}
		}
		if ctx.Value(unloggedKey{}) != nil || m.Op().Is(ent.OpUpdate|ent.OpDelete) {
			return next.Mutate(ctx, m)
		}
		return mutateLogged(ctx, db, kind, m, next)
	})
}

// trackLibrary reports changes to the files that pages can offer. Customers' uploads must not
// count, or each of them would rebuild the catalogue.
func trackLibrary(storefrontChanged func(context.Context) error) ent.Hook {
	return around(func(ctx context.Context, m ent.Mutation, next ent.Mutator) (ent.Value, error) {
		origin, isNew := m.(*ent.UploadMutation).Origin()
		if origin == upload.OriginLibrary || (!isNew && viewer.From(ctx).IsStaff()) {
			if err := storefrontChanged(ctx); err != nil {
				return nil, err
			}
		}
		return next.Mutate(ctx, m)
	})
}

// isQuiet reports an update that changes nothing, or only a page's draft. Drafts are saved as their
// editor types, and nobody else sees them.
func isQuiet(changed []string) bool {
	return len(changed) == 0 || (len(changed) == 1 && changed[0] == site.FieldDraft)
}

func mutateLogged(ctx context.Context, db *database.DB, kind kind, m ent.Mutation, next ent.Mutator) (ent.Value, error) {
	var title string
	loadTitle := func(id int) error {
		err := db.Scalar(ctx, &title, kind.title, id)
		if errors.Is(err, sql.ErrNoRows) {
			return nil
		}
		return err
	}

	id := idOf(m)
	if m.Op().Is(ent.OpDeleteOne) {
		if err := loadTitle(id); err != nil {
			return nil, err
		}
	}
	saved, err := next.Mutate(ctx, m)
	if err != nil {
		return nil, err
	}

	entry, verb := db.LogEntry.Create().SetType(logentry.TypeDeleted), "gelöscht"
	switch {
	case m.Op().Is(ent.OpCreate):
		id = int(reflect.ValueOf(saved).Elem().FieldByName("ID").Int())
		entry, verb = entry.SetType(logentry.TypeCreated), "erstellt"
	case m.Op().Is(ent.OpUpdateOne):
		entry, verb = entry.SetType(logentry.TypeUpdated).SetChangedFields(apiNames(changes(m))), "geändert"
	}
	if err := loadTitle(id); err != nil {
		return nil, err
	}
	entry.SetEntity(kind.apiType).SetEntityID(id).SetMessage(fmt.Sprintf("%s „%s“ %s", kind.label, title, verb))
	return saved, Log(ctx, db, entry)
}

func apiNames(columns []string) []string {
	names := make([]string, len(columns))
	for i, column := range columns {
		names[i] = apiName(column)
	}
	return names
}
