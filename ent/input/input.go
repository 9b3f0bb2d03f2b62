// Package input applies an API input to an ent mutation. The generated CreateFrom and UpdateFrom
// call it field by field.
//
// A field that is left out keeps its value, null resets it, and a list replaces the old one. Only
// real changes reach the mutation, so saving an untouched form changes nothing.
package input

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"entgo.io/ent"
	"github.com/99designs/gqlgen/graphql"

	"theke/domain/fault"
)

// Writer collects what is wrong with an input while it applies the rest.
type Writer struct {
	ctx      context.Context //nolint:containedctx // lives for one call
	mutation ent.Mutation
	failures fault.List
	internal error
}

// NewWriter starts applying an input.
func NewWriter(ctx context.Context, mutation ent.Mutation) *Writer {
	return &Writer{ctx: ctx, mutation: mutation}
}

// Err is every failure so far, or nil.
func (w *Writer) Err() error {
	if w.internal != nil {
		return w.internal
	}
	return w.failures.Err()
}

func (w *Writer) fail(field string, err error) {
	if _, expected := fault.From(err); expected {
		w.failures.Add(field, err)
	} else {
		w.internal = errors.Join(w.internal, err)
	}
}

func (w *Writer) creates() bool { return w.mutation.Op().Is(ent.OpCreate) }

// Field describes one column to Set.
type Field[T any] struct {
	Name     string
	Column   string
	Optional bool
	Default  *T
	Check    func(T) error
}

// Set applies a field whose null is a nil pointer.
func Set[T any](w *Writer, field Field[T], given graphql.Omittable[*T]) {
	value, isSet := given.ValueOK()
	if !isSet && !w.creates() {
		return
	}
	if text, ok := any(value).(*string); ok && text != nil {
		*text = strings.TrimSpace(*text)
		if *text == "" && field.Optional {
			value = nil
		}
	}
	if value == nil {
		value = field.Default
	}

	switch {
	case value == nil && !field.Optional:
		w.fail(field.Name, fault.ErrBlank)
	case w.alreadyHolds(field.Column, value):
	case value == nil:
		w.fail(field.Name, w.mutation.ClearField(field.Column))
	default:
		if field.Check != nil {
			w.fail(field.Name, field.Check(*value))
		}
		w.fail(field.Name, w.mutation.SetField(field.Column, *value))
	}
}

// SetList applies a field whose null is a nil slice.
func SetList[T any](w *Writer, field Field[[]T], given graphql.Omittable[[]T]) {
	setNilable(w, field, given, given.Value() == nil)
}

// SetObject applies a field that is stored as a pointer.
func SetObject[T any](w *Writer, field Field[*T], given graphql.Omittable[*T]) {
	setNilable(w, field, given, given.Value() == nil)
}

func setNilable[T any](w *Writer, field Field[T], given graphql.Omittable[T], isNull bool) {
	var pointer graphql.Omittable[*T]
	switch {
	case !isNull:
		pointer = graphql.OmittableOf(new(given.Value()))
	case given.IsSet():
		pointer = graphql.OmittableOf[*T](nil)
	}
	Set(w, field, pointer)
}

// alreadyHolds compares as JSON, which makes 4.90 equal 4.9 and a pointer equal its value.
func (w *Writer) alreadyHolds(column string, value any) bool {
	var old any
	if !w.creates() {
		var err error
		if old, err = w.mutation.OldField(w.ctx, column); err != nil {
			w.internal = err
			return true
		}
	}
	before, errBefore := json.Marshal(old)
	after, errAfter := json.Marshal(value)
	return errBefore == nil && errAfter == nil && bytes.Equal(before, after)
}

// Links describes a list of related records to SetLinks.
type Links struct {
	Name    string
	Current func() ([]int, error)
	Exist   func(ids ...int) error
	Add     func(ids ...int)
	Remove  func(ids ...int)
}

// SetLinks makes the related records those given.
func SetLinks(w *Writer, links Links, given graphql.Omittable[[]int]) {
	wanted, isSet := given.ValueOK()
	if !isSet {
		return
	}
	var current []int
	if !w.creates() {
		var err error
		if current, err = links.Current(); err != nil {
			w.fail(links.Name, err)
			return
		}
	}
	if added := without(wanted, current); len(added) > 0 {
		w.fail(links.Name, links.Exist(added...))
		links.Add(added...)
	}
	if removed := without(current, wanted); len(removed) > 0 {
		links.Remove(removed...)
	}
}

func without(ids, others []int) []int {
	rest := slices.DeleteFunc(slices.Clone(ids), func(id int) bool { return slices.Contains(others, id) })
	slices.Sort(rest)
	return slices.Compact(rest)
}
