// Package printing gets tickets onto paper.
//
// Each printer has a queue: its pending deliveries, oldest first. They are stored in the order's
// transaction and hold no text; a ticket is worded when its turn comes. A job takes the oldest one to
// an ESC/POS printer, and its end queues the job for the next, so a dead printer occupies one worker
// at most. A polling printer fetches the oldest one by itself.
package printing

import (
	"cmp"
	"sync/atomic"
	"time"

	"theke/ent"
	"theke/ent/device"
	"theke/internal/clock"
	"theke/internal/database"
	"theke/internal/jobs"
	"theke/internal/live"
	"theke/internal/ordering"
)

// Service prints.
type Service struct {
	db       *database.DB
	clock    clock.Clock
	hub      *live.Hub
	jobs     *jobs.Runner
	ordering *ordering.Service
	patience atomic.Int64
}

// After a crash in mid-job, River needs up to 75 seconds to notice and 5 to schedule. With the delay
// below, a ticket still prints within two minutes.
var sendPolicy = jobs.Policy{Queue: jobs.Print, Attempts: 3, MaxDelay: 15 * time.Second, IsEndless: true}

// New makes a Service that follows every order, and registers its jobs.
func New(db *database.DB, clock clock.Clock, hub *live.Hub, runner *jobs.Runner, orders *ordering.Service) *Service {
	s := &Service{db: db, clock: clock, hub: hub, jobs: runner, ordering: orders}
	s.SetPatience(answerTimeout)
	orders.Listen(s.follow)
	jobs.Register(runner, sendPolicy, s.send)
	jobs.OnDiscard(runner, s.abandon)
	jobs.Register(runner, jobs.Policy{Queue: jobs.Print}, s.review)
	jobs.Register(runner, jobs.Policy{Queue: jobs.Print, Attempts: 2}, s.probe)
	runner.Every(30*time.Second, "printers", s.watch)
	return s
}

// Polls reports whether a device is a printer that fetches its tickets.
func Polls(d *ent.Device) bool {
	return d.Protocol == device.ProtocolCloudprnt || d.Protocol == device.ProtocolServerDirectPrint
}

// printers selects the enabled ones by id, which is the order in which they must be locked.
func (s *Service) printers() *ent.DeviceQuery {
	return s.db.Device.Query().Where(device.TypeEQ(device.TypePrint), device.IsEnabled(true)).Order(device.ByID())
}

func nameOf(printer *ent.Device) string { return cmp.Or(printer.Name, printer.Identifier) }
