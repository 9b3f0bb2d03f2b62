package inbox

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"theke/ent"
	"theke/ent/upload"
	"theke/internal/mail"
)

// requestMail tells the shop of a new request.
type requestMail struct {
	RequestID int `json:"requestId"`
}

func (requestMail) Kind() string { return "form-request-mail" }

func (m requestMail) Label() string { return fmt.Sprintf("E-Mail zur Anfrage %d", m.RequestID) }

// composeMail names the files without attaching them, since reading them takes a login.
func (s *Service) composeMail(ctx context.Context, job requestMail) (*mail.Message, error) {
	request, err := s.db.FormRequest.Get(ctx, job.RequestID)
	if err != nil {
		return nil, ent.MaskNotFound(err)
	}
	fileNames, err := s.db.Upload.Query().
		Where(upload.FormRequestID(request.ID)).Order(upload.ByID()).Select(upload.FieldName).Strings(ctx)
	if err != nil {
		return nil, err
	}
	settings, err := s.db.Settings.Get(ctx, ent.SettingsID)
	if err != nil {
		return nil, err
	}

	name, day := request.FirstName+" "+request.LastName, ""
	if request.Date != nil {
		day = request.Date.German()
	}
	body := []mail.Block{mail.Facts(
		mail.Row{Label: "Name", Value: name},
		mail.Row{Label: "Telefon", Value: request.Phone},
		mail.Row{Label: "E-Mail", Value: request.Email},
		mail.Row{Label: "Datum", Value: day},
		mail.Row{Label: "Dateien", Value: strings.Join(fileNames, ", ")},
	)}
	if request.Comment != "" {
		body = append(body, mail.Callout(request.Comment))
	}
	return &mail.Message{
		To:      cmp.Or(settings.FormRecipient, settings.MailFrom),
		ReplyTo: request.Email,
		Subject: fmt.Sprintf("Neue Anfrage von %s: %s", name, request.Subject),
		Body:    append(body, mail.Button("Im Posteingang öffnen", s.mailer.URL(fmt.Sprint("/backend#/inbox/", request.ID)))),
	}, nil
}
