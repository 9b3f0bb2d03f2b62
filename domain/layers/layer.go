// Package layers describes what an image template is made of. The browser draws it.
package layers

import (
	"slices"

	"theke/domain/fault"
	"theke/domain/text"
)

const (
	// MaxSide is the most pixels that a template measures either way.
	MaxSide = 4096

	maxLayers = 100
	// A layer may be larger than its template and hang over the edge.
	maxReach = 2 * MaxSide
)

// Layer is one text, picture or shape. Lengths are in the template's pixels.
type Layer struct {
	Type    Type    `json:"type"`
	Name    string  `json:"name,omitempty"`
	Binding Binding `json:"binding"`

	X        int  `json:"x"`
	Y        int  `json:"y"`
	Width    int  `json:"width"`
	Height   int  `json:"height"`
	Rotation int  `json:"rotation,omitempty"`
	Opacity  int  `json:"opacity"`
	IsHidden bool `json:"isHidden,omitempty"`
	IsLocked bool `json:"isLocked,omitempty"`
	// Color fills a shape or the letters of a text.
	Color string `json:"color"`

	// Text stands before a bound value.
	Text string `json:"text,omitempty"`
	// Font is empty for the shop's own.
	Font          string    `json:"font,omitempty"`
	FontWeight    int       `json:"fontWeight"`
	FontSize      int       `json:"fontSize"`
	Align         Alignment `json:"align"`
	VerticalAlign Alignment `json:"verticalAlign"`

	ImageID *int `json:"imageId,omitempty"`
	Fit     Fit  `json:"fit"`

	Outline      Outline `json:"outline"`
	CornerRadius int     `json:"cornerRadius,omitempty"`
}

// New is a layer with the values that the API gives to whatever is left out.
func New(t Type) Layer {
	return Layer{
		Type: t, Binding: Unbound, Width: 400, Height: 200, Opacity: 100, Color: "#000000",
		FontWeight: 400, FontSize: 64, Align: Start, VerticalAlign: Start, Fit: Cover, Outline: Rectangle,
	}
}

// Validate checks a template's layers, apart from whether their fonts and pictures exist.
func Validate(stack []Layer) error {
	if err := fault.AtMost(maxLayers, len(stack)); err != nil {
		return err
	}
	return fault.Each(stack, Layer.validate)
}

func (l Layer) validate() error {
	var failures fault.List
	failures.Add("name", text.MaxLength(100)(l.Name))
	if !l.Binding.suits(l.Type) {
		failures.Add("binding", fault.Invalidf("Dieser Inhalt passt nicht zur Art der Ebene."))
	}
	failures.Add("x", fault.Between(-maxReach, maxReach)(l.X))
	failures.Add("y", fault.Between(-maxReach, maxReach)(l.Y))
	failures.Add("width", fault.Between(1, maxReach)(l.Width))
	failures.Add("height", fault.Between(1, maxReach)(l.Height))
	failures.Add("rotation", fault.Between(-180, 180)(l.Rotation))
	failures.Add("opacity", fault.Between(0, 100)(l.Opacity))
	failures.Add("color", text.Colour(l.Color))
	failures.Add("text", text.MaxLength(1000)(l.Text))
	failures.Add("fontWeight", fault.Between(100, 900)(l.FontWeight))
	failures.Add("fontSize", fault.Between(4, 1000)(l.FontSize))
	failures.Add("cornerRadius", fault.Between(0, MaxSide)(l.CornerRadius))
	return failures.Err()
}

// NeedProduct reports whether any visible layer shows something of a product.
func NeedProduct(stack []Layer) bool {
	return slices.ContainsFunc(stack, func(l Layer) bool { return !l.IsHidden && l.Binding.NeedsProduct() })
}

// ImageIDs lists the library's pictures that the layers refer to.
func ImageIDs(stack []Layer) []int {
	var ids []int
	for _, layer := range stack {
		if layer.ImageID != nil {
			ids = append(ids, *layer.ImageID)
		}
	}
	return ids
}
