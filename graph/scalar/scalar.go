// Package scalar reads and writes the GraphQL scalars, with German errors.
package scalar

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/shopspring/decimal"

	"theke/domain/exact"
	"theke/domain/fault"
	"theke/domain/text"
)

var (
	errID      = fault.Invalidf("Dieser Wert ist keine gültige ID.")
	errInteger = fault.Invalidf("Dieser Wert ist keine gültige ganze Zahl.")
	errText    = fault.Invalidf("Dieser Wert muss ein Text sein.")
	errTime    = fault.Invalidf("Dieser Wert ist kein gültiger Zeitpunkt, etwa 2027-07-01T12:00:00+02:00.")
)

// MarshalID writes an id as a string.
func MarshalID(id int) graphql.Marshaler { return graphql.MarshalIntID(id) }

// UnmarshalID reads an id from a string or a number.
func UnmarshalID(input any) (int, error) {
	id, err := strconv.Atoi(fmt.Sprint(input))
	if err != nil {
		return 0, errID
	}
	return id, nil
}

// MarshalInt writes a whole number.
func MarshalInt(number int) graphql.Marshaler { return graphql.MarshalInt(number) }

// UnmarshalInt reads a whole number of 32 bits.
func UnmarshalInt(input any) (int, error) {
	number, err := graphql.UnmarshalInt(input)
	if err != nil || number < math.MinInt32 || number > math.MaxInt32 {
		return 0, errInteger
	}
	return number, nil
}

// MarshalString writes a text.
func MarshalString(s string) graphql.Marshaler { return graphql.MarshalString(s) }

// UnmarshalString reads a text, dropping what one of the databases could not store.
func UnmarshalString(input any) (string, error) {
	s, err := graphql.UnmarshalString(input)
	if err != nil {
		return "", errText
	}
	return text.Storable(s), nil
}

// MarshalDecimal writes an amount or a rate as a string. Money has its own type, money.Cents.
func MarshalDecimal(number decimal.Decimal) graphql.Marshaler {
	return graphql.MarshalString(number.String())
}

// UnmarshalDecimal reads an exact number from a string or a number.
func UnmarshalDecimal(input any) (decimal.Decimal, error) { return exact.FromInput(input) }

// MarshalTime writes an instant in UTC.
func MarshalTime(instant time.Time) graphql.Marshaler {
	return graphql.MarshalString(instant.UTC().Format(time.RFC3339Nano))
}

// UnmarshalTime reads an instant with an offset, to the precision that the databases keep.
func UnmarshalTime(input any) (time.Time, error) {
	s, _ := input.(string)
	instant, err := time.Parse(time.RFC3339Nano, s)
	if year := instant.UTC().Year(); err != nil || year < 1900 || year > 9000 {
		return time.Time{}, errTime
	}
	return instant.UTC().Truncate(time.Microsecond), nil
}

// MarshalAny writes any value.
func MarshalAny(value any) graphql.Marshaler { return graphql.MarshalAny(value) }

// UnmarshalAny reads any value, treating its texts as UnmarshalString does.
func UnmarshalAny(input any) (any, error) { return storable(input), nil }

func storable(input any) any {
	switch value := input.(type) {
	case string:
		return text.Storable(value)
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = storable(item)
		}
		return items
	case map[string]any:
		properties := make(map[string]any, len(value))
		for name, property := range value {
			properties[text.Storable(name)] = storable(property)
		}
		return properties
	case int64:
		return json.Number(strconv.FormatInt(value, 10))
	}
	return input
}
