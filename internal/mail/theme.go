package mail

import (
	"fmt"
	"math"

	"theke/ent"
)

// theme is the shop's look in what mail programs understand.
type theme struct {
	Primary string
	// Action is the primary colour, darkened until white text on it meets WCAG AA.
	Action string
	Tint   string
	Font   string
}

type colour [3]uint8

var black, white = colour{0, 0, 0}, colour{255, 255, 255}

func themeOf(shop *ent.Settings) theme {
	var primary colour
	_, _ = fmt.Sscanf(shop.PrimaryColor, "#%02x%02x%02x", &primary[0], &primary[1], &primary[2])

	action := primary
	for share := 0.0; action.contrastWithWhite() < 4.6; share += 0.01 {
		action = primary.towards(black, share)
	}
	return theme{Primary: primary.hex(), Action: action.hex(), Tint: primary.towards(white, 0.88).hex(), Font: shop.Font}
}

func (c colour) hex() string { return fmt.Sprintf("#%02x%02x%02x", c[0], c[1], c[2]) }

func (c colour) towards(other colour, share float64) (mixed colour) {
	for i := range c {
		mixed[i] = uint8(math.Round(float64(c[i])*(1-share) + float64(other[i])*share))
	}
	return mixed
}

func (c colour) contrastWithWhite() float64 {
	linear := func(channel uint8) float64 {
		value := float64(channel) / 255
		if value <= 0.04045 {
			return value / 12.92
		}
		return math.Pow((value+0.055)/1.055, 2.4)
	}
	return 1.05 / (0.2126*linear(c[0]) + 0.7152*linear(c[1]) + 0.0722*linear(c[2]) + 0.05)
}
