package sms

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"net/http"
	"net/url"
	"regexp"

	"theke/ent"
)

const twilio = "Twilio"

var messagingServiceSID = regexp.MustCompile(`^MG[0-9a-fA-F]{32}$`)

var twilioReasons = map[int]string{
	20003: badCredentials,
	21211: badRecipient,
	21606: badSender,
	21608: "schickt im Testkonto nur an bestätigte Nummern",
	21610: "meldet, dass der Empfänger SMS abbestellt hat",
	21614: "meldet, dass die Nummer keine SMS empfangen kann",
}

func (s *Sender) sendWithTwilio(ctx context.Context, shop *ent.Settings, to, text string) error {
	form := url.Values{"To": {to}, "Body": {text}}
	if messagingServiceSID.MatchString(shop.SmsSender) {
		form.Set("MessagingServiceSid", shop.SmsSender)
	} else {
		form.Set("From", shop.SmsSender)
	}
	login := base64.StdEncoding.EncodeToString([]byte(shop.TwilioAccountSid + ":" + shop.TwilioAuthToken))
	address := s.twilioURL + "/2010-04-01/Accounts/" + url.PathEscape(shop.TwilioAccountSid) + "/Messages.json"

	answer, err := s.post(ctx, address, http.Header{"Authorization": {"Basic " + login}}, form)
	if err != nil || answer.status/100 == 2 {
		return err
	}

	var failure struct {
		Code int `json:"code"`
	}
	_ = json.Unmarshal(answer.body, &failure) // A proxy's error page has no code, and the status will do.
	code := cmp.Or(failure.Code, answer.status)
	if answer.status == http.StatusTooManyRequests || answer.status >= http.StatusInternalServerError {
		return busy(twilio, code)
	}
	return refused(twilio, code, twilioReasons[code])
}
