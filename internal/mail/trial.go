package mail

import (
	"context"

	"theke/domain/fault"
	"theke/domain/text"
)

// SendTrial delivers a test mail now, so that an administrator learns at once what is wrong.
func (m *Mailer) SendTrial(ctx context.Context, to string) error {
	var failures fault.List
	failures.Add("to", text.NotBlank(to))
	failures.Add("to", text.Email(to))
	if len(failures) > 0 {
		return failures
	}
	return m.Send(ctx, &Message{
		To:      to,
		Subject: "Test-E-Mail",
		Title:   "Der Versand funktioniert",
		Body: []Block{
			Paragraph("Ihr Shop kann E-Mails verschicken. So sehen sie bei Ihren Kunden aus."),
			Button("Shop ansehen", m.URL("/")),
			Note("Lag diese E-Mail im Spam-Ordner? Dann prüfen Sie, ob der Absender zu Ihrem E-Mail-Server gehört."),
		},
	})
}
