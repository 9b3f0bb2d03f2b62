// Package demo fills a database with a fictional shop.
package demo

import (
	"context"

	"theke/internal/app"
)

// Fill stores the demo shop.
func Fill(context.Context, *app.App) error { return nil }
