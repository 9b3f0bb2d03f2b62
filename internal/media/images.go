package media

import (
	"context"
	"fmt"
	"image"

	"golang.org/x/sync/errgroup"

	"theke/domain/content"
	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/ent"
	"theke/internal/media/picture"
)

var renditions = map[content.ImageSize]picture.Frame{
	content.SizeIcon:      {Width: 64},
	content.SizeThumbnail: {Width: 128},
	content.SizeTiny:      {Width: 256},
	content.SizeSmall:     {Width: 640},
	content.SizeMedium:    {Width: 1280},
	content.SizeLarge:     {Width: 1920},
	content.SizeDefault:   {Width: 1280, Height: 1280},
	content.SizeSlider:    {Width: 1920, Height: 1080, Crop: true},
	content.SizeGallery:   {Width: 640, Height: 640, Crop: true},
}

// AddImage puts a picture into the library, upright and without metadata.
func (l *Library) AddImage(ctx context.Context, file Incoming) (added *ent.Image, err error) {
	checked, err := l.admit(ctx, file, pictureTypes)
	if err != nil {
		return nil, err
	}
	err = l.store(ctx, checked.data, func(ctx context.Context, key string) (err error) {
		added, err = l.newImage(checked, key).Save(ctx)
		return err
	})
	return added, err
}

// AddPreparedImages stores pictures that ship with the program as they are, in the context's
// transaction. The images come back in the same order.
func (l *Library) AddPreparedImages(ctx context.Context, files []Incoming) ([]*ent.Image, error) {
	rows := make([]*ent.ImageCreate, len(files))
	var writing errgroup.Group
	writing.SetLimit(16) // files that are flushed together share the wait for the disk
	for i, file := range files {
		writing.Go(func() error {
			checked, err := inspect(file, pictureTypes)
			if err != nil {
				return fmt.Errorf("%s: %w", file.Name, err)
			}
			key, err := l.put(ctx, checked.data)
			rows[i] = l.newImage(checked, key)
			return err
		})
	}
	if err := writing.Wait(); err != nil {
		return nil, err
	}
	return l.db.Image.CreateBulk(rows...).Save(ctx)
}

func (l *Library) newImage(file admitted, key string) *ent.ImageCreate {
	row := l.db.Image.Create().SetName(file.name).SetAlt(file.alt).SetWidth(file.pixels.X).SetHeight(file.pixels.Y)
	file.writeTo(row.Mutation(), key)
	return row
}

// ReplaceImage applies an input and changes the picture wherever the image is shown. The version
// rises, and with it the addresses change.
func (l *Library) ReplaceImage(
	ctx context.Context, id int, revision *int, input ent.ImageInput, file Incoming,
) (replaced *ent.Image, err error) {
	checked, err := l.admit(ctx, file, pictureTypes)
	if err != nil {
		return nil, err
	}
	err = l.store(ctx, checked.data, func(ctx context.Context, key string) error {
		current, err := l.db.Image.UpdateFrom(ctx, id, revision, input)
		if err != nil {
			return err
		}
		row := l.db.Image.UpdateOneID(id).
			AddVersion(1).
			SetName(fileName(current.Name, checked.fileType)).
			SetWidth(checked.pixels.X).
			SetHeight(checked.pixels.Y)
		checked.writeTo(row.Mutation(), key)
		replaced, err = row.Save(ctx)
		return err
	})
	return replaced, err
}

// PublicImage finds an image for anyone: images are shown on public pages.
func (l *Library) PublicImage(ctx context.Context, id int) (*ent.Image, error) {
	found, err := l.db.Image.Get(viewer.Unrestricted(ctx), id)
	if ent.IsNotFound(err) {
		return nil, fault.ErrNotFound
	}
	return found, err
}

// OpenImage reads one rendition. Where the original already fits, that is the original.
func (l *Library) OpenImage(ctx context.Context, stored *ent.Image, size content.ImageSize) (*Content, error) {
	frame, isScaled := renditions[size]
	if !isScaled && size != content.SizeOriginal {
		return nil, fault.ErrNotFound
	}
	if pixels := image.Pt(stored.Width, stored.Height); !isScaled || frame.Apply(pixels) == pixels {
		return l.openOriginal(ctx, stored.StorageKey, stored.MimeType)
	}
	return l.openDerived(ctx, stored.StorageKey, derivation{
		name:     string(size),
		mimeType: stored.MimeType,
		make:     func(_ context.Context, original []byte) ([]byte, error) { return frame.Scale(original) },
	})
}
