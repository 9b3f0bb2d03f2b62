package notify

import (
	"cmp"
	"context"
	"fmt"

	"theke/domain/fault"
	"theke/domain/text"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/devicedelivery"
	"theke/internal/mail"
	"theke/internal/push"
	"theke/internal/sms"
)

// Trials are sent at once and not through a job, so that whoever sets things up learns what is wrong.

// SendTrialSMS sends a test SMS through the stored provider, even while the plugin is off.
func (s *Service) SendTrialSMS(ctx context.Context, to string) error {
	number, err := text.Phone(to)
	var failures fault.List
	failures.Add("to", text.NotBlank(to))
	failures.Add("to", err)
	if len(failures) > 0 {
		return failures
	}
	shop, err := s.settings(ctx)
	if err != nil {
		return err
	}
	return s.senders.SMS.Send(ctx, shop, number, signed(shop, "Der SMS-Versand funktioniert."))
}

// SendTrialNotification sends a test to a device that the viewer may see, and logs how it went.
func (s *Service) SendTrialNotification(ctx context.Context, deviceID int) error {
	d, err := s.notifiedDevice(ctx, deviceID)
	if err != nil {
		return err
	}
	shop, err := s.settings(ctx)
	if err != nil {
		return err
	}
	to := recipientOf(d)
	failure := to.obstacle(shop)
	if failure == nil {
		failure = s.transmit(ctx, shop, to, trialLetter(d))
	}
	if failure != nil && ctx.Err() != nil {
		return failure // The caller gave up, which says nothing about the device.
	}

	err = s.db.Write(viewer.Unrestricted(ctx), func(ctx context.Context) error {
		delivery, err := s.db.DeviceDelivery.Create().SetDeviceID(d.ID).SetKind(devicedelivery.KindTest).Save(ctx)
		if err != nil {
			return err
		}
		return s.noteAttempt(ctx, delivery.ID, d, attempt{failure: failure, isLast: true})
	})
	if err != nil {
		return err
	}
	return failure
}

func trialLetter(d *ent.Device) letter {
	const title, body = "Testbenachrichtigung", "Das Gerät „%s“ empfängt Benachrichtigungen."
	name := cmp.Or(d.Name, d.Identifier)
	return letter{
		mail: mail.Message{Subject: title, Body: []mail.Block{mail.Paragraph(fmt.Sprintf(body, name))}},
		sms:  title + ". " + fmt.Sprintf(body, sms.Shorten(name, 40)),
		push: push.Notification{Title: title, Body: fmt.Sprintf(body, name), Path: ordersPath, Tag: "test"},
	}
}
