package graph

import (
	"slices"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/parser"

	"theke/domain/fault"
)

// checkShape measures a query before it is validated, since validation compares fields and
// fragments in pairs and so takes the square of their number.
func checkShape(query string) error {
	if len(query) > maxQueryBytes {
		return tooLarge("Der Text einer Anfrage darf höchstens %d kB lang sein. "+
			"Bitte senden Sie große Werte als Variablen.", maxQueryBytes/1000)
	}
	document, err := parser.ParseQueryWithTokenLimit(&ast.Source{Input: query}, maxTokens)
	switch {
	case err != nil && strings.Contains(err.Error(), "exceeded token limit"):
		return tooLarge("Eine Anfrage darf höchstens %d Wörter und Satzzeichen enthalten.", maxTokens)
	case err != nil && strings.Contains(err.Error(), "exceeded maximum nesting depth"):
		return errTooDeep
	case err != nil:
		return nil //nolint:nilerr // the executor reports syntax errors, with their position
	case len(document.Fragments) > maxFragments:
		return tooLarge("Eine Anfrage darf höchstens %d Fragmente enthalten.", maxFragments)
	}

	s := shape{fragments: document.Fragments, isSpread: map[*ast.FragmentDefinition]bool{}}
	for _, operation := range document.Operations {
		s.walk(operation.SelectionSet, &place{}, nil)
	}
	for _, fragment := range document.Fragments {
		if !s.isSpread[fragment] {
			s.walk(fragment.SelectionSet, &place{}, []string{fragment.Name})
		}
	}
	return s.failure
}

// shape walks a document with its fragments spread. It stops at the first limit that is passed,
// which also bounds the walk through fragments that multiply each other.
type shape struct {
	fragments  ast.FragmentDefinitionList
	isSpread   map[*ast.FragmentDefinition]bool
	selections int
	aliases    int
	failure    error
}

// place is a position in the answer. Several fields of a query may ask for the same one.
type place struct {
	depth  int
	fields int
	below  map[string]*place
}

func (p *place) enter(name string) *place {
	if p.below == nil {
		p.below = map[string]*place{}
	}
	if p.below[name] == nil {
		p.below[name] = &place{depth: p.depth + 1}
	}
	p.below[name].fields++
	return p.below[name]
}

// walk is told which fragments it is inside of.
func (s *shape) walk(selections ast.SelectionSet, at *place, inside []string) {
	for _, selection := range selections {
		if s.failure != nil {
			return
		}
		if s.selections++; s.selections > maxFields {
			s.failure = tooLarge("Eine Anfrage darf höchstens %d Felder enthalten.", maxFields)
			return
		}
		switch selected := selection.(type) {
		case *ast.Field:
			s.walkField(selected, at.enter(selected.Alias), inside)
		case *ast.InlineFragment:
			s.walkInline(selected, at, inside)
		case *ast.FragmentSpread:
			s.walkSpread(selected.Name, at, inside)
		}
	}
}

func (s *shape) walkField(field *ast.Field, at *place, inside []string) {
	if field.Alias != field.Name {
		s.aliases++
	}
	switch {
	case at.depth > maxDepth:
		s.failure = errTooDeep
	case s.aliases > maxAliases:
		s.failure = tooLarge("Eine Anfrage darf höchstens %d Aliase enthalten.", maxAliases)
	case at.fields > maxRepeats:
		s.failure = tooLarge("Eine Anfrage darf dasselbe Feld höchstens %d-mal wiederholen.", maxRepeats)
	}
	s.walk(field.SelectionSet, at, inside)
}

func (s *shape) walkInline(fragment *ast.InlineFragment, at *place, inside []string) {
	if len(inside) >= maxFragments {
		s.failure = tooLarge("Eine Anfrage darf höchstens %d Fragmente enthalten.", maxFragments)
	}
	s.walk(fragment.SelectionSet, at, append(inside, ""))
}

func (s *shape) walkSpread(name string, at *place, inside []string) {
	if slices.Contains(inside, name) {
		s.failure = fault.New(fault.Malformed, "Das Fragment „%.50s“ darf sich nicht selbst enthalten.", name)
	} else if fragment := s.fragments.ForName(name); fragment != nil {
		s.isSpread[fragment] = true
		s.walk(fragment.SelectionSet, at, append(inside, name))
	}
}

func checkVariables(variables map[string]any) error {
	switch count, depth := countValues(variables); {
	case count > maxValues:
		return tooLarge("Die Variablen dürfen höchstens %d Werte enthalten.", maxValues)
	case depth > maxValueDepth:
		return tooLarge("Die Variablen dürfen höchstens %d Ebenen tief sein.", maxValueDepth)
	}
	return nil
}

// countValues measures decoded JSON.
func countValues(value any) (count, depth int) {
	add := func(inner any) {
		innerCount, innerDepth := countValues(inner)
		count, depth = count+innerCount, max(depth, innerDepth+1)
	}
	switch values := value.(type) {
	case []any:
		for _, inner := range values {
			add(inner)
		}
	case map[string]any:
		for _, inner := range values {
			add(inner)
		}
	}
	return count + 1, depth
}
