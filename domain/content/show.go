package content

import (
	"slices"
	"strconv"

	"theke/domain/exact"
)

// maxShownSections bounds a page however often its blocks repeat each other.
const maxShownSections = 3 * MaxSections

// Source knows what visitors may see of the records that content refers to.
type Source interface {
	// Show describes a record other than a block. It returns nil for one that is gone or not public.
	Show(Reference) any
	Block(id int) (Content, bool)
}

// Show prepares cleaned content for display. Every defined field is present, ids are replaced by
// what they name, and whatever cannot be shown is empty. The sections keep their positions.
func Show(c Content, source Source) Content {
	s := showing{source: source, budget: maxShownSections - len(c.Body)}
	return s.content(c)
}

type showing struct {
	source Source
	// open are the blocks around the section at hand.
	open   []int
	budget int
}

func (s *showing) content(c Content) Content {
	shown := Content{Body: make([]Item, len(c.Body))}
	for i, item := range c.Body {
		shown.Body[i].Type = item.Type
		if definition, isKnown := definitions[item.Type]; isKnown {
			shown.Body[i].Value = s.field(definition.Value, item.Value)
		}
	}
	return shown
}

func (s *showing) field(f Field, value any) any {
	switch {
	case f.isList():
		entries, _ := value.([]any)
		shown := make([]any, 0, len(entries))
		for _, entry := range entries {
			if entry := s.entry(f, entry); entry != nil {
				shown = append(shown, entry)
			}
		}
		return shown
	case f.Type == GroupField || f.refersTo() != "":
		return s.entry(f, value)
	case f.Type == BooleanField:
		return value == true
	case f.Type == NumberField:
		if number, err := exact.FromInput(value); err == nil {
			return number.String()
		}
		return nil
	default:
		// A draft keeps links and dates that are not valid yet.
		if text, _ := value.(string); text != "" && f.checkForm(text) == nil {
			return text
		}
		return ""
	}
}

// entry shows one group or one reference.
func (s *showing) entry(f Field, value any) any {
	kind := f.refersTo()
	if kind == "" {
		group, _ := value.(map[string]any)
		shown := make(map[string]any, len(f.Fields))
		for _, nested := range f.Fields {
			shown[nested.Name] = s.field(nested, nested.valueIn(group))
		}
		return shown
	}
	id, isID := idOf(value)
	switch {
	case !isID:
		return nil
	case kind == BlockKind:
		return s.block(id)
	default:
		return s.source.Show(Reference{Kind: kind, ID: id})
	}
}

func (s *showing) block(id int) any {
	block, exists := s.source.Block(id)
	if !exists || slices.Contains(s.open, id) || len(s.open) >= MaxBlockDepth || len(block.Body) > s.budget {
		return nil
	}
	s.budget -= len(block.Body)
	s.open = append(s.open, id)
	shown := s.content(block)
	s.open = s.open[:len(s.open)-1]
	return map[string]any{"id": strconv.Itoa(id), "body": shown.Body}
}
