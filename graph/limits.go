package graph

import (
	"slices"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"theke/domain/fault"
)

const (
	// MaxBody is the most bytes of a JSON request.
	MaxBody = 2 << 20
	// MaxPage is the most rows that one page of a list holds.
	MaxPage = 500

	maxQueryBytes = 100_000
	maxTokens     = 10_000
	maxDepth      = 15
	maxFields     = 2000
	maxAliases    = 100
	maxFragments  = 100
	maxRepeats    = 50
	maxMutations  = 20
	maxCost       = 250_000

	// A list of ids must fit into the 32,766 parameters of an SQLite statement.
	maxValues     = 30_000
	maxValueDepth = 100

	// Each of them may repeat the whole schema.
	maxIntrospectionAliases = 3
	maxSocketOperations     = 100

	// A field costs 1, times the page size of each list above it. These two are guesses at what a
	// root field's own work and a list without pages add.
	rootFieldCost  = 2000
	unpagedListLen = 3
)

var (
	// ErrBodyTooLarge refuses a request past MaxBody.
	ErrBodyTooLarge = fault.New(fault.TooLarge, "Eine Anfrage darf höchstens 2 MB groß sein.")

	errTooDeep = tooLarge("Eine Anfrage darf höchstens %d Ebenen tief sein.", maxDepth)
)

// CheckLimits refuses a validated operation that would take too much work to run.
func CheckLimits(operation *ast.OperationDefinition, variables map[string]any) error {
	m := meter{variables: variables}
	cost := m.measure(operation.SelectionSet, nil) + m.rootFields*rootFieldCost + m.argumentValues
	switch {
	case m.failure != nil:
		return m.failure
	case operation.Operation == ast.Mutation && m.rootFields > maxMutations:
		return tooLarge("Eine Anfrage darf höchstens %d Mutationen enthalten.", maxMutations)
	case m.introspectionAliases > maxIntrospectionAliases:
		return tooLarge("Eine Abfrage des Schemas darf höchstens %d Aliase enthalten.", maxIntrospectionAliases)
	case cost > maxCost:
		return tooLarge("Die Anfrage übersteigt die Kostengrenze von %d. "+
			"Bitte fragen Sie weniger Felder oder Zeilen ab.", maxCost)
	}
	return nil
}

// meter adds up the cost of a selection. Its walk is bounded by checkShape.
type meter struct {
	variables            map[string]any
	rootFields           int
	argumentValues       int
	introspectionAliases int
	failure              error
}

func (m *meter) measure(selections ast.SelectionSet, above []*ast.FieldDefinition) (cost int) {
	for _, selection := range selections {
		switch selected := selection.(type) {
		case *ast.Field:
			cost += m.measureField(selected, above)
		case *ast.InlineFragment:
			cost += m.measure(selected.SelectionSet, above)
		case *ast.FragmentSpread:
			cost += m.measure(selected.Definition.SelectionSet, above)
		}
	}
	return min(cost, maxCost+1)
}

func (m *meter) measureField(field *ast.Field, above []*ast.FieldDefinition) int {
	if len(above) == 0 {
		m.rootFields++
	}
	if field.Alias != field.Name && isIntrospection(field) {
		m.introspectionAliases++
	}
	// One large variable can be the argument of many fields.
	for _, argument := range field.Arguments {
		if value, err := argument.Value.Value(m.variables); err == nil && m.argumentValues <= maxCost {
			count, _ := countValues(value)
			m.argumentValues += count
		}
	}
	return 1 + m.rows(field, above)*m.measure(field.SelectionSet, append(above, field.Definition))
}

func (m *meter) rows(field *ast.Field, above []*ast.FieldDefinition) int {
	switch {
	case field.Definition.Arguments.ForName("first") != nil:
		first, err := graphql.UnmarshalInt(field.ArgumentMap(m.variables)["first"])
		if err != nil || first < 0 || first > MaxPage {
			m.failure = fault.Invalidf("Eine Seite kann 0 bis %d Zeilen haben.", MaxPage).At("first")
			return 0
		}
		return first
	case field.Definition.Type.Elem == nil || strings.HasSuffix(field.ObjectDefinition.Name, "Connection"):
		return 1
	case goesInCircles(field, above):
		return MaxPage
	}
	return unpagedListLen
}

// goesInCircles finds a list below itself, such as the products of a product's menus, where each
// round multiplies the answer. A tree's children only divide it.
func goesInCircles(field *ast.Field, above []*ast.FieldDefinition) bool {
	isTree := field.Definition.Type.Name() == field.ObjectDefinition.Name
	return !isTree && !isIntrospection(field) && slices.Contains(above, field.Definition)
}

func isIntrospection(field *ast.Field) bool {
	return field.Name == "__schema" || strings.HasPrefix(field.ObjectDefinition.Name, "__")
}

func tooLarge(format string, limit int) error { return fault.New(fault.TooLarge, format, limit) }
