package column

import (
	"math"
	"strings"

	"entgo.io/ent/dialect"
	"entgo.io/ent/schema/field"
	"github.com/shopspring/decimal"

	"theke/domain/civil"
	"theke/domain/enum"
	"theke/domain/fault"
	"theke/domain/money"
	"theke/domain/text"
)

// Text is a string of at most limit characters, empty by default.
func Text(name string, limit int, doc string) *Column {
	return newColumn(field.String(name).Default(""), "String", doc).Check(text.MaxLength(limit))
}

// Line is a short text.
func Line(name, doc string) *Column { return Text(name, 200, doc) }

// Identifier is the mandatory short name of a record, safe to use in an address.
func Identifier(doc string) *Column {
	return Text("identifier", 64, doc).Required().Check(text.Identifier).Unique()
}

// Flag is a boolean, false by default.
func Flag(name, doc string) *Column {
	return newColumn(field.Bool(name).Default(false), "Boolean", doc)
}

// Int is a whole number, zero by default.
func Int(name, doc string) *Column { return newColumn(field.Int(name).Default(0), "Int", doc) }

// Float is a measurement such as a coordinate, never money or an amount.
func Float(name string, low, high float64, doc string) *Column {
	check := func(value float64) error {
		// No comparison refuses NaN, and JSON could never show it again.
		if math.IsNaN(value) {
			value = math.Inf(1)
		}
		return fault.Between(low, high)(value)
	}
	return newColumn(field.Float(name).Validate(check), "Float", doc)
}

// Money is whole cents, and mandatory unless it gets a default.
func Money(name, doc string) *Column {
	return newColumn(field.Int64(name).GoType(money.Cents(0)), "Decimal", doc)
}

// Decimal is an exact number, and mandatory. SQLite would round a numeric column, so it gets text.
func Decimal(name, doc string) *Column {
	types := map[string]string{dialect.Postgres: "numeric", dialect.SQLite: "text"}
	return newColumn(field.Other(name, decimal.Decimal{}).SchemaType(types), "Decimal", doc)
}

// Time is a mandatory instant.
func Time(name, doc string) *Column { return newColumn(field.Time(name), "Time", doc) }

// Date is a mandatory calendar day.
func Date(name, doc string) *Column {
	return newColumn(field.String(name).GoType(civil.Date("")), "Date", doc)
}

// Ref is the mandatory id of another record.
func Ref(name, doc string) *Column { return newColumn(field.Int(name), "ID", doc) }

// Enum holds one of the domain's enumerations. It is mandatory when the fallback is empty.
func Enum[T enum.Enum](name, graphQLType string, fallback T, doc string) *Column {
	b := field.Enum(name).GoType(fallback)
	if fallback != "" {
		b.Default(string(fallback))
	}
	return newColumn(b, graphQLType, doc)
}

// Choice holds one of some values, in upper snake case, that only this entity uses. The first is
// the default.
func Choice(name, graphQLType, doc string, values ...string) *Column {
	b := field.Enum(name).Default(values[0])
	for _, value := range values {
		var constant strings.Builder
		for word := range strings.SplitSeq(value, "_") {
			constant.WriteString(word[:1] + strings.ToLower(word[1:]))
		}
		b.NamedValues(constant.String(), value)
	}
	return newColumn(b, graphQLType, doc)
}

// Values is a list of scalars or enums, stored as JSON and empty by default.
func Values[T any](name, graphQLType, doc string) *Column {
	return newColumn(field.JSON(name, []T{}).Default([]T{}), "["+graphQLType+"!]", doc)
}

// Objects is a list of structs, stored as JSON and empty by default. Its input type is the GraphQL
// type's name with Input appended.
func Objects[T any](name, graphQLType, doc string) *Column {
	c := Values[T](name, graphQLType, doc)
	c.api.InputType = "[" + graphQLType + "Input!]"
	return c
}

// Object is a mandatory struct, stored as JSON. For an optional one, T is a pointer.
func Object[T any](name, graphQLType, doc string) *Column {
	var zero T
	c := newColumn(field.JSON(name, zero), graphQLType, doc)
	c.api.InputType = graphQLType + "Input"
	return c
}
