package privacy

import (
	"archive/zip"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"io"
	"strings"

	"theke/domain/contact"
	"theke/domain/fault"
	"theke/ent"
	"theke/ent/logentry"
)

var (
	errNothingHeld = fault.New(fault.NotFound, "Zu diesen Angaben sind keine Daten gespeichert.")

	//go:embed export.html
	pageSource string
	page       = template.Must(template.New("export").Parse(pageSource))
)

// Archive is all that the shop holds about a person, ready to be written.
type Archive struct {
	// Name is a file name that does not say whose it is.
	Name string

	service *Service
	dossier *dossier
}

// Export gathers a person's data, and notes in the log that it was handed out.
func (s *Service) Export(ctx context.Context, person contact.Person) (*Archive, error) {
	theirs, err := s.matchFor(ctx, person)
	if err != nil {
		return nil, err
	}
	held, err := s.holdingsOf(ctx, theirs)
	if err != nil {
		return nil, err
	}
	if len(held.orders)+len(held.requests) == 0 {
		return nil, errNothingHeld
	}
	gathered, err := s.gather(ctx, held)
	if err != nil {
		return nil, err
	}
	name := "auskunft_" + gathered.CreatedAt.Format("2006-01-02") + ".zip"
	return &Archive{Name: name, service: s, dossier: gathered}, s.log(ctx, logentry.TypeCreated, fmt.Sprintf(
		"Daten einer Person exportiert (Bestellungen: %d, Anfragen: %d)", len(held.orders), len(held.requests)))
}

// Write streams a ZIP file with a page to read, the same as JSON, and the person's files.
func (a *Archive) Write(ctx context.Context, w io.Writer) error {
	archive := zip.NewWriter(w)
	add := func(name string, write func(io.Writer) error) error {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: a.dossier.CreatedAt})
		if err != nil {
			return err
		}
		return write(entry)
	}
	if err := add("Auskunft.html", func(w io.Writer) error { return page.Execute(w, a.dossier) }); err != nil {
		return err
	}
	if err := add("daten.json", a.writeJSON); err != nil {
		return err
	}
	for _, file := range a.dossier.files {
		content, err := a.service.stores.Media.OpenUpload(ctx, file)
		if fault.Is(err, fault.NotFound) {
			continue // Its bytes are lost, which must not cost the person the rest.
		}
		if err != nil {
			return err
		}
		err = add(pathOf(file), func(w io.Writer) error {
			_, err := io.Copy(w, content)
			return err
		})
		if err := errors.Join(err, content.Close()); err != nil {
			return err
		}
	}
	return archive.Close()
}

func (a *Archive) writeJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(a.dossier)
}

// pathOf is unique, and safe to unpack and to link to whatever a customer called the file.
func pathOf(file *ent.Upload) string {
	name := strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`/\:*?"<>|#%`, r) {
			return '_'
		}
		return r
	}, file.Name)
	return fmt.Sprintf("Dateien/%d_%s", file.ID, name)
}
