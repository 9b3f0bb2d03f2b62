package mail

import (
	"testing"

	"github.com/stretchr/testify/require"

	"theke/ent"
	"theke/ent/settings"
	"theke/internal/mail/mailtest"
)

func TestEncryptedMailNeedsATrustedCertificate(t *testing.T) {
	for _, security := range []settings.SMTPSecurity{settings.SMTPSecurityTls, settings.SMTPSecurityStarttls} {
		t.Run(string(security), func(t *testing.T) {
			server, roots := mailtest.StartEncrypted(t, security == settings.SMTPSecurityTls)
			shop := &ent.Settings{
				SMTPHost: "127.0.0.1", SMTPPort: server.Port, SMTPSecurity: security,
				SMTPUsername: mailtest.Username, SMTPPassword: mailtest.Password,
				MailFrom: "shop@example.com", PrimaryColor: "#60A531",
			}
			send := func(m *Mailer) error {
				composed, err := m.compose(shop, &Message{To: "anna@example.com", Subject: "Verschlüsselt"})
				require.NoError(t, err)
				return m.deliver(t.Context(), shop, composed)
			}

			require.ErrorContains(t, send(&Mailer{}), "Das Zertifikat des E-Mail-Servers")
			require.Empty(t, server.Take())

			require.NoError(t, send(&Mailer{roots: roots}))
			require.Equal(t, "Verschlüsselt", server.Take()[0].Subject)
		})
	}
}
