package goods

import (
	"io"

	"theke/domain/enum"
	"theke/domain/fault"
	"theke/domain/money"
	"theke/domain/text"
)

// PartType is what a customer enters for a part.
type PartType string

// The part types.
const (
	Text        PartType = "text"
	Textarea    PartType = "textarea"
	Image       PartType = "image"
	Images      PartType = "images"
	File        PartType = "file"
	Files       PartType = "files"
	Select      PartType = "select"
	Multiselect PartType = "multiselect"
)

// Values lists the stored spellings.
func (PartType) Values() []string {
	return enum.Strings(Text, Textarea, Image, Images, File, Files, Select, Multiselect)
}

// MarshalGQL writes the GraphQL enum value.
func (t PartType) MarshalGQL(w io.Writer) { enum.Write(w, t) }

// UnmarshalGQL reads the GraphQL enum value.
func (t *PartType) UnmarshalGQL(input any) error { return enum.Read(t, input) }

// HasOptions reports whether the customer picks from a list.
func (t PartType) HasOptions() bool { return t == Select || t == Multiselect }

// TakesUploads reports whether the customer attaches files.
func (t PartType) TakesUploads() bool { return t.TakesImages() || t == File || t == Files }

// TakesImages reports whether those files must be pictures.
func (t PartType) TakesImages() bool { return t == Image || t == Images }

func (t PartType) takesSeveral() bool { return t == Multiselect || t == Images || t == Files }

// Modifier is how an option changes the unit price.
type Modifier string

// The modifiers.
const (
	Add       Modifier = "add"
	Subtract  Modifier = "subtract"
	Overwrite Modifier = "overwrite"
)

// Values lists the stored spellings.
func (Modifier) Values() []string {
	return enum.Strings(Add, Subtract, Overwrite)
}

// MarshalGQL writes the GraphQL enum value.
func (m Modifier) MarshalGQL(w io.Writer) { enum.Write(w, m) }

// UnmarshalGQL reads the GraphQL enum value.
func (m *Modifier) UnmarshalGQL(input any) error { return enum.Read(m, input) }

// Option is a choice within a part.
type Option struct {
	Name     string   `json:"name"`
	Modifier Modifier `json:"modifier"`
	// Value is nil when it costs nothing, and in what the public sees of a hidden price.
	Value *money.Cents `json:"value,omitempty"`
	// Allergens are those that it adds to the product's: empty for none, nil for not entered.
	Allergens []Allergen `json:"allergens,omitzero"`
}

func (o Option) apply(price money.Cents) money.Cents {
	var value money.Cents
	if o.Value != nil {
		value = *o.Value
	}
	switch o.Modifier {
	case Overwrite:
		return value
	case Subtract:
		return price - value
	default:
		return price + value
	}
}

// Part is one question of a configurable product.
type Part struct {
	Name        string   `json:"name"`
	Description string   `json:"description,omitempty"`
	Type        PartType `json:"type"`
	IsOptional  bool     `json:"isOptional,omitempty"`
	Options     []Option `json:"options,omitempty"`
	// MinimumChoices and MaximumChoices bound a multiselect part. An optional one may still stay empty.
	MinimumChoices *int `json:"minimumChoices,omitempty"`
	MaximumChoices *int `json:"maximumChoices,omitempty"`
}

const (
	maxParts   = 50
	maxOptions = 200
	maxName    = 200
)

// ValidateParts checks the parts of a product as an owner enters them.
func ValidateParts(parts []Part) error {
	if err := fault.AtMost(maxParts, len(parts)); err != nil {
		return err
	}
	return fault.Each(parts, Part.validate)
}

func (p Part) validate() error {
	var failures fault.List
	failures.Add("name", text.Name(p.Name, maxName))
	failures.Add("description", text.MaxLength(2000)(p.Description))
	failures.Add("options", fault.AtMost(maxOptions, len(p.Options)))
	if p.Type.HasOptions() && len(p.Options) == 0 {
		failures.Add("options", fault.New(fault.Required, "Eine Auswahl braucht mindestens eine Option."))
	}
	failures.Add("", p.validateChoiceLimits())

	// Orders name their options, so a name must be unambiguous.
	seen := map[string]bool{}
	for i, option := range p.Options {
		path := fault.Index("options", i)
		failures.Add(path+".name", text.Name(option.Name, maxName))
		if seen[option.Name] {
			failures.Add(path+".name", fault.ErrAlreadyUsed)
		}
		seen[option.Name] = true
		failures.Add(path+".allergens", fault.Unique(option.Allergens))
		if option.Value != nil {
			failures.Add(path+".value", money.CheckPrice(*option.Value))
		}
	}
	return failures.Err()
}

// WithoutPrices is the parts as the public sees them when the product's price is hidden.
func WithoutPrices(parts []Part) []Part {
	public := make([]Part, len(parts))
	for i, part := range parts {
		public[i] = part
		public[i].Options = make([]Option, len(part.Options))
		for j, option := range part.Options {
			option.Value = nil
			public[i].Options[j] = option
		}
	}
	return public
}
