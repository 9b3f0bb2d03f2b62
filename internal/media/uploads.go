package media

import (
	"context"
	"crypto/subtle"

	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/upload"
	"theke/internal/records"
)

// AddUpload stores a file. One for an order or a form needs no login, stays out of the log, and is
// swept away unless its order or request claims it.
func (l *Library) AddUpload(ctx context.Context, file Incoming, origin upload.Origin) (added *ent.Upload, err error) {
	accepted := uploadTypes
	if origin == upload.OriginForm {
		accepted = formTypes
	}
	checked, err := l.admit(ctx, file, accepted)
	if err != nil {
		return nil, err
	}
	if origin != upload.OriginLibrary {
		ctx = records.Unlogged(viewer.Unrestricted(ctx))
	}
	err = l.store(ctx, checked.data, func(ctx context.Context, key string) (err error) {
		row := l.db.Upload.Create().SetName(checked.name).SetAlt(checked.alt).SetOrigin(origin).SetPublicHash(randomToken())
		checked.writeTo(row.Mutation(), key)
		added, err = row.Save(ctx)
		return err
	})
	return added, err
}

// ReplaceUpload changes a library file wherever it is offered, as ReplaceImage does for an image.
func (l *Library) ReplaceUpload(
	ctx context.Context, id int, revision *int, input ent.UploadInput, file Incoming,
) (replaced *ent.Upload, err error) {
	stored, err := l.db.Upload.Get(ctx, id)
	if err != nil {
		return nil, err
	}
	if stored.Origin != upload.OriginLibrary {
		return nil, fault.New(fault.Conflict, "Dateien von Kunden können nicht ersetzt werden.")
	}
	// The old name says nothing about the new content.
	if name := input.Name.Value(); name != nil && *name != stored.Name {
		file.Name = *name
	}
	checked, err := l.admit(ctx, file, uploadTypes)
	if err != nil {
		return nil, err
	}
	err = l.store(ctx, checked.data, func(ctx context.Context, key string) error {
		current, err := l.db.Upload.UpdateFrom(ctx, id, revision, input)
		if err != nil {
			return err
		}
		row := l.db.Upload.UpdateOneID(id).AddVersion(1).SetName(fileName(current.Name, checked.fileType))
		checked.writeTo(row.Mutation(), key)
		replaced, err = row.Save(ctx)
		return err
	})
	return replaced, err
}

// UploadByHash finds a file for whoever knows its address. One that came with the contact form, such
// as a job application, takes a staff login as well.
func (l *Library) UploadByHash(ctx context.Context, id int, publicHash string) (*ent.Upload, error) {
	found, err := l.db.Upload.Get(viewer.Unrestricted(ctx), id)
	switch {
	case ent.IsNotFound(err):
		return nil, fault.ErrNotFound
	case err != nil:
		return nil, err
	case subtle.ConstantTimeCompare([]byte(found.PublicHash), []byte(publicHash)) != 1:
		return nil, fault.ErrNotFound
	case found.Origin == upload.OriginForm && !viewer.From(ctx).IsStaff():
		return nil, fault.ErrUnauthenticated
	case found.Origin == upload.OriginForm && !viewer.From(ctx).Limits.Allows(viewer.Inbox.Read()):
		return nil, fault.ErrForbidden
	}
	return found, nil
}

// OpenUpload reads a file.
func (l *Library) OpenUpload(ctx context.Context, stored *ent.Upload) (*Content, error) {
	return l.openOriginal(ctx, stored.StorageKey, stored.MimeType)
}
