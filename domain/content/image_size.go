package content

import (
	"io"

	"theke/domain/enum"
)

// ImageSize names a rendition of an image, as it stands in the image's address.
type ImageSize string

// The renditions.
const (
	SizeIcon      ImageSize = "icon"
	SizeThumbnail ImageSize = "thumbnail"
	SizeTiny      ImageSize = "tiny"
	SizeSmall     ImageSize = "small"
	SizeMedium    ImageSize = "medium"
	SizeLarge     ImageSize = "large"
	SizeDefault   ImageSize = "default"
	SizeSlider    ImageSize = "slider"
	SizeGallery   ImageSize = "gallery"
	SizeOriginal  ImageSize = "original"
)

// Values lists the stored spellings.
func (ImageSize) Values() []string {
	return enum.Strings(
		SizeIcon, SizeThumbnail, SizeTiny, SizeSmall, SizeMedium, SizeLarge,
		SizeDefault, SizeSlider, SizeGallery, SizeOriginal,
	)
}

// MarshalGQL writes the GraphQL enum value.
func (s ImageSize) MarshalGQL(w io.Writer) { enum.Write(w, s) }

// UnmarshalGQL reads the GraphQL enum value.
func (s *ImageSize) UnmarshalGQL(input any) error { return enum.Read(s, input) }
