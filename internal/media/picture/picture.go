// Package picture decodes, cleans and scales pictures. It works on bytes in memory, and leaves it
// to its caller to bound how many at once.
package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"slices"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // registers the decoder

	"theke/domain/fault"
)

// MaxMegapixels bounds the memory that decoding takes.
const MaxMegapixels = 50

const (
	originalQuality = 92
	scaledQuality   = 82
)

// The formats, as package image names them.
const (
	formatJPEG = "jpeg"
	formatPNG  = "png"
	formatGIF  = "gif"
	formatWebP = "webp"
)

var errDamaged = fault.Invalidf("Das Bild ist beschädigt oder unvollständig und kann nicht gelesen werden.")

// Size reads a picture's dimensions from its header, and refuses one that is too large to decode.
func Size(data []byte) (image.Point, error) {
	header, format, err := image.DecodeConfig(bytes.NewReader(data))
	isKnown := slices.Contains([]string{formatJPEG, formatPNG, formatGIF, formatWebP}, format)
	switch {
	case err != nil || !isKnown || header.Width < 1 || header.Height < 1:
		return image.Point{}, errDamaged
	case int64(header.Width)*int64(header.Height) > MaxMegapixels*1_000_000:
		return image.Point{}, fault.New(fault.TooLarge,
			"Das Bild ist mit %d × %d Pixeln zu groß. Erlaubt sind höchstens %d Megapixel.",
			header.Width, header.Height, MaxMegapixels)
	}
	return image.Pt(header.Width, header.Height), nil
}

// Clean turns a picture upright and drops everything but its pixels. A GIF stays animated. WebP,
// which Go cannot write, becomes JPEG, or PNG if it has transparency.
func Clean(data []byte) ([]byte, error) {
	pixels, format, err := decode(data)
	switch {
	case err != nil:
		return nil, err
	case format == formatGIF:
		return stripGIF(data)
	case format == formatWebP && isOpaque(pixels):
		return encode(upright(pixels, exifOf(data, format)), formatJPEG, originalQuality)
	}
	return encode(upright(pixels, exifOf(data, format)), format, originalQuality)
}

func decode(data []byte) (image.Image, string, error) {
	size, err := Size(data)
	if err != nil {
		return nil, "", err
	}
	pixels, format, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, "", errDamaged
	}
	if format == formatWebP {
		stretchLevels(pixels)
	}
	// A GIF's first frame may cover only a part of its canvas.
	if frame, ok := pixels.(*image.Paletted); ok && frame.Bounds().Size() != size {
		pixels = withPalette(frame, image.Rectangle{Max: size}, frame.Palette)
	}
	return pixels, format, nil
}

func encode(pixels image.Image, format string, quality int) ([]byte, error) {
	var encoded bytes.Buffer
	var err error
	switch format {
	case formatJPEG:
		err = jpeg.Encode(&encoded, pixels, &jpeg.Options{Quality: quality})
	case formatGIF:
		err = gif.Encode(&encoded, pixels, nil)
	default:
		err = png.Encode(&encoded, pixels)
	}
	return encoded.Bytes(), err
}

func isOpaque(pixels image.Image) bool {
	known, ok := pixels.(interface{ Opaque() bool })
	return ok && known.Opaque()
}

func withPalette(pixels image.Image, bounds image.Rectangle, palette color.Palette) *image.Paletted {
	paletted := image.NewPaletted(bounds, palette)
	draw.Draw(paletted, pixels.Bounds(), pixels, pixels.Bounds().Min, draw.Src)
	return paletted
}

func onWhite(pixels image.Image) image.Image {
	size := pixels.Bounds().Size()
	return imaging.Overlay(imaging.New(size.X, size.Y, color.White), pixels, image.Point{}, 1)
}
