// Package enum lets string enumerations keep their stored spelling, such as "atm-card" or
// "squareMeter", while GraphQL sees upper snake case.
package enum

import (
	"io"
	"strconv"
	"strings"
	"unicode"

	"theke/domain/fault"
)

// Enum is a string type that lists its values.
type Enum interface {
	~string
	Values() []string
}

// Strings converts values for a Values method.
func Strings[T ~string](values ...T) []string {
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = string(value)
	}
	return names
}

// Name is the GraphQL spelling of a stored value.
func Name(value string) string {
	var name strings.Builder
	previous := ' '
	for _, r := range value {
		if unicode.IsUpper(r) && unicode.IsLower(previous) {
			name.WriteByte('_')
		}
		if r == '-' || r == '.' || r == ':' {
			r = '_'
		}
		name.WriteRune(unicode.ToUpper(r))
		previous = r
	}
	return name.String()
}

// Write implements MarshalGQL.
func Write[T Enum](w io.Writer, value T) {
	_, _ = io.WriteString(w, strconv.Quote(Name(string(value))))
}

// Read implements UnmarshalGQL. Null leaves the target as it is.
func Read[T Enum](target *T, input any) error {
	if input == nil {
		return nil
	}
	name, _ := input.(string)
	for _, value := range (*target).Values() {
		if Name(value) == name {
			*target = T(value)
			return nil
		}
	}
	return fault.ErrUnknownChoice
}
