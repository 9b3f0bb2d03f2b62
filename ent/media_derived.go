package ent

import (
	"fmt"
	"slices"

	"theke/domain/content"
	"theke/ent/upload"
)

// Hand-written: what follows from the columns of images and uploads.

// URL is the path of one rendition.
func (i *Image) URL(size content.ImageSize) string {
	return fmt.Sprintf("/image/%s/%d-%d.%s", size, i.ID, i.Version, i.Extension)
}

// URL is the path to download the file from.
func (u *Upload) URL() string {
	return fmt.Sprintf("/upload/%s/%d-%d.%s", u.PublicHash, u.ID, u.Version, u.Extension)
}

// PreviewURL is the path of a JPEG that shows the file.
func (u *Upload) PreviewURL() string {
	return fmt.Sprintf("/upload/%s/preview/%d-%d.jpg", u.PublicHash, u.ID, u.Version)
}

// VideoTypes are the kinds of video that the browsers of TVs play.
var VideoTypes = []string{"video/mp4", "video/webm"}

// IsVideo reports whether the file is a video of the library that a TV can play. A nil one is not.
func (u *Upload) IsVideo() bool {
	return u != nil && u.Origin == upload.OriginLibrary && slices.Contains(VideoTypes, u.MimeType)
}
