package graph

import (
	"context"

	"theke/domain/ticket"
	"theke/graph/model"
	"theke/internal/printing"
)

func (r *mutationResolver) OrderPrint(ctx context.Context, id int, deviceID *int) (*model.OrderPayload, error) {
	order, err := r.Printing.Print(ctx, id, deviceID)
	return &model.OrderPayload{Order: order}, err
}

func (r *mutationResolver) DevicePrintTest(ctx context.Context, id int) (*model.DeviceDeliveryPayload, error) {
	delivery, err := r.Printing.Test(ctx, id)
	return &model.DeviceDeliveryPayload{Delivery: delivery}, err
}

func (r *mutationResolver) DeviceDeliveryDiscard(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.Printing.Discard(ctx, id)
}

func (r *queryResolver) OrderTicket(ctx context.Context, id int, departmentIds []int) (*ticket.Ticket, error) {
	return orNull(r.Printing.Ticket(ctx, id, departmentIds))
}

func (r *queryResolver) OrderPrinters(ctx context.Context, id int) ([]*printing.Printer, error) {
	return r.Printing.PrintersFor(ctx, id)
}

func (r *queryResolver) PrinterTroubles(ctx context.Context, branchID *int) ([]*printing.Trouble, error) {
	return r.Printing.Troubles(ctx, branchID)
}

func (r *subscriptionResolver) PrinterTroublesChanged(ctx context.Context, branchID *int) (<-chan []*printing.Trouble, error) {
	return r.watchPrinters(ctx, branchID)
}
