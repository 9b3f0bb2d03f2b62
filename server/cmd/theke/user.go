package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/99designs/gqlgen/graphql"

	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/token"
	"theke/internal/app"
)

type userCommand struct {
	Create userCreateCommand `cmd:"" help:"Create a user."`
	Link   userLinkCommand   `cmd:"" help:"Print the path of a one-time link with which a user chooses a new password."`
}

type userCreateCommand struct {
	Name          string   `arg:"" help:"Login name."`
	Role          []string `help:"ROLE_ADMIN, ROLE_MANAGER, ROLE_EDITOR or ROLE_EMPLOYEE." required:""`
	Branch        []string `help:"A branch that the user works in." placeholder:"IDENTIFIER"`
	PasswordStdin bool     `help:"Read the password from standard input."`
}

func (c *userCreateCommand) Run(ctx context.Context, storage *storage) error {
	roles, err := parseRoles(c.Role)
	if err != nil {
		return err
	}
	var password *string
	if c.PasswordStdin {
		typed, err := io.ReadAll(os.Stdin)
		if err != nil {
			return err
		}
		password = new(strings.TrimRight(string(typed), "\r\n"))
	}

	return storage.withApp(ctx, func(ctx context.Context, a *app.App) error {
		var branchIDs []int
		for _, identifier := range c.Branch {
			id, err := branchIdentified(ctx, a, identifier)
			if err != nil {
				return err
			}
			branchIDs = append(branchIDs, id)
		}
		created, err := a.Auth.CreateUser(ctx, ent.UserInput{
			Username:  graphql.OmittableOf(&c.Name),
			Roles:     graphql.OmittableOf(roles),
			BranchIDs: graphql.OmittableOf(branchIDs),
		}, password)
		if err == nil {
			fmt.Printf("Benutzer „%s“ erstellt.\n", created.Username)
		}
		return err
	})
}

// parseRoles takes "admin" as well as "ROLE_ADMIN".
func parseRoles(names []string) ([]viewer.Role, error) {
	known := viewer.Admin.Values()
	roles := make([]viewer.Role, len(names))
	for i, name := range names {
		role := "ROLE_" + strings.TrimPrefix(strings.ToUpper(name), "ROLE_")
		if !slices.Contains(known, role) {
			return nil, fmt.Errorf("die Rolle „%s“ gibt es nicht; möglich sind %s", name, strings.Join(known, ", "))
		}
		roles[i] = viewer.Role(role)
	}
	return roles, nil
}

type userLinkCommand struct {
	Name string `arg:"" help:"Login name."`
}

func (c *userLinkCommand) Run(ctx context.Context, storage *storage) error {
	return storage.withApp(ctx, func(ctx context.Context, a *app.App) error {
		user, err := a.Auth.UserNamed(ctx, c.Name)
		if err != nil {
			return err
		}
		path, err := a.Auth.LoginLink(ctx, user.ID, token.KindPasswordLink, time.Hour)
		if err == nil {
			fmt.Println(path)
		}
		return err
	})
}
