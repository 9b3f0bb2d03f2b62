package picture

import (
	"image"
	"math"
)

// stretchLevels corrects a lossy WebP picture in place. Its samples have the narrow range of video,
// but package image reads them with JPEG's full one, which turns white and black into greys.
func stretchLevels(pixels image.Image) {
	var planes *image.YCbCr
	switch lossy := pixels.(type) {
	case *image.YCbCr:
		planes = lossy
	case *image.NYCbCrA:
		planes = &lossy.YCbCr
	default:
		return
	}
	stretch(planes.Y, 16, 235)
	stretch(planes.Cb, 16, 240)
	stretch(planes.Cr, 16, 240)
}

func stretch(samples []uint8, low, high float64) {
	var levels [256]uint8
	for level := range levels {
		stretched := (float64(level) - low) * 255 / (high - low)
		levels[level] = uint8(math.Round(min(max(stretched, 0), 255)))
	}
	for i, sample := range samples {
		samples[i] = levels[sample]
	}
}
