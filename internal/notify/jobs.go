package notify

import (
	"context"
	"fmt"

	"theke/ent"
	"theke/ent/ordermessage"
	"theke/internal/jobs"
	"theke/internal/mail"
)

// An SMS or push message is tried for about forty minutes, after which it would only confuse.
var shortLived = jobs.Policy{Queue: jobs.Messages, Attempts: 10}

// messageJob names the message to send. Topic and order number are there for its label.
type messageJob struct {
	MessageID int                `json:"messageId"`
	Topic     ordermessage.Topic `json:"topic"`
	OrderUID  string             `json:"orderUid"`
}

func (j messageJob) message() int { return j.MessageID }

func (j messageJob) label(channel ordermessage.Channel) string {
	return fmt.Sprintf("%s zu Bestellung %s", describe(channel, j.Topic), j.OrderUID)
}

// Each channel is a kind of job, so that mail waits in a queue of its own.
type (
	mailJob struct{ messageJob }
	smsJob  struct{ messageJob }
	pushJob struct{ messageJob }
)

func (mailJob) Kind() string { return "order-mail" }
func (smsJob) Kind() string  { return "order-sms" }
func (pushJob) Kind() string { return "order-push" }

func (j mailJob) Label() string { return j.label(ordermessage.ChannelEmail) }
func (j smsJob) Label() string  { return j.label(ordermessage.ChannelSms) }
func (j pushJob) Label() string { return j.label(ordermessage.ChannelWebPush) }

func jobFor(message *ent.OrderMessage, o *ent.Order) jobs.Args {
	job := messageJob{MessageID: message.ID, Topic: message.Topic, OrderUID: o.UID}
	switch message.Channel {
	case ordermessage.ChannelEmail:
		return mailJob{job}
	case ordermessage.ChannelSms:
		return smsJob{job}
	default:
		return pushJob{job}
	}
}

func (s *Service) registerJobs() {
	register[mailJob](s, mail.Policy)
	register[smsJob](s, shortLived)
	register[pushJob](s, shortLived)
}

func register[Job interface {
	jobs.Args
	message() int
}](s *Service, policy jobs.Policy) {
	jobs.Register(s.jobs, policy, func(ctx context.Context, job Job) error { return s.send(ctx, job.message()) })
	jobs.OnDiscard(s.jobs, func(ctx context.Context, job Job) error { return s.giveUp(ctx, job.message()) })
}
