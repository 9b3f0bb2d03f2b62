package invite

import (
	"context"
	"fmt"
	"time"

	"theke/ent"
	"theke/ent/token"
	"theke/internal/jobs"
	"theke/internal/mail"
)

// Anyone can ask for a forgotten password's link, so an account gets at most one in this time.
const resetPause = 5 * time.Minute

type occasion string

const (
	invitation occasion = "invitation"
	reset      occasion = "reset"
	forgotten  occasion = "forgotten"
)

// The subject and the text take the shop's name.
var wordings = map[occasion]struct {
	name, subject, text, note string
	lifetime                  time.Duration
}{
	invitation: {
		name:     "Einladung",
		subject:  "Ihr Zugang zu %s",
		text:     "für Sie wurde ein Zugang zur Verwaltung von %s angelegt. Bitte legen Sie Ihr Passwort fest.",
		note:     "Der Link gilt 7 Tage und nur einmal.",
		lifetime: 7 * 24 * time.Hour,
	},
	reset: {
		name:     "Neues Passwort",
		subject:  "Neues Passwort für %s",
		text:     "Ihre Administration schickt Ihnen diesen Link, damit Sie ein neues Passwort für %s festlegen können.",
		note:     "Der Link gilt 24 Stunden und nur einmal.",
		lifetime: 24 * time.Hour,
	},
	forgotten: {
		name:    "Passwort vergessen",
		subject: "Neues Passwort für %s",
		text:    "für Ihren Zugang zu %s wurde ein neues Passwort angefordert.",
		note: "Der Link gilt eine Stunde und nur einmal. " +
			"Falls Sie ihn nicht angefordert haben, müssen Sie nichts tun: Ihr Passwort bleibt, wie es ist.",
		lifetime: time.Hour,
	},
}

// linkMail holds no link. Each attempt mints its own, so none is ever stored readable.
type linkMail struct {
	UserID   int      `json:"userId"`
	Username string   `json:"username"`
	Occasion occasion `json:"occasion"`
}

func (linkMail) Kind() string { return "mail.link" }

func (m linkMail) Label() string {
	return fmt.Sprintf("E-Mail „%s“ an „%s“", wordings[m.Occasion].name, m.Username)
}

func (s *Service) compose(ctx context.Context, job linkMail) (*mail.Message, error) {
	u, err := s.db.User.Get(ctx, job.UserID)
	if err != nil || u.Email == "" || !s.auth.IsActive(u) {
		return nil, ent.MaskNotFound(err)
	}
	if isTooSoon, err := s.isTooSoon(ctx, job); isTooSoon || err != nil {
		return nil, err
	}
	shop, err := s.db.Settings.Get(ctx, ent.SettingsID)
	if err != nil {
		return nil, err
	}
	url, err := s.mint(ctx, u, job.Occasion)
	if err != nil {
		return nil, err
	}

	wording := wordings[job.Occasion]
	return &mail.Message{
		To:      u.Email,
		Subject: fmt.Sprintf(wording.subject, shop.ShopName),
		Body: []mail.Block{
			mail.Paragraph("Guten Tag, " + u.DisplayName() + ","),
			mail.Paragraph(fmt.Sprintf(wording.text, shop.ShopName)),
			mail.Facts(mail.Row{Label: "Benutzername", Value: u.Username}),
			mail.Button("Passwort festlegen", url),
			mail.Note(wording.note),
		},
	}, nil
}

// isTooSoon spares retries, whose own earlier link never arrived.
func (s *Service) isTooSoon(ctx context.Context, job linkMail) (bool, error) {
	if job.Occasion != forgotten || jobs.AttemptOf(ctx).Number > 1 {
		return false, nil
	}
	return s.db.Token.Query().Where(
		token.UserID(job.UserID),
		token.Name(wordings[forgotten].name),
		token.CreatedAtGT(s.clock.Now().Add(-resetPause)),
	).Exist(ctx)
}
