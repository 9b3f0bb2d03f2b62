package usage

import (
	"context"
	"slices"

	"entgo.io/ent/dialect/sql"
	"entgo.io/ent/dialect/sql/sqljson"

	"theke/ent"
)

type predicate interface{ ~func(*sql.Selector) }

// query is what every query of ent has in common.
type query[Q any, P predicate, Row any] interface {
	Where(...P) Q
	Limit(int) Q
	Count(context.Context) (int, error)
	All(context.Context) ([]Row, error)
}

// holder is a type of record that can hold references.
type holder[Q query[Q, P, Row], P predicate, Row any] struct {
	apiType, label string
	query          func(*ent.Client) Q
	// record is nil for types that are only counted.
	record func(Row) Record
}

func holderOf[Q query[Q, P, Row], P predicate, Row any](
	apiType, label string, query func(*ent.Client) Q, record func(Row) Record,
) holder[Q, P, Row] {
	return holder[Q, P, Row]{apiType, label, query, record}
}

// where finds references by a condition in SQL.
func (h holder[Q, P, Row]) where(refersTo func(ids []int) P) source {
	return source{h.apiType, h.label, func(ctx context.Context, db *ent.Client, ids []int) (int, []Record, error) {
		count, err := h.query(db).Where(refersTo(ids)).Count(ctx)
		if err != nil || count == 0 || h.record == nil {
			return count, nil, err
		}
		rows, err := h.query(db).Where(refersTo(ids)).Limit(maxNamed).All(ctx)
		return count, h.name(rows), err
	}}
}

// in finds references in columns that hold one id.
func (h holder[Q, P, Row]) in(columns ...string) source {
	return h.where(func(ids []int) P { return inColumns(columns, ids) })
}

// within finds references that lie too deep in JSON for SQL, by reading the rows.
func (h holder[Q, P, Row]) within(references func(Row) []int, only ...P) source {
	return source{h.apiType, h.label, func(ctx context.Context, db *ent.Client, ids []int) (int, []Record, error) {
		rows, err := h.query(db).Where(only...).All(ctx)
		rows = slices.DeleteFunc(rows, func(row Row) bool { return !overlap(references(row), ids) })
		return len(rows), h.name(rows), err
	}}
}

func (h holder[Q, P, Row]) name(rows []Row) []Record {
	var records []Record
	for _, row := range rows[:min(len(rows), maxNamed)] {
		records = append(records, h.record(row))
	}
	return records
}

func inColumns(columns []string, ids []int) func(*sql.Selector) {
	var conditions []func(*sql.Selector)
	for _, column := range columns {
		conditions = append(conditions, sql.FieldIn(column, ids...))
	}
	return sql.OrPredicates(conditions...)
}

// inList matches a column that holds a JSON list of ids.
func inList(column string, ids []int) func(*sql.Selector) {
	return func(s *sql.Selector) {
		var conditions []*sql.Predicate
		for _, id := range ids {
			conditions = append(conditions, sqljson.ValueContains(column, id))
		}
		s.Where(sql.Or(conditions...))
	}
}
