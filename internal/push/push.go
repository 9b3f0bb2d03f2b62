// Package push sends Web Push messages to the browsers of staff.
package push

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	webpush "github.com/SherClockHolmes/webpush-go"

	"theke/domain/fault"
	"theke/ent"
	"theke/internal/database"
	"theke/internal/jobs"
	"theke/internal/outbound"
)

// ErrGone says that a browser has ended its subscription, which should then be dropped.
var ErrGone = fault.New(fault.Conflict,
	"Der Browser empfängt keine Benachrichtigungen mehr. Bitte verbinden Sie ihn erneut.")

// How long a push service keeps a message for a device that is offline.
const keepFor = time.Hour

// Notification is what the back office's service worker shows.
type Notification struct {
	Title string `json:"title"`
	Body  string `json:"body"`
	// Path is the page that a tap opens.
	Path string `json:"path"`
	// Tag makes a notification replace an earlier one with the same tag.
	Tag string `json:"tag"`
}

// Sender signs and encrypts messages, and hands them to the browsers' push services.
type Sender struct {
	db         *database.DB
	baseURL    string
	ownService string
	// guarded connects to public addresses only; trusting is for the operator's own service.
	guarded, trusting *http.Client
}

// New makes a Sender for the shop at baseURL. OwnService is the origin of a push service that may
// be used although it is not public, or empty.
func New(db *database.DB, baseURL, ownService string) *Sender {
	return &Sender{
		db:         db,
		baseURL:    baseURL,
		ownService: strings.TrimRight(ownService, "/"),
		guarded:    outbound.Guarded(),
		trusting:   outbound.Trusting(),
	}
}

// Send delivers a notification to a stored subscription now, so it must not run in a transaction.
// Its failures are German, and marked with jobs.Permanent where trying again would not help.
func (s *Sender) Send(ctx context.Context, shop *ent.Settings, stored string, notification Notification) error {
	to, err := Decode(stored)
	if err != nil {
		return jobs.Permanent(err)
	}
	payload, err := json.Marshal(notification)
	if err != nil {
		return err
	}
	client := s.guarded
	if s.isOwnService(to.Endpoint) {
		client = s.trusting
	}

	subscription := &webpush.Subscription{Endpoint: to.Endpoint, Keys: webpush.Keys{Auth: to.Auth, P256dh: to.P256dh}}
	response, err := webpush.SendNotificationWithContext(ctx, payload, subscription, &webpush.Options{
		HTTPClient:      client,
		Subscriber:      s.contact(shop),
		TTL:             int(keepFor.Seconds()),
		Urgency:         webpush.UrgencyHigh,
		VAPIDPublicKey:  shop.VapidPublicKey,
		VAPIDPrivateKey: shop.VapidPrivateKey,
	})
	if err != nil {
		return explainOutage(err)
	}
	defer response.Body.Close()
	return explainStatus(response.StatusCode)
}

// contact tells a push service whom to turn to: an https address, or else a mail address.
func (s *Sender) contact(shop *ent.Settings) string {
	switch {
	case strings.HasPrefix(s.baseURL, "https:"):
		return s.baseURL
	case shop.MailFrom != "":
		return shop.MailFrom
	}
	return strings.Replace(s.baseURL, "http:", "https:", 1)
}

// explainOutage drops the endpoint from the cause, because it is a secret.
func explainOutage(cause error) error {
	if errors.Is(cause, outbound.ErrNotPublic) {
		return jobs.Permanent(errNotPublic)
	}
	if failure, ok := errors.AsType[*url.Error](cause); ok {
		cause = failure.Err
	}
	return fmt.Errorf("%w (%w)", fault.Invalidf("Der Push-Dienst ist nicht erreichbar."), cause)
}

func explainStatus(status int) error {
	switch {
	case status/100 == 2:
		return nil
	case status == http.StatusNotFound || status == http.StatusGone:
		return jobs.Permanent(ErrGone)
	case status == http.StatusTooManyRequests || status >= http.StatusInternalServerError:
		return fault.Invalidf("Der Push-Dienst nimmt die Nachricht im Moment nicht an (Code %d).", status)
	case status == http.StatusUnauthorized || status == http.StatusForbidden:
		return jobs.Permanent(fault.Invalidf(
			"Der Push-Dienst erkennt den Shop nicht (Code %d). Bitte verbinden Sie den Browser erneut.", status))
	}
	return jobs.Permanent(fault.Invalidf("Der Push-Dienst hat die Nachricht abgelehnt (Code %d).", status))
}
