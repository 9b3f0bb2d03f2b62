package server_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/domain/viewer"
	"theke/internal/sms/smstest"
	. "theke/server/apitest"
)

func TestSMSProvidersAndTheirFailures(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		carriers := shop.Carriers()
		use := func(provider string, changes ...JSON) {
			shop.Admin.Post("/config", Merge(smstest.Settings(provider), changes...)).Data()
		}
		trial := func(to string) *Response { return shop.Admin.Post("/config/test-sms", JSON{"to": to}) }

		trial("0664 1234567").Refused(422, "to")
		trial("").Refused(422, "to")
		shop.Staff(viewer.Manager).Post("/config/test-sms", JSON{"to": "+436641234567"}).Refused(403, "")
		shop.Admin.Post("/config", JSON{"smsSender": "Bäckerei Übermut"}).Refused(422, "smsSender")
		assert.NotRegexp(t, "for-tests", shop.Admin.Get("/config").Body+shop.Admin.Get("/init").Body)

		for _, sent := range []smstest.Message{
			{Provider: "twilio", From: "+43720123456"},
			{Provider: "twilio", From: "MG" + strings.Repeat("0a", 16)},
			{Provider: "seven", From: "Theke"},
			{Provider: "seven"},
		} {
			use(sent.Provider, JSON{"smsSender": sent.From, "enablePluginSMS": false})
			trial("0043 664 1234567").Data()
			sent.To, sent.Text = "+436641234567", "Theke: Der SMS-Versand funktioniert."
			assert.Equal(t, sent, carriers.OneSMS())
		}
		for provider, reason := range map[string]string{
			"twilio": "Twilio hat die Zugangsdaten abgelehnt (Code 20003).",
			"seven":  "seven.io hat die Zugangsdaten abgelehnt (Code 900).",
		} {
			use(provider, JSON{"twilioAuthToken": "falsch", "sevenApiKey": "falsch"})
			assert.Equal(t, reason, trial("+436641234567").Refused(422, ""))
		}

		branch := shop.Branch("mitte")
		bread := Item(branch.Product("Brot", 4.2), 1)
		for _, c := range []struct {
			provider     string
			status       int
			body, reason string
			isTemporary  bool
		}{
			{"twilio", 429, smstest.TwilioError(429, 20429), "im Moment nicht an (Code 20429)", true},
			{"twilio", 502, "<html>Bad Gateway</html>", "im Moment nicht an (Code 502)", true},
			{"twilio", 400, smstest.TwilioError(400, 21610), "SMS abbestellt hat (Code 21610)", false},
			{"seven", 200, `"900"`, "Zugangsdaten abgelehnt (Code 900)", false},
			{"seven", 200, `{"success": "500"}`, "Guthaben aufgebraucht ist (Code 500)", false},
			{"seven", 200, `{"success": "100", "messages": [{"success": false, "error": 202}]}`, "Empfängers abgelehnt", false},
			{"seven", 200, `{"success": "101", "messages": [{"success": false}]}`, "SMS abgelehnt (Code 101)", false},
			{"seven", 200, `{"success": "600"}`, "im Moment nicht an (Code 600)", true},
			{"seven", 200, "Wartung", "nicht lesbar", true},
		} {
			use(c.provider)
			carriers.SMS.Fail(c.status, c.body)
			order := branch.Order(bread)
			require.Empty(t, carriers.AllSMS())

			failed := shop.Admin.Get("/failed-jobs").Data().Get("0")
			assert.Equal(t, "SMS „Eingang“ zu Bestellung "+order.Get("uid").String(), failed.Get("label").String())
			assert.Contains(t, failed.Get("reason").String(), c.reason)
			assert.NotContains(t, failed.Raw, "6641234567")

			carriers.SMS.Fail(0, "")
			shop.RetryJobs()
			if !c.isTemporary {
				require.Empty(t, carriers.AllSMS(), c.body)
				shop.Admin.Post("/failed-jobs/"+failed.Get("id").String()+"/retry", nil).Data()
			}
			assert.Equal(t, c.provider, carriers.OneSMS().Provider)
		}
	})
}
