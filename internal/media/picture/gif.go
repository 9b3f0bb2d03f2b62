package picture

import "bytes"

// The first bytes of a GIF's blocks.
const (
	gifExtension    = 0x21
	gifFrame        = 0x2C
	gifTrailer      = 0x3B
	gifFrameControl = "\x21\xF9"
	gifLoopCount    = "\x21\xFF\x0BNETSCAPE2.0"
)

// stripGIF copies the blocks that draw and animate. Decoding all frames instead would let a small
// file take any amount of memory.
func stripGIF(data []byte) ([]byte, error) {
	const screenSize, screenFlags, frameHeaderSize = 13, 10, 10

	position := screenSize + paletteSize(data[screenFlags])
	stripped := bytes.Clone(data[:position])
	for position < len(data) && data[position] != gifTrailer {
		block, length := data[position:], 0
		switch {
		case block[0] == gifFrame && len(block) > frameHeaderSize:
			length = frameHeaderSize + paletteSize(block[frameHeaderSize-1]) + 1
		case block[0] == gifExtension:
			length = 2
		default:
			return nil, errDamaged
		}
		// The content follows in pieces that each start with their size, up to an empty one.
		for length < len(block) && block[length] != 0 {
			length += 1 + int(block[length])
		}
		if length++; length > len(block) {
			return nil, errDamaged
		}

		if block[0] == gifFrame || bytes.HasPrefix(block, []byte(gifFrameControl)) || bytes.HasPrefix(block, []byte(gifLoopCount)) {
			stripped = append(stripped, block[:length]...)
		}
		position += length
	}
	return append(stripped, gifTrailer), nil
}

func paletteSize(flags byte) int {
	const hasPalette, depth = 0x80, 0x07
	if flags&hasPalette == 0 {
		return 0
	}
	return 3 << (flags&depth + 1)
}
