package content

import (
	"math"
	"slices"

	"theke/domain/exact"
	"theke/domain/fault"
)

// Kind is a kind of record that content can refer to.
type Kind string

// The kinds of records.
const (
	ImageKind    Kind = "image"
	FileKind     Kind = "file"
	BlockKind    Kind = "block"
	SiteKind     Kind = "site"
	CategoryKind Kind = "category"
	ProductKind  Kind = "product"
)

// MaxBlockDepth is how many blocks may stand inside each other.
const MaxBlockDepth = 3

// Reference names a record, which may have been deleted since.
type Reference struct {
	Kind Kind
	ID   int
}

// References lists what the content refers to, in order and once each. It does not look into blocks.
func (c Content) References() []Reference {
	var references []Reference
	seen := map[Reference]bool{}
	for _, item := range c.Body {
		definitions[item.Type].Value.visitReferences(item.Value, func(reference Reference) {
			if !seen[reference] {
				seen[reference] = true
				references = append(references, reference)
			}
		})
	}
	return references
}

// IDs lists the records of one kind that the content refers to.
func (c Content) IDs(kind Kind) []int {
	var ids []int
	for _, reference := range c.References() {
		if reference.Kind == kind {
			ids = append(ids, reference.ID)
		}
	}
	return ids
}

func (f Field) visitReferences(value any, visit func(Reference)) {
	entries := []any{value}
	if f.isList() {
		entries, _ = value.([]any)
	}
	for _, entry := range entries {
		if kind := f.refersTo(); kind != "" {
			if id, isID := idOf(entry); isID {
				visit(Reference{Kind: kind, ID: id})
			}
		}
		group, _ := entry.(map[string]any)
		for _, nested := range f.Fields {
			nested.visitReferences(group[nested.Name], visit)
		}
	}
}

// idOf reads an id given as a number, as digits or as an object with an id.
func idOf(value any) (int, bool) {
	if object, isObject := value.(map[string]any); isObject {
		value = object["id"]
	}
	number, err := exact.FromInput(value)
	if err != nil || !number.IsInteger() || !number.IsPositive() || number.IntPart() > math.MaxInt32 {
		return 0, false
	}
	return int(number.IntPart()), true
}

// CheckNesting refuses a block that contains itself, or that makes a chain of blocks too long.
// The map has the ids of the blocks placed in each block.
func CheckNesting(id int, inner map[int][]int) error {
	outer := map[int][]int{}
	for block, placed := range inner {
		for _, other := range placed {
			outer[other] = append(outer[other], block)
		}
	}
	below, isCycle := levelsFrom(id, inner)
	if isCycle {
		return fault.Invalidf("Ein Inhalt kann sich nicht selbst enthalten, auch nicht über einen anderen.")
	}
	if above, _ := levelsFrom(id, outer); above+1+below > MaxBlockDepth {
		return fault.Invalidf("Es dürfen höchstens %d Inhalte ineinander stehen.", MaxBlockDepth)
	}
	return nil
}

// levelsFrom counts the steps of the longest way from a block, as far as the limit needs.
func levelsFrom(id int, next map[int][]int) (levels int, isCycle bool) {
	for level := next[id]; len(level) > 0 && levels <= MaxBlockDepth; levels++ {
		if slices.Contains(level, id) {
			return levels, true
		}
		var following []int
		for _, block := range level {
			following = append(following, next[block]...)
		}
		slices.Sort(following)
		level = slices.Compact(following)
	}
	return levels, false
}
