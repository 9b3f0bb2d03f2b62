package graph

import (
	"context"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"theke/domain/fault"
)

const (
	// MaxBody is the most bytes of a JSON request.
	MaxBody = 2 << 20
	// MaxPage is the most rows that one page of a list holds.
	MaxPage = 500

	maxTokens    = 10_000
	maxDepth     = 15
	maxFields    = 2000
	maxAliases   = 100
	maxMutations = 20
	maxCost      = 250_000

	// A field costs 1, times the page size of each list above it. These two are guesses at what a
	// root field's own work and a list without pages add.
	rootFieldCost  = 2000
	unpagedListLen = 3
)

// ErrBodyTooLarge refuses a request past MaxBody.
var ErrBodyTooLarge = fault.New(fault.TooLarge, "Eine Anfrage darf höchstens 2 MB groß sein.")

// limits refuses an operation that would take too much work, before it runs.
type limits struct{}

func (limits) ExtensionName() string                   { return "Limits" }
func (limits) Validate(graphql.ExecutableSchema) error { return nil }

func (limits) MutateOperationContext(_ context.Context, operation *graphql.OperationContext) *gqlerror.Error {
	if err := CheckLimits(operation.Operation, operation.Variables); err != nil {
		return gqlerror.Wrap(err)
	}
	return nil
}

// CheckLimits measures a validated operation.
func CheckLimits(operation *ast.OperationDefinition, variables map[string]any) error {
	m := meter{variables: variables}
	cost := m.measure(operation.SelectionSet, 1) + m.rootFields*rootFieldCost
	switch {
	case m.failure != nil:
		return m.failure
	case operation.Operation == ast.Mutation && m.rootFields > maxMutations:
		return tooLarge("Eine Anfrage darf höchstens %d Mutationen enthalten.", maxMutations)
	case cost > maxCost:
		return tooLarge("Die Anfrage übersteigt die Kostengrenze von %d. Bitte fragen Sie weniger Felder oder Zeilen ab.", maxCost)
	}
	return nil
}

// meter walks a selection with its fragments spread. It stops at the first limit that is passed,
// which also bounds the walk through fragments that multiply each other.
type meter struct {
	variables  map[string]any
	selections int
	aliases    int
	rootFields int
	failure    error
}

func (m *meter) measure(selections ast.SelectionSet, depth int) (cost int) {
	for _, selection := range selections {
		if m.selections++; m.selections > maxFields {
			m.failure = tooLarge("Eine Anfrage darf höchstens %d Felder enthalten.", maxFields)
		}
		if m.failure != nil {
			return 0
		}
		switch selected := selection.(type) {
		case *ast.Field:
			cost += m.measureField(selected, depth)
		case *ast.InlineFragment:
			cost += m.measure(selected.SelectionSet, depth)
		case *ast.FragmentSpread:
			cost += m.measure(selected.Definition.SelectionSet, depth)
		}
	}
	return min(cost, maxCost+1)
}

func (m *meter) measureField(field *ast.Field, depth int) int {
	if depth > maxDepth {
		m.failure = tooLarge("Eine Anfrage darf höchstens %d Ebenen tief sein.", maxDepth)
	}
	if field.Alias != field.Name {
		if m.aliases++; m.aliases > maxAliases {
			m.failure = tooLarge("Eine Anfrage darf höchstens %d Aliase enthalten.", maxAliases)
		}
	}
	if depth == 1 {
		m.rootFields++
	}
	return 1 + m.rows(field)*m.measure(field.SelectionSet, depth+1)
}

func (m *meter) rows(field *ast.Field) int {
	switch {
	case field.Definition.Arguments.ForName("first") != nil:
		first, err := graphql.UnmarshalInt(field.ArgumentMap(m.variables)["first"])
		if err != nil || first < 0 || first > MaxPage {
			m.failure = fault.Invalidf("Eine Seite kann 0 bis %d Zeilen haben.", MaxPage).At("first")
			return 0
		}
		return first
	case field.Definition.Type.Elem != nil && !strings.HasSuffix(field.ObjectDefinition.Name, "Connection"):
		return unpagedListLen
	}
	return 1
}

func tooLarge(format string, limit int) error { return fault.New(fault.TooLarge, format, limit) }
