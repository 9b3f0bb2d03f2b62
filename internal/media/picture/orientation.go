package picture

import (
	"bytes"
	"encoding/binary"
	"image"

	"github.com/disintegration/imaging"
)

// turns undoes each EXIF orientation but the first, which is upright already.
var turns = map[uint16]func(image.Image) *image.NRGBA{
	2: imaging.FlipH,
	3: imaging.Rotate180,
	4: imaging.FlipV,
	5: imaging.Transpose,
	6: imaging.Rotate270,
	7: imaging.Transverse,
	8: imaging.Rotate90,
}

func upright(pixels image.Image, exif []byte) image.Image {
	if turn, isTurned := turns[orientation(exif)]; isTurned {
		return turn(pixels)
	}
	return pixels
}

const exifHeader = "Exif\x00\x00"

// exifOf finds where a picture's EXIF data starts. The imaging package would look only at a JPEG's
// first APP1 segment, and at no other format.
func exifOf(data []byte, format string) []byte {
	switch format {
	case formatJPEG:
		// A segment is a marker of two bytes and a length that counts itself.
		for rest := from(data, 2); len(rest) > 4 && rest[0] == 0xFF; {
			if exif, found := bytes.CutPrefix(rest[4:], []byte(exifHeader)); found {
				return exif
			}
			rest = from(rest, 2+int64(binary.BigEndian.Uint16(rest[2:])))
		}
	case formatPNG:
		// A chunk is a length, a name, its content and a checksum.
		for rest := from(data, 8); len(rest) > 8; rest = from(rest, 12+int64(binary.BigEndian.Uint32(rest))) {
			if string(rest[4:8]) == "eXIf" {
				return rest[8:]
			}
		}
	case formatWebP:
		// A chunk is a name, a length and its content, padded to an even size.
		for rest := from(data, 12); len(rest) > 8; {
			if string(rest[:4]) == "EXIF" {
				return bytes.TrimPrefix(rest[8:], []byte(exifHeader))
			}
			length := int64(binary.LittleEndian.Uint32(rest[4:]))
			rest = from(rest, 8+length+length%2)
		}
	}
	return nil
}

// orientation reads the tag from the first directory of EXIF data, or returns 0.
func orientation(exif []byte) uint16 {
	const orientationTag, entrySize = 0x0112, 12
	if len(exif) < 8 {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := from(exif, int64(order.Uint32(exif[4:])))
	if len(directory) < 2 {
		return 0
	}
	for i := range int64(order.Uint16(directory)) {
		if entry := from(directory, 2+i*entrySize); len(entry) >= entrySize && order.Uint16(entry) == orientationTag {
			return order.Uint16(entry[8:])
		}
	}
	return 0
}

// from is data[offset:], or nothing when a file's own offset points past its end.
func from(data []byte, offset int64) []byte { return data[min(offset, int64(len(data))):] }
