package graph

import (
	"context"

	"theke/domain/civil"
	"theke/domain/hours"
	"theke/graph/model"
	"theke/internal/ordering"
	"theke/internal/ratelimit"
)

func (r *mutationResolver) OrderPlace(ctx context.Context, input ordering.Draft) (*model.StoreOrderPayload, error) {
	if err := r.Limiter.Allow(ctx, ratelimit.Orders); err != nil {
		return nil, err
	}
	order, err := r.Payments.Checkout(ctx, input)
	return &model.StoreOrderPayload{Order: order}, err
}

func (r *queryResolver) CartQuote(ctx context.Context, input ordering.Cart) (*ordering.Quote, error) {
	return r.Ordering.Quote(ctx, input)
}

func (r *queryResolver) AppointmentDays(ctx context.Context, input ordering.Wish) ([]civil.Date, error) {
	booking, err := r.Ordering.Booking(ctx, input)
	if err != nil {
		return nil, err
	}
	return booking.Days(), nil
}

func (r *queryResolver) AppointmentSlots(ctx context.Context, input ordering.Wish, date civil.Date) (*hours.Slots, error) {
	booking, err := r.Ordering.Booking(ctx, input)
	if err != nil {
		return nil, err
	}
	return new(booking.On(date)), nil
}
