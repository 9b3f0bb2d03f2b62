// Package inbox keeps the requests that visitors send with the contact form.
package inbox

import (
	"context"
	"errors"

	"theke/domain/contact"
	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/upload"
	"theke/internal/catalog"
	"theke/internal/database"
	"theke/internal/mail"
	"theke/internal/media"
)

// Service takes requests in and lets staff work through them.
type Service struct {
	db      *database.DB
	catalog *catalog.Store
	media   *media.Library
	mailer  *mail.Mailer
}

// New makes the service.
func New(db *database.DB, catalog *catalog.Store, media *media.Library, mailer *mail.Mailer) *Service {
	s := &Service{db: db, catalog: catalog, media: media, mailer: mailer}
	mail.Register(mailer, s.composeMail)
	return s
}

// Submit stores a visitor's request with all of its files, or nothing.
func (s *Service) Submit(ctx context.Context, form contact.Form) error {
	form = form.Tidy()
	if err := form.Validate(); err != nil {
		return err
	}
	files, err := readFiles(form.Upload)
	if err != nil {
		return err
	}
	snapshot, err := s.catalog.Snapshot(ctx)
	if err != nil {
		return err
	}

	// The visitor is nobody to the policies, and stays so even if signed in as staff.
	ctx = viewer.InNameOf(ctx, "")
	// Files are written first, so that the database is not held while the disk works.
	fileIDs, err := s.storeFiles(ctx, files)
	if err == nil {
		err = s.db.Write(ctx, func(ctx context.Context) error {
			return s.create(ctx, s.newRequest(form).SetNillableDate(form.Day(snapshot.Zone())), fileIDs)
		})
	}
	if err != nil && len(fileIDs) > 0 {
		return errors.Join(err, s.db.Write(ctx, func(ctx context.Context) error {
			_, err := s.db.Upload.Delete().Where(upload.IDIn(fileIDs...)).Exec(ctx)
			return err
		}))
	}
	return err
}

func (s *Service) newRequest(form contact.Form) *ent.FormRequestCreate {
	return s.db.FormRequest.Create().
		SetSubject(form.Subject).
		SetFirstName(form.FirstName).
		SetLastName(form.LastName).
		SetPhone(form.Phone).
		SetEmail(form.Email).
		SetComment(form.Comment)
}

func (s *Service) create(ctx context.Context, row *ent.FormRequestCreate, fileIDs []int) error {
	request, err := row.Save(ctx)
	if err != nil {
		return err
	}
	if err := s.db.Upload.Update().Where(upload.IDIn(fileIDs...)).SetFormRequestID(request.ID).Exec(ctx); err != nil {
		return err
	}
	return s.mailer.Enqueue(ctx, requestMail{RequestID: request.ID})
}

func readFiles(given []contact.File) ([]media.Incoming, error) {
	files := make([]media.Incoming, len(given))
	size := 0
	for i, file := range given {
		incoming, err := media.Submission{Name: file.Name, Data: file.Data}.Decode()
		if size += len(incoming.Data); size > contact.MaxBytes {
			return nil, contact.ErrTooLarge
		}
		if err != nil {
			return nil, aboutFile(file.Name, err)
		}
		files[i] = incoming
	}
	return files, nil
}

func (s *Service) storeFiles(ctx context.Context, files []media.Incoming) (ids []int, err error) {
	for _, file := range files {
		stored, err := s.media.AddUpload(ctx, file, upload.OriginForm)
		if err != nil {
			return ids, aboutFile(file.Name, err)
		}
		ids = append(ids, stored.ID)
	}
	return ids, nil
}

// aboutFile says which of several files a refusal means.
func aboutFile(name string, err error) error {
	failures, isExpected := fault.From(err)
	if !isExpected {
		return err
	}
	return fault.New(failures[0].Code, "„%.100s“: %s", name, failures[0].Message).At("upload")
}

// SetDone marks a request as dealt with, or as open again.
func (s *Service) SetDone(ctx context.Context, id int, isDone bool) (request *ent.FormRequest, err error) {
	err = s.db.Write(ctx, func(ctx context.Context) error {
		request, err = s.db.FormRequest.UpdateOneID(id).SetIsDone(isDone).Save(ctx)
		return err
	})
	return request, err
}

// Delete removes a request and its files.
func (s *Service) Delete(ctx context.Context, id int) error {
	return s.db.Write(ctx, func(ctx context.Context) error {
		if err := s.db.FormRequest.DeleteOneID(id).Exec(ctx); err != nil {
			return err
		}
		_, err := s.db.Upload.Delete().Where(upload.FormRequestID(id)).Exec(ctx)
		return err
	})
}
