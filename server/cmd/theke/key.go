package main

import (
	"context"
	"fmt"

	"theke/domain/viewer"
	"theke/internal/app"
	"theke/internal/desk"
)

type keyCommand struct {
	Create keyCreateCommand `cmd:"" help:"Print a key that opens an order view."`
}

type keyCreateCommand struct {
	Branch string `arg:"" help:"The branch's identifier."`
	View   string `enum:"frontdesk,backoffice" help:"The view: frontdesk, or backoffice for the kitchen." required:""`
	Name   string `default:"Kommandozeile" help:"Names the device in the list of keys and in orders' timelines."`
}

func (c *keyCreateCommand) Run(ctx context.Context, storage *storage) error {
	return storage.withApp(ctx, func(ctx context.Context, a *app.App) error {
		branchID, err := branchIdentified(ctx, a, c.Branch)
		if err != nil {
			return err
		}
		key, err := a.Desks.IssueKey(ctx, desk.KeyRequest{BranchID: branchID, View: viewer.View(c.View), Name: c.Name})
		if err == nil {
			fmt.Println(key.Secret)
		}
		return err
	})
}
