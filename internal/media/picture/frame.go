package picture

import (
	"image"

	"github.com/disintegration/imaging"
)

// Frame is the room that a scaled picture has.
type Frame struct {
	Width int
	// Height is zero when only the width is limited.
	Height int
	// Crop cuts the picture to the frame's proportions, around its centre.
	Crop bool
}

// Apply is the size that a picture gets in the frame. It is never larger than before.
func (f Frame) Apply(size image.Point) image.Point {
	if f.Crop {
		size = image.Pt(min(size.X, scale(size.Y, f.Width, f.Height)), min(size.Y, scale(size.X, f.Height, f.Width)))
		if size.X > f.Width {
			return image.Pt(f.Width, f.Height)
		}
		return size
	}
	if size.X > f.Width {
		size = image.Pt(f.Width, scale(size.Y, f.Width, size.X))
	}
	if f.Height > 0 && size.Y > f.Height {
		size = image.Pt(scale(size.X, f.Height, size.Y), f.Height)
	}
	return size
}

// scale is length × numerator / denominator, rounded, and at least one pixel.
func scale(length, numerator, denominator int) int {
	return max(1, (length*numerator+denominator/2)/denominator)
}

// Scale fits a clean picture into the frame, in the format it has. A GIF keeps its first frame.
func (f Frame) Scale(data []byte) ([]byte, error) {
	pixels, format, err := decode(data)
	if err != nil {
		return nil, err
	}
	scaled := f.resample(pixels)
	if source, ok := pixels.(*image.Paletted); ok && format == formatGIF {
		scaled = withPalette(scaled, scaled.Bounds(), source.Palette)
	}
	return encode(scaled, format, scaledQuality)
}

// ScaleToJPEG is Scale with a JPEG as the result, in which transparency has turned white.
func (f Frame) ScaleToJPEG(data []byte) ([]byte, error) {
	pixels, _, err := decode(data)
	if err != nil {
		return nil, err
	}
	return encode(onWhite(f.resample(pixels)), formatJPEG, scaledQuality)
}

func (f Frame) resample(pixels image.Image) image.Image {
	size := f.Apply(pixels.Bounds().Size())
	if f.Crop {
		return imaging.Fill(pixels, size.X, size.Y, imaging.Center, imaging.CatmullRom)
	}
	return imaging.Resize(pixels, size.X, size.Y, imaging.CatmullRom)
}
