package ent

import (
	"fmt"

	"theke/domain/content"
)

// Hand-written: the addresses of images and uploads.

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
