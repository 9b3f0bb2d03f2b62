package access

import (
	"fmt"
	"slices"

	"entgo.io/ent"
	"entgo.io/ent/dialect/sql"

	"theke/domain/viewer"
)

// To lists grants.
func To(grants ...Grant) []Grant { return grants }

// Staff grants every row to anyone who is signed in.
func Staff(v viewer.Viewer) (Rows, bool) { return Rows{}, v.IsStaff() }

// Admins grants every row to administrators.
func Admins(v viewer.Viewer) (Rows, bool) { return Rows{}, v.Has(viewer.Admin) }

// Roles grants every row to these roles, and to administrators.
func Roles(roles ...viewer.Role) Grant {
	return func(v viewer.Viewer) (Rows, bool) { return Rows{}, v.Has(roles...) }
}

// OwnBranches grants these roles the rows of their own branches, and administrators every row.
func OwnBranches(roles ...viewer.Role) Grant {
	return func(v viewer.Viewer) (Rows, bool) {
		if v.Has(viewer.Admin) {
			return Rows{}, true
		}
		return rowsWith("branch_id", v.BranchIDs), v.Has(roles...)
	}
}

// OrderDesk grants a branch's rows to all who work its orders: its staff and the keys of its order
// views. Which fields and actions a key gets is up to the API.
func OrderDesk(v viewer.Viewer) (Rows, bool) {
	if v.IsKey() {
		return rowsWith("branch_id", v.BranchIDs), true
	}
	return OwnBranches(viewer.Manager, viewer.Employee)(v)
}

// Own grants signed-in users the rows whose column holds their id.
func Own(column string) Grant {
	return func(v viewer.Viewer) (Rows, bool) { return rowsWith(column, []int{v.UserID}), v.IsStaff() }
}

// OwnAtBranch is Own for rows that have a branch. A token's branch limit binds these too.
func OwnAtBranch(column string) Grant {
	return func(v viewer.Viewer) (Rows, bool) {
		own, ok := Own(column)(v)
		if len(v.Limits.BranchIDs) == 0 {
			return own, ok
		}
		branches := rowsWith("branch_id", v.Limits.BranchIDs)
		return Rows{
			where:  func(s *sql.Selector) *sql.Predicate { return sql.And(own.where(s), branches.where(s)) },
			admits: func(m ent.Mutation) bool { return own.admits(m) && branches.admits(m) },
		}, ok
	}
}

// Scoped keeps a grant from tokens that lack a scope, for rows of another area than their table's.
func Scoped(scope viewer.Scope, grant Grant) Grant {
	return func(v viewer.Viewer) (Rows, bool) {
		rows, ok := grant(v)
		return rows, ok && v.Limits.Allows(scope)
	}
}

// Where grants these roles the rows whose column holds a value.
func Where(column, value string, roles ...viewer.Role) Grant {
	return func(v viewer.Viewer) (Rows, bool) { return rowsWith(column, []string{value}), v.Has(roles...) }
}

// Unassigned grants these roles, for reading, the rows that leave a reference empty.
func Unassigned(column string, roles ...viewer.Role) Grant {
	rows := Rows{
		where:  func(s *sql.Selector) *sql.Predicate { return sql.IsNull(s.C(column)) },
		admits: func(ent.Mutation) bool { return false },
	}
	return func(v viewer.Viewer) (Rows, bool) { return rows, v.Has(roles...) }
}

// Colleagues grants these roles the rows whose column names a user of their own branches, for
// reading. Administrators get every row.
func Colleagues(column string, roles ...viewer.Role) Grant {
	return Through(column, "user_branches", "user_id", OwnBranches(roles...))
}

// Through grants, for reading, the rows whose column matches the key of a granted row in another
// table.
func Through(column, table, key string, parent Grant) Grant {
	return func(v viewer.Viewer) (Rows, bool) {
		parents, ok := parent(v)
		if !ok || parents.where == nil {
			return parents, ok
		}
		where := func(s *sql.Selector) *sql.Predicate {
			linked := sql.Dialect(s.Dialect()).Select().From(sql.Table(table).As("parent"))
			linked.Select(linked.C(key)).Where(sql.And(sql.ColumnsEQ(linked.C(key), s.C(column)), parents.where(linked)))
			return sql.Exists(linked)
		}
		return Rows{where: where, admits: func(ent.Mutation) bool { return false }}, true
	}
}

func rowsWith[T int | string](column string, values []T) Rows {
	return Rows{
		where: func(s *sql.Selector) *sql.Predicate {
			arguments := make([]any, len(values))
			for i, value := range values {
				arguments[i] = value
			}
			return sql.In(s.C(column), arguments...)
		},
		admits: func(m ent.Mutation) bool {
			written, isSet := m.Field(column)
			if !isSet {
				return !m.Op().Is(ent.OpCreate) && !m.FieldCleared(column)
			}
			// An enum column has a Go type of its own, so the two are compared as text.
			return slices.ContainsFunc(values, func(value T) bool { return fmt.Sprint(value) == fmt.Sprint(written) })
		},
	}
}
