package mail

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/textproto"
	"slices"
	"strings"
	"time"

	gomail "github.com/wneessen/go-mail"
	"github.com/wneessen/go-mail/smtp"

	"theke/domain/fault"
	"theke/ent"
	"theke/ent/settings"
	"theke/internal/jobs"
)

const replyTimeout = 20 * time.Second

func (m *Mailer) deliver(ctx context.Context, shop *ent.Settings, message *gomail.Msg) error {
	// The library heeds the context only while it dials, so its end closes the connection.
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	encryption := &tls.Config{ServerName: shop.SMTPHost, RootCAs: m.roots, MinVersion: tls.VersionTLS12}
	dial := func(dialing context.Context, network, address string) (net.Conn, error) {
		connection, err := dialerFor(shop, encryption)(dialing, network, address)
		if err == nil {
			context.AfterFunc(ctx, func() { _ = connection.Close() })
		}
		return connection, err
	}

	options := []gomail.Option{
		gomail.WithPort(shop.SMTPPort),
		gomail.WithTimeout(replyTimeout),
		gomail.WithDialContextFunc(dial),
		gomail.WithTLSConfig(encryption),
		gomail.WithHELO(senderDomain(shop)),
		gomail.WithoutRset(),
	}
	if shop.SMTPSecurity != settings.SMTPSecurityStarttls {
		options = append(options, gomail.WithTLSPolicy(gomail.NoTLS))
	}
	if shop.SMTPUsername != "" {
		options = append(options, gomail.WithSMTPAuthCustom(&login{shop: shop}))
	}
	client, err := gomail.NewClient(shop.SMTPHost, options...)
	if err != nil {
		return err
	}
	if err := client.DialAndSendWithContext(ctx, message); err != nil && !message.IsDelivered() {
		return explain(shop, err)
	}
	return nil
}

func dialerFor(shop *ent.Settings, encryption *tls.Config) gomail.DialContextFunc {
	if shop.SMTPSecurity == settings.SMTPSecurityTls {
		return (&tls.Dialer{Config: encryption}).DialContext
	}
	return new(net.Dialer).DialContext
}

// login picks a mechanism that the server offers. Whether the connection has to be encrypted was
// settled before, by the shop's setting.
type login struct {
	smtp.Auth

	shop *ent.Settings
}

func (l *login) Start(server *smtp.ServerInfo) (string, []byte, error) {
	name, password := l.shop.SMTPUsername, l.shop.SMTPPassword
	switch {
	case slices.Contains(server.Auth, "PLAIN"):
		l.Auth = smtp.PlainAuth("", name, password, server.Name, true)
	case slices.Contains(server.Auth, "LOGIN"):
		l.Auth = smtp.LoginAuth(name, password, server.Name, true)
	default:
		l.Auth = smtp.CRAMMD5Auth(name, password)
	}
	return l.Auth.Start(server)
}

// explain quotes only a reply's code, because its text often repeats the recipient's address.
func explain(shop *ent.Settings, err error) error {
	if refusal, ok := errors.AsType[*gomail.SendError](err); ok && refusal.ErrorCode() != 0 {
		return explainRefusal(refusal)
	}
	if reply, ok := errors.AsType[*textproto.Error](err); ok {
		if strings.Contains(err.Error(), "AUTH") && reply.Code >= 500 {
			return fault.Invalidf("Der E-Mail-Server hat Benutzername oder Passwort abgelehnt (Code %d).", reply.Code)
		}
		return fault.Invalidf("Der E-Mail-Server hat die Verbindung abgelehnt (Code %d).", reply.Code)
	}

	_, hasBadCertificate := errors.AsType[*tls.CertificateVerificationError](err)
	_, speaksNoTLS := errors.AsType[tls.RecordHeaderError](err)
	reason := fault.Invalidf("Der E-Mail-Server %s ist auf Port %d nicht erreichbar.", shop.SMTPHost, shop.SMTPPort)
	switch {
	case hasBadCertificate:
		reason = fault.Invalidf("Das Zertifikat des E-Mail-Servers ist für %s nicht gültig.", shop.SMTPHost)
	case speaksNoTLS || strings.Contains(err.Error(), "does not support STARTTLS"):
		reason = fault.Invalidf("Der E-Mail-Server bietet die gewählte Verschlüsselung auf Port %d nicht an.", shop.SMTPPort)
	}
	return fmt.Errorf("%w (%w)", reason, err)
}

func explainRefusal(refusal *gomail.SendError) error {
	code := refusal.ErrorCode()
	switch {
	case refusal.IsTemp():
		return fault.Invalidf("Der E-Mail-Server nimmt die Nachricht im Moment nicht an (Code %d).", code)
	case refusal.Reason == gomail.ErrSMTPMailFrom:
		return fault.Invalidf("Der E-Mail-Server hat den Absender abgelehnt oder verlangt eine Anmeldung (Code %d).", code)
	case refusal.Reason == gomail.ErrSMTPRcptTo:
		return jobs.Permanent(fault.Invalidf("Der E-Mail-Server hat den Empfänger abgelehnt (Code %d).", code))
	}
	return jobs.Permanent(fault.Invalidf("Der E-Mail-Server hat die Nachricht abgelehnt (Code %d).", code))
}
