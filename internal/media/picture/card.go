package picture

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/disintegration/imaging"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

var (
	cardGround = color.NRGBA{R: 0xEE, G: 0xF0, B: 0xF3, A: 0xFF}
	cardRule   = color.NRGBA{R: 0xD5, G: 0xDA, B: 0xE1, A: 0xFF}
	cardBand   = color.NRGBA{R: 0x3E, G: 0x4C, B: 0x5E, A: 0xFF}
)

// Card draws a sheet of paper with a short label such as "PDF", as a square JPEG.
func Card(label string) ([]byte, error) {
	const side = 480
	card := imaging.New(side, side, cardGround)
	fill := func(area image.Rectangle, ink color.Color) {
		draw.Draw(card, area, image.NewUniform(ink), image.Point{}, draw.Src)
	}
	sheet, band := image.Rect(128, 88, 352, 392), image.Rect(96, 256, 384, 352)
	fill(sheet.Inset(-3), cardRule)
	fill(sheet, color.White)
	for y := 128; y < band.Min.Y-24; y += 36 {
		fill(image.Rect(sheet.Min.X+32, y, sheet.Max.X-32, y+12), cardRule)
	}
	fill(band, cardBand)

	typeface, err := opentype.Parse(gobold.TTF)
	if err != nil {
		return nil, err
	}
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: 68, DPI: 72})
	if err != nil {
		return nil, err
	}
	pen := font.Drawer{Dst: card, Src: image.White, Face: face}
	pen.Dot = fixed.Point26_6{X: (fixed.I(side) - pen.MeasureString(label)) / 2, Y: fixed.I(band.Max.Y - 24)}
	pen.DrawString(label)
	return encode(card, formatJPEG, originalQuality)
}
