package main

import (
	"context"
	"fmt"

	"theke/ent/token"
	"theke/internal/app"
)

type tokenCommand struct {
	Create tokenCreateCommand `cmd:"" help:"Print a token that acts as a user."`
}

type tokenCreateCommand struct {
	Name  string `arg:"" help:"The user's login name."`
	Scope string `default:"api" enum:"api,time-tracking" help:"What the token opens (api or time-tracking)."`
}

var tokenKinds = map[string]token.Kind{"api": token.KindApi, "time-tracking": token.KindTimeTracking}

func (c *tokenCreateCommand) Run(ctx context.Context, storage *storage) error {
	return storage.withApp(ctx, func(ctx context.Context, a *app.App) error {
		user, err := a.Auth.UserNamed(ctx, c.Name)
		if err != nil {
			return err
		}
		secret, _, err := a.Auth.Issue(ctx, a.DB.Token.Create().SetKind(tokenKinds[c.Scope]).SetUserID(user.ID).SetName("Kommandozeile"))
		if err == nil {
			fmt.Println(secret)
		}
		return err
	})
}
