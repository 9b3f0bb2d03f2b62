// Package access builds the entities' policies. A policy lists who may read and who may write which
// rows. It narrows the SQL to those rows and denies everyone else.
package access

import (
	"context"
	"fmt"
	"slices"

	"entgo.io/ent"
	"entgo.io/ent/dialect/sql"

	"theke/domain/fault"
	"theke/domain/viewer"
)

// Policy is an ent.Policy. Its zero value admits only unrestricted code.
type Policy struct {
	Read  []Grant
	Write []Grant
}

// Grant gives a viewer some rows, or reports false when it is not meant for them.
type Grant func(viewer.Viewer) (Rows, bool)

// Rows is a part of a table. Its zero value is all of it.
type Rows struct {
	where func(*sql.Selector) *sql.Predicate
	// admits reports whether a row stays within the part after a write.
	admits func(ent.Mutation) bool
}

type narrowable interface {
	WhereP(...func(*sql.Selector))
}

// EvalQuery implements ent.Policy.
func (p Policy) EvalQuery(ctx context.Context, query ent.Query) error {
	granted, err := resolve(viewer.From(ctx), p.Read)
	if err != nil || len(granted) == 0 {
		return err
	}
	return narrow(query, granted)
}

// EvalMutation implements ent.Policy.
func (p Policy) EvalMutation(ctx context.Context, mutation ent.Mutation) error {
	granted, err := resolve(viewer.From(ctx), p.Write)
	if err != nil || len(granted) == 0 {
		return err
	}
	granted = slices.DeleteFunc(granted, func(rows Rows) bool { return !rows.admits(mutation) })
	if len(granted) == 0 {
		return fault.ErrForbidden
	}
	return narrow(mutation, granted)
}

// resolve returns the parts that a viewer is limited to, or none when there is no limit.
func resolve(v viewer.Viewer, grants []Grant) ([]Rows, error) {
	if v.IsUnrestricted() {
		return nil, nil
	}
	var granted []Rows
	for _, grant := range grants {
		rows, ok := grant(v)
		switch {
		case !ok:
		case rows.where == nil:
			return nil, nil
		default:
			granted = append(granted, rows)
		}
	}
	if len(granted) == 0 {
		return nil, v.Refusal()
	}
	return granted, nil
}

func narrow(statement any, granted []Rows) error {
	target, ok := statement.(narrowable)
	if !ok {
		return fmt.Errorf("access: cannot narrow %T", statement)
	}
	target.WhereP(func(s *sql.Selector) {
		predicates := make([]*sql.Predicate, len(granted))
		for i, rows := range granted {
			predicates[i] = rows.where(s)
		}
		s.Where(sql.Or(predicates...))
	})
	return nil
}
