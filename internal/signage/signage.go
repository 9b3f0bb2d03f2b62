// Package signage pairs TVs and tells them what to play.
//
// A TV is no viewer: it calls public fields with its token, and this package answers with that TV's
// program and nothing else.
package signage

import (
	"context"
	"time"

	"theke/ent"
	"theke/ent/signagedevice"
	"theke/internal/catalog"
	"theke/internal/clock"
	"theke/internal/database"
	"theke/internal/live"
	"theke/internal/ratelimit"
)

// changes says that a template, a segment, a stream or a TV was changed.
const changes live.Topic = "signage"

// Service is the shop's TVs.
type Service struct {
	db      *database.DB
	clock   clock.Clock
	catalog *catalog.Store
	hub     *live.Hub
	limiter *ratelimit.Limiter
}

// New makes the service. From then on, whatever changes a program through db is announced.
func New(db *database.DB, clock clock.Clock, store *catalog.Store, hub *live.Hub, limiter *ratelimit.Limiter) *Service {
	s := &Service{db: db, clock: clock, catalog: store, hub: hub, limiter: limiter}
	db.ImageTemplate.Use(s.announce)
	db.SignageSegment.Use(s.announce)
	db.SignageStream.Use(s.announce)
	db.SignageDevice.Use(s.announce)
	return s
}

// announce passes over writes that are no revision, such as noting that a TV was seen.
func (s *Service) announce(next ent.Mutator) ent.Mutator {
	return ent.MutateFunc(func(ctx context.Context, m ent.Mutation) (ent.Value, error) {
		saved, err := next.Mutate(ctx, m)
		_, isRevised := m.Field(signagedevice.FieldUpdatedAt)
		if err == nil && (isRevised || m.Op().Is(ent.OpDelete|ent.OpDeleteOne)) {
			err = database.Once(ctx, changes, func() error {
				s.hub.Publish(ctx, changes, 0)
				return nil
			})
		}
		return saved, err
	})
}

// Watch signals at once, and whenever what a TV shows may have changed. The channel closes when the
// context ends, or after the signal that the token is no longer valid.
func (s *Service) Watch(ctx context.Context, token string) (<-chan *time.Time, error) {
	if err := s.requireKnown(ctx, token); err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(ctx)
	own, catalogue := s.hub.Watch(ctx, changes), s.hub.Watch(ctx, live.Catalog)
	signals := make(chan *time.Time)
	go func() {
		defer stop()
		defer close(signals)
		for {
			isKnown := s.requireKnown(ctx, token) == nil
			select {
			case signals <- new(s.clock.Now()):
			case <-ctx.Done():
				return
			}
			if !isKnown || !awaitChange(ctx, own, catalogue) {
				return
			}
		}
	}()
	return signals, nil
}

func awaitChange(ctx context.Context, own, catalogue <-chan int) bool {
	select {
	case <-own:
	case <-catalogue:
		select {
		case <-time.After(catalog.Lag):
		case <-ctx.Done():
		}
	}
	return ctx.Err() == nil
}
