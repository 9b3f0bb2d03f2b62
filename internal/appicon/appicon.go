// Package appicon draws the icon of the browser tab and the installed app.
package appicon

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"strings"
	"unicode"

	"github.com/disintegration/imaging"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Shape is a square icon.
type Shape struct {
	// Size is the side in pixels.
	Size int
	// Scale is the share of the side that a picture may fill. Below 1, the platform crops the
	// icon, so the rest is filled with a ground.
	Scale float64
}

// FromPicture fits a picture of any proportions into the shape.
func FromPicture(picture image.Image, shape Shape) image.Image {
	side := int(float64(shape.Size) * shape.Scale)
	width, height := side, 0
	if size := picture.Bounds().Size(); size.Y > size.X {
		width, height = 0, side
	}
	var ground color.Color = color.Transparent
	if shape.Scale < 1 {
		ground = groundOf(picture)
	}
	fitted := imaging.Resize(picture, width, height, imaging.Lanczos)
	return imaging.OverlayCenter(imaging.New(shape.Size, shape.Size, ground), fitted, 1)
}

// groundOf continues a picture's own ground, so that no frame shows around it.
func groundOf(picture image.Image) color.Color {
	corner := picture.At(picture.Bounds().Min.X, picture.Bounds().Min.Y)
	if _, _, _, alpha := corner.RGBA(); alpha == 0xffff {
		return corner
	}
	return color.White
}

// FromName draws the name's initial on a colour given as #RRGGBB.
func FromName(name, hexColor string, size int) (image.Image, error) {
	ground := color.NRGBA{A: 0xff}
	if _, err := fmt.Sscanf(hexColor, "#%02x%02x%02x", &ground.R, &ground.G, &ground.B); err != nil {
		return nil, fmt.Errorf("reading the colour %q: %w", hexColor, err)
	}
	typeface, err := opentype.Parse(gobold.TTF)
	if err != nil {
		return nil, err
	}
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: 0.6 * float64(size), DPI: 72})
	if err != nil {
		return nil, err
	}

	icon := imaging.New(size, size, ground)
	drawCentered(icon, initial(name, face), face, inkOn(ground))
	return icon, nil
}

// initial is the name's first letter or digit that the face can draw.
func initial(name string, face font.Face) string {
	for _, letter := range strings.ToUpper(name) {
		if _, ok := face.GlyphAdvance(letter); ok && unicode.In(letter, unicode.Letter, unicode.Digit) {
			return string(letter)
		}
	}
	return ""
}

func inkOn(ground color.Color) color.Color {
	const lightest = 170
	if grey, _, _, _ := color.GrayModel.Convert(ground).RGBA(); grey>>8 > lightest {
		return color.Black
	}
	return color.White
}

func drawCentered(canvas draw.Image, text string, face font.Face, ink color.Color) {
	bounds, _ := font.BoundString(face, text)
	side := canvas.Bounds().Dx()
	origin := fixed.P(side, side).Sub(bounds.Min.Add(bounds.Max)).Div(fixed.I(2))
	drawer := font.Drawer{Dst: canvas, Src: image.NewUniform(ink), Face: face, Dot: origin}
	drawer.DrawString(text)
}
