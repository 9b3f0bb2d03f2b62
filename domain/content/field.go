package content

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// FieldType is the kind of value that a field holds.
type FieldType string

// The field types.
const (
	TextField       FieldType = "text"
	TextareaField   FieldType = "textarea"
	WysiwygField    FieldType = "wysiwyg"
	MarkdownField   FieldType = "markdown"
	EmailField      FieldType = "email"
	NumberField     FieldType = "number"
	DateField       FieldType = "date"
	ImageField      FieldType = "image"
	ImagesField     FieldType = "images"
	FileField       FieldType = "file"
	FilesField      FieldType = "files"
	BooleanField    FieldType = "boolean"
	SelectField     FieldType = "select"
	GroupField      FieldType = "group"
	CollectionField FieldType = "collection"
	ReferenceField  FieldType = "reference"
)

// Field describes one value of a section.
type Field struct {
	Name        string    `json:"name"`
	Type        FieldType `json:"type"`
	Label       string    `json:"label"`
	Description string    `json:"description"`
	Placeholder string    `json:"placeholder"`
	// Default stands in when the value is left out altogether.
	Default  any  `json:"default"`
	Required bool `json:"required"`
	// Min and Max bound the characters of a text, the entries of a list or the value of a number.
	Min      *json.Number `json:"min"`
	Max      *json.Number `json:"max"`
	Rows     int          `json:"rows"`
	Decimals int32        `json:"decimals"`
	Format   string       `json:"format"`
	Mode     string       `json:"mode"`
	Options  []Option     `json:"options"`
	Target   Kind         `json:"target"`
	Multiple bool         `json:"multiple"`

	ItemLabel string  `json:"itemLabel"`
	Fields    []Field `json:"fields"`
	// Fieldset names shared fields, which loading appends to Fields.
	Fieldset string `json:"fieldset"`
}

// Option is one choice of a select field.
type Option struct {
	Value string `json:"value"`
	Label string `json:"label"`
}

// refersTo is the kind of record whose ids the field holds, or "" for a field that holds none.
func (f Field) refersTo() Kind {
	switch f.Type {
	case ImageField, ImagesField:
		return ImageKind
	case FileField, FilesField:
		return FileKind
	default:
		return f.Target
	}
}

func (f Field) isList() bool {
	return f.Multiple || f.Type == ImagesField || f.Type == FilesField || f.Type == CollectionField
}

// valueIn takes the field's value out of a group.
func (f Field) valueIn(group map[string]any) any {
	if value, isGiven := group[f.Name]; isGiven {
		return value
	}
	return f.Default
}

// complete fills in the fieldsets, and refuses a field that editor or server could not work with.
func (f *Field) complete(fieldsets map[string][]Field) error {
	shared, isKnown := fieldsets[f.Fieldset]
	if f.Fieldset != "" && !isKnown {
		return fmt.Errorf("%s: there is no fieldset %q", f.Name, f.Fieldset)
	}
	f.Fields = slices.Concat(f.Fields, shared)
	if err := f.checkOptions(); err != nil {
		return fmt.Errorf("%s: %w", f.Name, err)
	}
	names := map[string]bool{}
	for i := range f.Fields {
		nested := &f.Fields[i]
		if names[nested.Name] {
			return fmt.Errorf("%s: two fields are named %q", f.Name, nested.Name)
		}
		names[nested.Name] = true
		if err := nested.complete(fieldsets); err != nil {
			return fmt.Errorf("%s.%w", f.Name, err)
		}
	}
	return nil
}

func (f Field) checkOptions() error {
	need := func(isMet bool, what string) error {
		if isMet {
			return nil
		}
		return errors.New("the field needs " + what)
	}
	if f.Name == "" || f.Label == "" {
		return need(false, "a name and a label")
	}
	switch f.Type {
	case TextField:
		return need(f.Format == "" || formats[f.Format] != nil, "the format link or anchor, or none")
	case DateField:
		return need(dateModes[f.Mode].layout != "", "the mode dateTime, time or date")
	case SelectField:
		return need(len(f.Options) > 0, "options")
	case GroupField, CollectionField:
		return need(len(f.Fields) > 0, "fields")
	case ReferenceField:
		targets := []Kind{BlockKind, SiteKind, CategoryKind, ProductKind}
		return need(slices.Contains(targets, f.Target), "the target block, site, category or product")
	case TextareaField, WysiwygField, MarkdownField, EmailField, NumberField, BooleanField,
		ImageField, ImagesField, FileField, FilesField:
		return nil
	}
	return need(false, "one of the known types")
}
