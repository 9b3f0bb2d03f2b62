// Package notify tells customers and branches about orders, by mail, SMS and Web Push.
//
// An order's transaction only stores which message is due, and a job for it. Recipient and words are
// worked out at each attempt from the order as it then is, so that nothing outdated is sent.
package notify

import (
	"context"
	"time"

	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/device"
	"theke/ent/ordermessage"
	"theke/ent/settings"
	"theke/internal/clock"
	"theke/internal/database"
	"theke/internal/jobs"
	"theke/internal/mail"
	"theke/internal/ordering"
	"theke/internal/push"
	"theke/internal/sms"
)

// MissedOrdersJob names the periodic job that alerts branches to missed orders.
const MissedOrdersJob = "missed-orders"

var (
	errSMSOff        = fault.New(fault.Conflict, "Der SMS-Versand ist in den Einstellungen ausgeschaltet.")
	errNotSubscribed = fault.New(fault.Conflict, "Mit diesem Gerät ist kein Browser verbunden.")
)

// Senders are the ways out of the shop.
type Senders struct {
	Mail *mail.Mailer
	SMS  *sms.Sender
	Push *push.Sender
}

// Service decides who is told what, and sends it.
type Service struct {
	db       *database.DB
	clock    clock.Clock
	jobs     *jobs.Runner
	ordering *ordering.Service
	senders  Senders
}

// New makes a Service that listens to orders, and registers its jobs.
func New(db *database.DB, clock clock.Clock, runner *jobs.Runner, orders *ordering.Service, senders Senders) *Service {
	s := &Service{db: db, clock: clock, jobs: runner, ordering: orders, senders: senders}
	orders.Listen(s.onEvent)
	s.registerJobs()
	runner.Every(30*time.Second, MissedOrdersJob, s.alertMissedOrders)
	return s
}

// settings reads no more than messages need: the row also holds the legal texts, and this runs
// inside orders' transactions.
func (s *Service) settings(ctx context.Context) (*ent.Settings, error) {
	return s.db.Settings.Query().Select(
		settings.FieldShopName, settings.FieldDisableTickets, settings.FieldMissedOrderMinutes,
		settings.FieldSMTPHost, settings.FieldMailFrom,
		settings.FieldEnablePluginSms, settings.FieldSmsProvider, settings.FieldSmsSender,
		settings.FieldTwilioAccountSid, settings.FieldTwilioAuthToken, settings.FieldSevenAPIKey,
		settings.FieldVapidPublicKey, settings.FieldVapidPrivateKey,
	).Only(viewer.Unrestricted(ctx))
}

// recipient is a channel and an address on it. That of a browser is its stored subscription.
type recipient struct {
	channel ordermessage.Channel
	address string
}

func customerOn(channel ordermessage.Channel, o *ent.Order) recipient {
	if channel == ordermessage.ChannelSms {
		return recipient{channel, o.Customer.Phone}
	}
	return recipient{channel, o.Customer.Email}
}

func mailboxOf(branch *ent.Branch) recipient {
	return recipient{ordermessage.ChannelEmail, branch.Email}
}

func recipientOf(d *ent.Device) recipient {
	switch d.Protocol {
	case device.ProtocolWebPush:
		return recipient{ordermessage.ChannelWebPush, d.PushSubscription}
	case device.ProtocolSms:
		return recipient{ordermessage.ChannelSms, d.Address}
	default:
		return recipient{ordermessage.ChannelEmail, d.Address}
	}
}

// obstacle says why the shop cannot even try to reach a recipient. It is nil when it can.
func (r recipient) obstacle(shop *ent.Settings) error {
	switch r.channel {
	case ordermessage.ChannelEmail:
		if r.address == "" {
			return fault.New(fault.Conflict, "Es ist keine E-Mail-Adresse angegeben.")
		}
		return mail.CheckServer(shop)
	case ordermessage.ChannelSms:
		if r.address == "" {
			return fault.New(fault.Conflict, "Es ist keine Telefonnummer angegeben.")
		}
		if !shop.EnablePluginSms {
			return errSMSOff
		}
		return sms.CheckProvider(shop)
	default:
		if r.address == "" {
			return errNotSubscribed
		}
		return nil
	}
}

// letter is one piece of news in the form of each channel.
type letter struct {
	mail mail.Message
	sms  string
	push push.Notification
}

func (s *Service) transmit(ctx context.Context, shop *ent.Settings, to recipient, l letter) error {
	switch to.channel {
	case ordermessage.ChannelEmail:
		l.mail.To = to.address
		return s.senders.Mail.Send(ctx, &l.mail)
	case ordermessage.ChannelSms:
		return s.senders.SMS.Send(ctx, shop, to.address, signed(shop, l.sms))
	default:
		return s.senders.Push.Send(ctx, shop, to.address, l.push)
	}
}

// signed puts the shop's name first, because the sender may be a bare number.
func signed(shop *ent.Settings, text string) string {
	return sms.Shorten(shop.ShopName, 30) + ": " + text
}
