package graph

import (
	"context"

	"theke/domain/viewer"
	"theke/internal/printing"
)

// watchPrinters sends the failing printers of the caller's branches now and after every change.
func (r *Resolver) watchPrinters(ctx context.Context, branchID *int) (<-chan []*printing.Trouble, error) {
	load := func(int) (*[]*printing.Trouble, error) {
		current, err := r.Auth.Refresh(ctx)
		if err != nil {
			return nil, err
		}
		troubles, err := r.Printing.Troubles(viewer.With(ctx, current), branchID)
		return &troubles, err
	}
	topic := printing.Topic
	if branchID != nil {
		topic = topic.One(*branchID)
	}
	changes := r.Hub.Watch(ctx, topic)
	first, err := load(0)
	if err != nil {
		return nil, err
	}

	lists := make(chan []*printing.Trouble)
	go func() {
		defer close(lists)
		for list := range stream(ctx, first, changes, load) {
			select {
			case lists <- *list:
			case <-ctx.Done():
			}
		}
	}()
	return lists, nil
}
