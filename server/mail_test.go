package server_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"theke/internal/mail/mailtest"
	. "theke/server/apitest"
)

func TestMailIsRetriedAndSurvivesARestart(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		box := shop.Mailbox()
		box.Refuse(451)
		shop.Admin.Post(createBerta(shop)+"/link", JSON{}).Data()
		shop.RetryJobs()
		require.Empty(t, box.All())

		failed := shop.Admin.Get("/failed-jobs").Data()
		require.EqualValues(t, 2, failed.Get("0.attempts").Int(), failed.Raw)
		require.Contains(t, failed.Get("0.reason").String(), "im Moment nicht an (Code 451)")
		require.NotEmpty(t, failed.Get("0.nextAttemptAt").String())
		require.Empty(t, shop.Admin.Get("/logs?type=jobFailed").Data().Array())

		shop.Restart()
		box.Refuse(0)
		shop.RetryJobs()
		require.Empty(t, openLink(shop, secretIn(t, box.One().Text)))
		require.Empty(t, shop.Admin.Get("/failed-jobs").Data().Array())
	})
}

func TestRefusedMailIsLoggedAndCanBeRetriedOrDropped(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		box := shop.Mailbox()
		box.Refuse(550)
		path := createBerta(shop)
		shop.Admin.Post(path+"/link", JSON{}).Data()
		shop.Admin.Post(path+"/link", JSON{}).Data()
		shop.AwaitJobs()

		logged := shop.Admin.Get("/logs?type=jobFailed").Data()
		require.Len(t, logged.Array(), 2)
		require.Equal(t,
			"E-Mail „Einladung“ an „berta“ fehlgeschlagen: Der E-Mail-Server hat den Empfänger abgelehnt (Code 550).",
			logged.Get("0.message").String())
		require.NotContains(t, storedJobs(t, shop), "berta@example.com")

		failed := shop.Admin.Get("/failed-jobs").Data()
		require.Equal(t, "[null,null]", failed.Get("#.nextAttemptAt").Raw)
		retried, dropped := "/failed-jobs/"+failed.Get("0.id").String(), "/failed-jobs/"+failed.Get("1.id").String()
		box.Refuse(0)
		shop.Admin.Delete(dropped).Data()
		shop.Admin.Post(retried+"/retry", JSON{}).Data()
		require.Equal(t, "berta@example.com", box.One().To)
		require.Empty(t, shop.Admin.Get("/failed-jobs").Data().Array())

		shop.Admin.Post(retried+"/retry", JSON{}).Refused(404, "")
		shop.Admin.Post(dropped+"/retry", JSON{}).Refused(404, "")
	})
}

func TestTheTestMailSaysWhatIsWrong(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		send := func(to string) *Response { return shop.Admin.Post("/config/test-mail", JSON{"to": to}) }
		require.Equal(t, "Es ist kein E-Mail-Server eingerichtet.", send("a@example.com").Refused(409, ""))

		box := shop.Mailbox()
		send("a@example.com\r\nBcc: b@example.com").Refused(422, "to")
		for reason, change := range map[string]JSON{
			"Benutzername oder Passwort abgelehnt": {"smtpPassword": "falsch"},
			"verlangt eine Anmeldung":              {"smtpUsername": ""},
			"Verschlüsselung auf Port":             {"smtpSecurity": "starttls"},
			"gewählte Verschlüsselung":             {"smtpSecurity": "tls"},
		} {
			shop.Admin.Post("/config", Merge(box.Settings(), change)).Data()
			require.Contains(t, send("a@example.com").Refused(422, ""), reason)
		}
		require.Empty(t, box.All())

		shop.Admin.Post("/config", box.Settings()).Data()
		send("a@example.com").Data()
		require.Contains(t, box.One().Text, "Der Versand funktioniert")
	})
}

func TestTheMailPasswordIsWriteOnly(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		box := shop.Mailbox()
		for _, path := range []string{"/config", "/init", "/logs"} {
			require.NotContains(t, shop.Admin.Get(path).Data().Raw, mailtest.Password)
		}
		require.NotContains(t, shop.Guest.Get("/config").Body, "smtp")
		require.Equal(t, "MALFORMED", shop.Admin.GraphQL(`{ settings { smtpPassword } }`, nil).ErrorCode())

		shop.Admin.Post("/config", shop.Admin.Get("/config").Data().Raw).Data()
		shop.Admin.Post("/config/test-mail", JSON{"to": "a@example.com"}).Data()
		box.One()
	})
}

func TestUsersTextStaysTextInMail(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		box := shop.Mailbox()
		shop.Admin.Post("/config", JSON{"shopName": `Käse" <x@example.com>, =?utf-8?q?Bcc?=`, "primaryColor": "#FFFF00"}).Data()
		shop.Admin.Post(createBerta(shop, JSON{"firstName": `<a href="x">Berta</a>`})+"/link", JSON{}).Data()

		mail := box.One()
		senders, err := mail.Header.AddressList("From")
		require.NoError(t, err)
		require.Len(t, senders, 1)
		require.Equal(t, "shop@example.com", senders[0].Address)
		require.Equal(t, `Ihr Zugang zu Käse" <x@example.com>, = ?utf-8?q?Bcc?=`, mail.Subject)
		require.Contains(t, mail.Text, `<a href="x">Berta</a>`)
		require.Contains(t, mail.HTML, "&lt;a href=&#34;x&#34;&gt;Berta")
		require.Contains(t, mail.HTML, "solid #ffff00")
		require.NotContains(t, mail.HTML, "background:#ffff00", "white text needs a darker button")
		require.NotContains(t, mail.HTML, "ZgotmplZ")
	})
}
