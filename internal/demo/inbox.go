package demo

import (
	"context"
	"strings"
	"time"

	"theke/domain/contact"
	"theke/ent"
	"theke/ent/upload"
)

func (s *shop) addFormRequests(ctx context.Context) error {
	request := func(age time.Duration, subject, firstName, lastName, comment string) *ent.FormRequestCreate {
		return s.db.FormRequest.Create().
			SetCreatedAt(s.app.Clock.Now().Add(-age)).
			SetSubject(subject).SetFirstName(firstName).SetLastName(lastName).SetComment(comment).
			SetEmail(strings.ToLower(firstName) + "@example.com").SetPhone("+43 1 000 00 00")
	}
	stored, err := s.db.FormRequest.CreateBulk(
		request(96*time.Hour, contact.Other, "Max", "Mustermann", "Backen Sie auch Brot ohne Weizen?").SetIsDone(true),
		request(26*time.Hour, contact.Jobs, "Berta", "Beispiel", "Ich bewerbe mich als Bäckerin und könnte ab sofort anfangen."),
		request(2*time.Hour, contact.Event, "Erika", "Musterfrau",
			"Wir feiern einen 60. Geburtstag mit 40 Gästen und hätten gerne Brötchen und eine Torte.").
			SetDate(s.dayIn(35)),
	).Save(ctx)
	if err != nil {
		return err
	}
	file, err := s.addFile(ctx, "Lebenslauf.pdf", upload.OriginForm)
	if err != nil {
		return err
	}
	return s.db.Upload.UpdateOneID(file).SetFormRequestID(stored[1].ID).Exec(ctx)
}
