// Package schema declares the stored entities, one to a file: columns, relations, and who may read
// and write them. Rules that span several columns are in internal/records.
package schema

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/index"
	"entgo.io/ent/schema/mixin"

	"theke/domain/text"
	"theke/ent/column"
)

// Created gives an entity the instant of its creation.
type Created struct{ mixin.Schema }

func (Created) Fields() []ent.Field {
	return []ent.Field{
		column.Time("createdAt", "When it was created.").ReadOnly().Sortable().Filter(),
	}
}

// Revised gives an entity that people change its creation, last change and revision.
type Revised struct{ mixin.Schema }

func (Revised) Fields() []ent.Field {
	return append(Created{}.Fields(),
		column.Time("updatedAt", "When it last changed.").ReadOnly().Sortable().Filter(),
		column.Int("revision", "Rises with every change. Send it back to avoid overwriting someone else's.").
			Default(1).ReadOnly(),
	)
}

// Personal lets a privacy request find the rows of one person. The keys are digests, which keeps
// the indexes small and free of addresses. internal/privacy keeps them up to date.
type Personal struct{ mixin.Schema }

func (Personal) Fields() []ent.Field {
	return []ent.Field{
		column.Int("emailKey", "Digest of the email address.").Optional().Internal(),
		column.Int("phoneKey", "Digest of the phone number.").Optional().Internal(),
	}
}

func (Personal) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("email_key").Annotations(entsql.IndexWhere("email_key IS NOT NULL")),
		index.Fields("phone_key").Annotations(entsql.IndexWhere("phone_key IS NOT NULL")),
	}
}

// Searched keeps a folded copy of some texts in one column, because the two databases disagree on
// the case of "Ä". Sorting by name uses it too, so the naming column comes first.
type Searched struct {
	mixin.Schema

	columns []string
}

func searched(columns ...string) Searched { return Searched{columns: columns} }

func (Searched) Fields() []ent.Field {
	return []ent.Field{
		column.Text("search", 100_000, "Folded text to search and sort by.").Internal().SortableAs("NAME"),
	}
}

func (s Searched) Hooks() []ent.Hook {
	return []ent.Hook{func(next ent.Mutator) ent.Mutator {
		return ent.MutateFunc(func(ctx context.Context, m ent.Mutation) (ent.Value, error) {
			if err := s.refresh(ctx, m); err != nil {
				return nil, err
			}
			return next.Mutate(ctx, m)
		})
	}}
}

func (s Searched) refresh(ctx context.Context, m ent.Mutation) error {
	changed := append(m.Fields(), m.ClearedFields()...)
	if !slices.ContainsFunc(s.columns, func(name string) bool { return slices.Contains(changed, name) }) {
		return nil
	}

	var words []string
	for _, name := range s.columns {
		value, isSet := m.Field(name)
		if !isSet && !m.Op().Is(ent.OpCreate) && !m.FieldCleared(name) {
			var err error
			if value, err = m.OldField(ctx, name); err != nil {
				return fmt.Errorf("refreshing the search column: %w", err)
			}
		}
		if pointer, ok := value.(*string); ok && pointer != nil {
			value = *pointer
		}
		word, _ := value.(string)
		words = append(words, word)
	}
	return m.SetField("search", text.Fold(strings.Join(words, " ")))
}
