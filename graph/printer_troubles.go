package graph

import (
	"context"

	"theke/domain/viewer"
	"theke/internal/printing"
)

// watchPrinters sends the failing printers of the caller's branches now and after every change.
func (r *Resolver) watchPrinters(ctx context.Context, branchID *int) (<-chan []*printing.Trouble, error) {
	load := func(int) ([]*printing.Trouble, bool, error) {
		current, err := r.Auth.Refresh(ctx)
		if err != nil {
			return nil, false, err
		}
		troubles, err := r.Printing.Troubles(viewer.With(ctx, current), branchID)
		return troubles, true, err
	}
	topic := printing.Topic
	if branchID != nil {
		topic = topic.One(*branchID)
	}
	changes := r.Hub.Watch(ctx, topic)
	first, _, err := load(0)
	if err != nil {
		return nil, err
	}
	return startingWith(first, stream(ctx, changes, load)), nil
}
