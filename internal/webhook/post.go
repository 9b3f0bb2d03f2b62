package webhook

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/http"
	"os"
	"strconv"
	"strings"

	"theke/domain/fault"
	"theke/ent"
	"theke/internal/jobs"
	"theke/internal/outbound"
)

// An answer is read only so that its connection can be used again. It is never stored or shown.
const maxAnswerBytes = 64 << 10

// outcome is how one attempt went.
type outcome struct {
	// status is 0 when there was no answer.
	status int
	// failure is German, and marked with jobs.Permanent where trying again would not help.
	failure error
}

// post sends a delivery now, so it must not run in a transaction. An error means that it was not tried.
func (s *Service) post(ctx context.Context, hook *ent.Webhook, delivery *ent.WebhookDelivery) (outcome, error) {
	request, err := s.signedRequest(ctx, hook, delivery)
	if err != nil {
		return outcome{}, err
	}
	allowsPrivate, err := s.allowsPrivateTargets(ctx)
	if err != nil {
		return outcome{}, err
	}
	client := s.guarded
	if allowsPrivate {
		client = s.trusting
	}

	response, err := client.Do(request)
	if err != nil {
		return outcome{failure: explainOutage(err)}, ctx.Err()
	}
	defer response.Body.Close()
	_, _ = io.CopyN(io.Discard, response.Body, maxAnswerBytes)
	return outcome{status: response.StatusCode, failure: explainStatus(response.StatusCode)}, nil
}

func (s *Service) signedRequest(
	ctx context.Context, hook *ent.Webhook, delivery *ent.WebhookDelivery,
) (*http.Request, error) {
	now := s.clock.Now()
	signature, err := Sign(delivery.MessageKey, now, delivery.Payload, secretsOf(hook, now)...)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, hook.URL, strings.NewReader(delivery.Payload))
	if err != nil {
		return nil, errAddress
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "Theke-Webhook")
	request.Header.Set("Webhook-Id", delivery.MessageKey)
	request.Header.Set("Webhook-Timestamp", strconv.FormatInt(now.Unix(), 10))
	request.Header.Set("Webhook-Signature", signature)
	return request, nil
}

// explainOutage drops the cause, because it repeats the address, which may hold a secret.
func explainOutage(cause error) error {
	_, isUnknownName := errors.AsType[*net.DNSError](cause)
	_, isBadCertificate := errors.AsType[*tls.CertificateVerificationError](cause)
	switch {
	case errors.Is(cause, outbound.ErrNotPublic):
		return jobs.Permanent(errNotPublic)
	case isUnknownName:
		return fault.Invalidf("Der Name des Empfängers wurde nicht gefunden.")
	case isBadCertificate:
		return fault.Invalidf("Das Zertifikat des Empfängers ist nicht gültig.")
	case os.IsTimeout(cause):
		return fault.Invalidf("Der Empfänger hat nicht rechtzeitig geantwortet.")
	}
	return fault.Invalidf("Der Empfänger ist nicht erreichbar.")
}

func explainStatus(status int) error {
	switch {
	case status/100 == 2:
		return nil
	case status/100 == 3:
		return fault.Invalidf("Der Empfänger leitet weiter (Code %d). Bitte tragen Sie die endgültige Adresse ein.", status)
	case status == http.StatusGone:
		return jobs.Permanent(fault.Invalidf("Der Empfänger hat den Webhook abbestellt (Code 410)."))
	}
	return fault.Invalidf("Der Empfänger hat die Nachricht nicht angenommen (Code %d).", status)
}
