// Package sms sends text messages through the provider in the shop's settings.
package sms

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"theke/domain/fault"
	"theke/ent"
	"theke/ent/settings"
	"theke/internal/jobs"
)

var errNoProvider = fault.New(fault.Conflict, "Es ist kein SMS-Anbieter eingerichtet.")

const (
	replyTimeout = 15 * time.Second
	maxReply     = 64 << 10
)

// Sender knows where the providers are.
type Sender struct {
	client    *http.Client
	twilioURL string
	sevenURL  string
}

// New makes a Sender. An empty address is the provider's own.
func New(twilioURL, sevenURL string) *Sender {
	return &Sender{
		client: &http.Client{
			Timeout: replyTimeout,
			// A redirect would carry seven.io's key to wherever it points.
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
		twilioURL: strings.TrimRight(cmp.Or(twilioURL, "https://api.twilio.com"), "/"),
		sevenURL:  strings.TrimRight(cmp.Or(sevenURL, "https://gateway.seven.io"), "/"),
	}
}

// CheckProvider fails unless the settings hold all that the chosen provider needs.
func CheckProvider(shop *ent.Settings) error {
	isComplete := shop.SevenAPIKey != ""
	if shop.SmsProvider == settings.SmsProviderTwilio {
		isComplete = shop.TwilioAccountSid != "" && shop.TwilioAuthToken != "" && shop.SmsSender != ""
	}
	if !isComplete {
		return errNoProvider
	}
	return nil
}

// Send hands a text to the provider now, so it must not run in a transaction. Its failures are
// German, and marked with jobs.Permanent where trying again would not help.
func (s *Sender) Send(ctx context.Context, shop *ent.Settings, to, text string) error {
	if err := CheckProvider(shop); err != nil {
		return jobs.Permanent(err)
	}
	if shop.SmsProvider == settings.SmsProviderTwilio {
		return s.sendWithTwilio(ctx, shop, to, Plain(text))
	}
	return s.sendWithSeven(ctx, shop, to, Plain(text))
}

// reply is a provider's answer, whatever it says.
type reply struct {
	status int
	body   []byte
}

func (s *Sender) post(ctx context.Context, address string, header http.Header, form url.Values) (*reply, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, strings.NewReader(form.Encode()))
	if err != nil {
		return nil, unreachable(err)
	}
	request.Header = header
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	request.Header.Set("Accept", "application/json")

	response, err := s.client.Do(request)
	if err != nil {
		return nil, unreachable(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, maxReply))
	if err != nil {
		return nil, unreachable(err)
	}
	return &reply{status: response.StatusCode, body: body}, nil
}

// unreachable drops the address from the cause, because Twilio's names the account.
func unreachable(cause error) error {
	if failure, ok := errors.AsType[*url.Error](cause); ok {
		cause = failure.Err
	}
	return fmt.Errorf("%w (%w)", fault.Invalidf("Der SMS-Anbieter ist nicht erreichbar."), cause)
}

// Failures quote only a provider's code, because its texts repeat the recipient's number.

func busy(provider string, code int) error {
	return fault.Invalidf("%s nimmt die SMS im Moment nicht an (Code %d).", provider, code)
}

func refused(provider string, code int, reason string) error {
	return jobs.Permanent(fault.Invalidf("%s %s (Code %d).", provider, cmp.Or(reason, "hat die SMS abgelehnt"), code))
}

// The reasons that both providers give. Each follows the provider's name.
const (
	badCredentials = "hat die Zugangsdaten abgelehnt"
	badRecipient   = "hat die Nummer des Empfängers abgelehnt"
	badSender      = "hat den Absender abgelehnt"
)
