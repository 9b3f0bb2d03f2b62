package records

import (
	"context"
	"errors"
	"regexp"
	"strings"

	"entgo.io/ent/dialect/sql/sqlgraph"
	"github.com/jackc/pgx/v5/pgconn"

	"theke/domain/fault"
	"theke/ent"
)

// The last column of a unique index is the one that a person chose, as in (branch_id, identifier).
var (
	sqliteUniqueColumn   = regexp.MustCompile(`UNIQUE constraint failed: .*\.(\w+)`)
	postgresUniqueColumn = regexp.MustCompile(`^[^=]*?(\w+)"?\)=`)
)

// explainErrors turns what ent and the database refuse into failures that name their field.
var explainErrors = around(func(ctx context.Context, m ent.Mutation, next ent.Mutator) (ent.Value, error) {
	saved, err := next.Mutate(ctx, m)
	if invalid, ok := errors.AsType[*ent.ValidationError](err); ok {
		var failures fault.List
		failures.Add(apiName(invalid.Name), invalid)
		return nil, failures
	}
	switch {
	case !ent.IsConstraintError(err):
		return saved, err
	case sqlgraph.IsUniqueConstraintError(err):
		return nil, fault.ErrAlreadyUsed.At(apiName(uniqueColumn(err)))
	case m.Op().Is(ent.OpDelete | ent.OpDeleteOne):
		return nil, fault.New(fault.InUse, "Der Eintrag wird noch verwendet und kann nicht gelöscht werden.")
	default:
		return nil, fault.ErrUnknownRecord
	}
})

func uniqueColumn(err error) string {
	match := sqliteUniqueColumn.FindStringSubmatch(err.Error())
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		match = postgresUniqueColumn.FindStringSubmatch(refusal.Detail)
	}
	if match == nil {
		return ""
	}
	return match[1]
}

func apiName(column string) string {
	words := strings.Split(column, "_")
	for i, word := range words[1:] {
		words[i+1] = strings.ToUpper(word[:1]) + word[1:]
	}
	return strings.Join(words, "")
}
