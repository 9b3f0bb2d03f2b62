package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"theke/domain/civil"
	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/branch"
	"theke/ent/token"
	"theke/internal/app"
	"theke/internal/auth"
)

const (
	fullScope         = "api"
	timeTrackingScope = "time-tracking"
)

type tokenCommand struct {
	Create tokenCreateCommand `cmd:"" help:"Print a token that acts as a user."`
}

type tokenCreateCommand struct {
	Name              string    `arg:"" help:"The user's login name."`
	Scope             []string  `default:"api" help:"What it opens: api (all), time-tracking, or areas such as orders:read,catalog:write."`
	Branch            []string  `help:"Limit it to these branches." placeholder:"IDENTIFIER"`
	Expires           time.Time `format:"2006-01-02" help:"The last day on which it works." placeholder:"YYYY-MM-DD"`
	RequestsPerMinute *int      `help:"Limit how many requests it may send." placeholder:"N"`
	Label             string    `default:"Kommandozeile" help:"Names it in the list of tokens."`
}

func (c *tokenCreateCommand) Validate() error {
	if len(c.Scope) > 1 && (slices.Contains(c.Scope, fullScope) || slices.Contains(c.Scope, timeTrackingScope)) {
		return errors.New("--scope: api and time-tracking each stand alone")
	}
	if slices.Contains(c.Scope, timeTrackingScope) && (len(c.Branch) > 0 || c.RequestsPerMinute != nil) {
		return errors.New("--branch and --requests-per-minute are for API tokens")
	}
	return nil
}

func (c *tokenCreateCommand) Run(ctx context.Context, storage *storage) error {
	// A script's unset variable must not lift a limit.
	if len(c.Scope) == 0 || (c.Branch != nil && len(c.Branch) == 0) {
		return errors.New("--scope and --branch must not be empty")
	}
	return storage.withApp(ctx, func(ctx context.Context, a *app.App) error {
		user, err := a.Auth.UserNamed(ctx, c.Name)
		if err != nil {
			return err
		}
		secret, err := c.issue(ctx, a, user.ID)
		if err == nil {
			fmt.Println(secret)
		}
		return err
	})
}

func (c *tokenCreateCommand) issue(ctx context.Context, a *app.App, userID int) (string, error) {
	if slices.Contains(c.Scope, timeTrackingScope) {
		create := a.DB.Token.Create().SetKind(token.KindTimeTracking).SetUserID(userID).SetName(c.Label)
		secret, _, err := a.Auth.Issue(ctx, create.SetNillableExpiresAt(c.expiresAt()))
		return secret, err
	}

	request := auth.TokenRequest{
		Name: c.Label, UserID: &userID, ExpiresAt: c.expiresAt(), RequestsPerMinute: c.RequestsPerMinute,
	}
	for _, scope := range c.Scope {
		if scope != fullScope {
			request.Scopes = append(request.Scopes, viewer.Scope(scope))
		}
	}
	for _, identifier := range c.Branch {
		id, err := branchIdentified(ctx, a, identifier)
		if err != nil {
			return "", err
		}
		request.BranchIDs = append(request.BranchIDs, id)
	}
	issued, err := a.Auth.IssueAPIToken(ctx, request)
	if err != nil {
		return "", err
	}
	return issued.Secret, nil
}

// expiresAt is the midnight after the last day.
func (c *tokenCreateCommand) expiresAt() *time.Time {
	if c.Expires.IsZero() {
		return nil
	}
	year, month, day := c.Expires.Date()
	return new(time.Date(year, month, day+1, 0, 0, 0, 0, civil.Zone(civil.DefaultZone)))
}

func branchIdentified(ctx context.Context, a *app.App, identifier string) (int, error) {
	id, err := a.DB.Branch.Query().Where(branch.Identifier(identifier)).OnlyID(ctx)
	if ent.IsNotFound(err) {
		return 0, fault.New(fault.NotFound, "Die Filiale „%s“ gibt es nicht.", identifier)
	}
	return id, err
}
