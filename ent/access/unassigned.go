package access

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/sql"

	"theke/domain/viewer"
)

// Unassigned grants these roles, for reading, the rows that leave a reference empty.
func Unassigned(column string, roles ...viewer.Role) Grant {
	rows := Rows{
		where:  func(s *sql.Selector) *sql.Predicate { return sql.IsNull(s.C(column)) },
		admits: func(ent.Mutation) bool { return false },
	}
	return func(v viewer.Viewer) (Rows, bool) { return rows, v.Has(roles...) }
}
