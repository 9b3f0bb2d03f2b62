package main

import (
	"context"
	"errors"
	"log/slog"

	"theke/internal/app"
	"theke/internal/demo"
)

// openToServe ignores --demo on a real shop, where it would print an administrator's login link and
// let customers pay with simulated money.
func (s *storage) openToServe(ctx context.Context, config app.Config) (*app.App, error) {
	a, err := s.open(ctx, config)
	if err != nil || !config.IsDemo {
		return a, err
	}
	fits, err := demo.Fits(ctx, a)
	if fits {
		return a, nil
	}
	if err := errors.Join(err, a.Close()); err != nil {
		return nil, err
	}
	slog.WarnContext(ctx, "--demo is ignored, because this database holds another shop")
	config.IsDemo = false
	return s.open(ctx, config)
}
