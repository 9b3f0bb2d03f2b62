package media

import (
	"context"
	"image"
	"strings"

	"theke/domain/fault"
	"theke/domain/text"
	"theke/internal/media/picture"
)

// admitted is a file that has passed every check and is ready to be stored.
type admitted struct {
	fileType

	data []byte
	name string
	alt  string
	// pixels is zero unless it is a picture.
	pixels image.Point
}

// admit checks a file and cleans it if it is a picture. Failures name the field "data".
func (l *Library) admit(ctx context.Context, file Incoming, accepted []string) (admitted, error) {
	checked, err := inspect(file, accepted)
	if err == nil && checked.isPicture() {
		checked, err = l.clean(ctx, file)
	}
	return checked, fault.At("data", err)
}

func (l *Library) clean(ctx context.Context, file Incoming) (admitted, error) {
	cleaned, err := l.work(ctx, func() ([]byte, error) { return picture.Clean(file.Data) })
	if err != nil {
		return admitted{}, err
	}
	// Cleaning may have changed the format and swapped the sides.
	file.Data = cleaned
	return describe(file, pictureTypes)
}

// inspect makes the checks that need no decoding.
func inspect(file Incoming, accepted []string) (admitted, error) {
	if err := file.checkSize(); err != nil {
		return admitted{}, err
	}
	return describe(file, accepted)
}

func describe(file Incoming, accepted []string) (admitted, error) {
	kind, err := file.identify(accepted)
	if err != nil {
		return admitted{}, err
	}
	described := admitted{
		fileType: kind,
		data:     file.Data,
		name:     fileName(file.Name, kind),
		alt:      strings.TrimSpace(text.Storable(file.Alt)),
	}
	if kind.isPicture() {
		described.pixels, err = picture.Size(file.Data)
	}
	return described, err
}

// describable is the columns that images and uploads share.
type describable interface {
	SetExtension(string)
	SetMimeType(string)
	SetSize(int)
	SetStorageKey(string)
}

func (a admitted) writeTo(row describable, key string) {
	row.SetExtension(a.extension)
	row.SetMimeType(a.mimeType)
	row.SetSize(len(a.data))
	row.SetStorageKey(key)
}
