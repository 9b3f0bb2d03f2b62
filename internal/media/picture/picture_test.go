package picture_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/domain/fault"
	"theke/internal/media/picture"
)

const secret = "taken-at-home"

// marked is 32 × 16 and black, with a white top left corner.
func marked() *image.Paletted {
	pixels := image.NewPaletted(image.Rect(0, 0, 32, 16), color.Palette{color.Black, color.White, color.Transparent})
	for i := range 8 * 8 {
		pixels.SetColorIndex(i%8, i/8, 1)
	}
	return pixels
}

func exif(order binary.AppendByteOrder, orientation uint16) []byte {
	data := []byte(map[binary.AppendByteOrder]string{binary.BigEndian: "MM", binary.LittleEndian: "II"}[order])
	data = order.AppendUint32(order.AppendUint16(data, 42), 8)
	data = order.AppendUint16(order.AppendUint16(order.AppendUint16(data, 1), 0x0112), 3)
	data = order.AppendUint16(order.AppendUint32(data, 1), orientation)
	return append(data, "\x00\x00\x00\x00\x00\x00"+secret...)
}

// jpegWith has XMP before the EXIF data, as some editors write it.
func jpegWith(exif []byte) []byte {
	segment := func(content string) []byte { return append([]byte{0xFF, 0xE1, 0, byte(len(content) + 2)}, content...) }
	var file bytes.Buffer
	_ = jpeg.Encode(&file, marked(), nil)
	return slices.Insert(file.Bytes(), 2, append(segment("http://ns.adobe.com/xap/1.0/"), segment("Exif\x00\x00"+string(exif))...)...)
}

func pngWith(exif []byte) []byte {
	const afterHeader = 33
	var file bytes.Buffer
	_ = png.Encode(&file, marked())
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(exif))), "eXIf"+string(exif)...)
	return slices.Insert(file.Bytes(), afterHeader, binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))...)
}

func animation() []byte {
	var file bytes.Buffer
	_ = gif.EncodeAll(&file, &gif.GIF{Image: []*image.Paletted{marked(), marked()}, Delay: []int{10, 20}, LoopCount: 3})
	comment := append([]byte{0x21, 0xFE, byte(len(secret))}, secret+"\x00"...)
	return append(slices.Insert(file.Bytes(), file.Len()-1, comment...), secret...)
}

func webp(t testing.TB, name string) []byte {
	file, err := os.ReadFile("testdata/" + name + ".webp")
	require.NoError(t, err)
	return file
}

func cleaned(t *testing.T, file []byte) (image.Image, string) {
	t.Helper()
	clean, err := picture.Clean(file)
	require.NoError(t, err)
	assert.NotContains(t, string(clean), secret)
	pixels, format, err := image.Decode(bytes.NewReader(clean))
	require.NoError(t, err)
	return pixels, format
}

func whiteCorner(pixels image.Image) string {
	size := pixels.Bounds().Size()
	for name, at := range map[string]image.Point{
		"top left": {2, 2}, "top right": {size.X - 3, 2}, "bottom left": {2, size.Y - 3}, "bottom right": {size.X - 3, size.Y - 3},
	} {
		if red, _, _, _ := pixels.At(at.X, at.Y).RGBA(); red > 0x8000 {
			return fmt.Sprint(size, " ", name)
		}
	}
	return "none"
}

func TestEveryOrientation(t *testing.T) {
	for orientation, want := range map[uint16]string{
		1: "(32,16) top left", 2: "(32,16) top right", 3: "(32,16) bottom right", 4: "(32,16) bottom left",
		5: "(16,32) top left", 6: "(16,32) top right", 7: "(16,32) bottom right", 8: "(16,32) bottom left",
		9: "(32,16) top left",
	} {
		for _, file := range [][]byte{jpegWith(exif(binary.LittleEndian, orientation)), pngWith(exif(binary.BigEndian, orientation))} {
			pixels, format := cleaned(t, file)
			assert.Equal(t, want, whiteCorner(pixels), "%s with orientation %d", format, orientation)
		}
	}
}

func TestWebPBecomesAFormatThatCanBeWritten(t *testing.T) {
	_, format := cleaned(t, webp(t, "opaque"))
	assert.Equal(t, "jpeg", format)

	pixels, format := cleaned(t, webp(t, "transparent"))
	assert.Equal(t, "png", format)
	_, _, _, alpha := pixels.At(15, 0).RGBA()
	assert.Zero(t, alpha)

	tag := exif(binary.LittleEndian, 6)
	sideways := slices.Concat(webp(t, "opaque"), binary.LittleEndian.AppendUint32([]byte("EXIF"), uint32(len(tag))), tag)
	binary.LittleEndian.PutUint32(sideways[4:], uint32(len(sideways)-8))
	pixels, _ = cleaned(t, sideways)
	assert.Equal(t, image.Pt(8, 16), pixels.Bounds().Size())
}

func TestALossyWebPKeepsItsColours(t *testing.T) {
	pixels, _ := cleaned(t, webp(t, "stripes"))
	for stripe, want := range [][]uint32{{255, 255, 255}, {0, 0, 0}, {220, 40, 30}} {
		red, green, blue, _ := pixels.At(16*stripe+8, 8).RGBA()
		assert.InDeltaSlice(t, want, []uint32{red >> 8, green >> 8, blue >> 8}, 4, "stripe %d", stripe)
	}
}

func TestAGIFStaysAnimated(t *testing.T) {
	clean, err := picture.Clean(animation())
	require.NoError(t, err)
	assert.NotContains(t, string(clean), secret)
	frames, err := gif.DecodeAll(bytes.NewReader(clean))
	require.NoError(t, err)
	assert.Equal(t, []int{10, 20}, frames.Delay)
	assert.Equal(t, 3, frames.LoopCount)

	scaled, err := picture.Frame{Width: 16}.Scale(clean)
	require.NoError(t, err)
	still, err := gif.Decode(bytes.NewReader(scaled))
	require.NoError(t, err)
	assert.Equal(t, "(16,8) top left", whiteCorner(still))
}

func TestExtremeProportionsKeepAPixel(t *testing.T) {
	assert.Equal(t, image.Pt(64, 1), picture.Frame{Width: 64}.Apply(image.Pt(10_000, 1)))
	assert.Equal(t, image.Pt(1, 1280), picture.Frame{Width: 1280, Height: 1280}.Apply(image.Pt(1, 10_000)))
	assert.Equal(t, image.Pt(1, 1), picture.Frame{Width: 1920, Height: 1080, Crop: true}.Apply(image.Pt(1, 10_000)))
}

// A damaged file is refused with a reason, and what is accepted can be scaled.
func FuzzClean(f *testing.F) {
	for _, file := range [][]byte{jpegWith(exif(binary.BigEndian, 6)), pngWith([]byte("MM\x00*\xFF\xFF\xFF\xFF")), animation(), webp(f, "transparent")} {
		f.Add(file)
		f.Add(file[:len(file)/2])
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if size, _ := picture.Size(file); size.X*size.Y > 100_000 {
			t.Skip("too slow to learn anything from")
		}
		clean, err := picture.Clean(file)
		if err != nil {
			_, isExpected := fault.From(err)
			require.True(t, isExpected, err)
			return
		}
		_, err = picture.Frame{Width: 8, Height: 8, Crop: true}.Scale(clean)
		require.NoError(t, err)
	})
}
