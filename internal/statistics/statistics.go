// Package statistics says how the business is doing, by each branch's own days and hours.
//
// It never reads orders to answer. Every write to one moves a few running sums per branch and day,
// the tallies, so a month costs the same however many orders it had.
package statistics

import (
	"context"

	"github.com/shopspring/decimal"

	"theke/domain/civil"
	"theke/internal/catalog"
	"theke/internal/clock"
	"theke/internal/database"
)

// Service keeps the tallies and answers from them.
type Service struct {
	db      *database.DB
	clock   clock.Clock
	catalog *catalog.Store
}

// New makes a Service, which from then on sees every write to an order.
func New(db *database.DB, clock clock.Clock, catalog *catalog.Store) *Service {
	s := &Service{db: db, clock: clock, catalog: catalog}
	db.Order.Use(s.keepTallies)
	return s
}

// Statistic is one figure over a period, with its parts.
type Statistic struct {
	Kind   Kind
	From   civil.Date
	To     civil.Date
	Total  decimal.Decimal
	Series []Point

	scope    Scope
	interval Interval
}

// Point is one part of a statistic: a day, an hour, a product or the like.
type Point struct {
	Label string
	Value decimal.Decimal
}

// Statistic works one out. The interval matters only to those that run along time.
func (s *Service) Statistic(ctx context.Context, kind Kind, scope Scope, interval Interval) (*Statistic, error) {
	result := &Statistic{Kind: kind, From: scope.From, To: scope.To, scope: scope, interval: interval}
	if err := definitions[kind].fill(ctx, s, result); err != nil {
		return nil, err
	}
	return result, nil
}

// Previous is the same statistic for the period before.
func (s *Service) Previous(ctx context.Context, current *Statistic) (*Statistic, error) {
	scope := current.scope
	scope.Period = scope.Previous()
	return s.Statistic(ctx, current.Kind, scope, current.interval)
}
