package ent

import (
	"slices"

	"theke/ent/upload"
)

// Hand-written: what signage needs to know of uploads.

// VideoTypes are the kinds of video that the browsers of TVs play.
var VideoTypes = []string{"video/mp4", "video/webm"}

// IsVideo reports whether the file is a video of the library that a TV can play. A nil one is not.
func (u *Upload) IsVideo() bool {
	return u != nil && u.Origin == upload.OriginLibrary && slices.Contains(VideoTypes, u.MimeType)
}
