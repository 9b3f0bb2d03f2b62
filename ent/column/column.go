// Package column is the vocabulary of the entity schemas. A column is declared once, under its API
// name, and that one line gives the database column, its validation, and its place in the GraphQL
// type, input, filter and sort order.
package column

import (
	"slices"
	"strings"

	"entgo.io/contrib/entgql"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/field"

	"theke/domain/enum"
	"theke/domain/fault"
	"theke/domain/text"
)

// API tells the generator how a column appears in GraphQL.
type API struct {
	Field     string
	Type      string
	InputType string // empty when the column cannot be written through the API
	NonNull   bool
	Filter    bool
}

// Name implements schema.Annotation.
func (API) Name() string { return "API" }

// Column is an ent.Field. Its methods change it and return it, for chaining.
type Column struct {
	descriptor *field.Descriptor
	api        API
	hidden     bool
	sortAs     string
}

type builder interface{ Descriptor() *field.Descriptor }

func newColumn(b builder, graphQLType, doc string) *Column {
	descriptor := b.Descriptor()
	api := API{Field: descriptor.Name, Type: graphQLType, InputType: graphQLType, NonNull: true}
	descriptor.Name = SQLName(descriptor.Name)
	descriptor.Comment = doc
	return &Column{descriptor: descriptor, api: api}
}

// SQLName is the database's spelling of an API name.
func SQLName(apiName string) string {
	acronyms := strings.NewReplacer("ATM", "Atm", "AG", "Ag")
	return strings.ToLower(enum.Name(acronyms.Replace(apiName)))
}

// Descriptor implements ent.Field.
func (c *Column) Descriptor() *field.Descriptor {
	graphQL := entgql.Annotation{
		Type:       c.api.Type,
		Mapping:    []string{c.api.Field},
		Unbind:     true,
		OrderField: c.sortAs,
	}
	if c.hidden {
		graphQL.Skip |= entgql.SkipType
	}
	// Enums of the domain are documented value by value in the hand-written SDL.
	if c.hidden || c.descriptor.Info.RType != nil {
		graphQL.Skip |= entgql.SkipEnumField
	}
	c.descriptor.Annotations = []schema.Annotation{graphQL, c.api}
	return c.descriptor
}

// Optional lets the column be null.
func (c *Column) Optional() *Column {
	c.descriptor.Optional = true
	c.descriptor.Nillable = c.descriptor.Info.Type != field.TypeJSON
	c.descriptor.Default = nil
	c.api.NonNull = false
	return c
}

// Required makes a text mandatory and refuses a blank one.
func (c *Column) Required() *Column {
	c.descriptor.Default = nil
	c.descriptor.Validators = slices.Insert(c.descriptor.Validators, 0, any(text.NotBlank))
	return c
}

// Default sets the value of a column that is left out, in the Go type that ent stores.
func (c *Column) Default(value any) *Column {
	c.descriptor.Default = value
	return c
}

// Check adds a rule for a text.
func (c *Column) Check(rule func(string) error) *Column {
	c.descriptor.Validators = append(c.descriptor.Validators, rule)
	return c
}

// Between bounds a whole number.
func (c *Column) Between(low, high int) *Column {
	c.descriptor.Validators = append(c.descriptor.Validators, fault.Between(low, high))
	return c
}

// Unique refuses a value that another row has.
func (c *Column) Unique() *Column {
	c.descriptor.Unique = true
	return c
}

// ReadOnly keeps the column out of the entity's input.
func (c *Column) ReadOnly() *Column {
	c.api.InputType = ""
	return c
}

// Internal keeps the column out of the generated API altogether.
func (c *Column) Internal() *Column {
	c.hidden = true
	return c.ReadOnly()
}

// Secret makes the column write-only, and keeps it out of printed and encoded entities.
func (c *Column) Secret() *Column {
	c.descriptor.Sensitive = true
	return c
}

// Sortable lets lists be sorted by the column.
func (c *Column) Sortable() *Column { return c.SortableAs(enum.Name(c.api.Field)) }

// SortableAs is Sortable under another name.
func (c *Column) SortableAs(name string) *Column {
	c.sortAs = name
	return c
}

// Filter lets lists be narrowed by the column: to a range for times and dates, else to one value.
func (c *Column) Filter() *Column {
	c.api.Filter = true
	return c
}
