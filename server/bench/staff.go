package main

import (
	"context"
	"fmt"

	"theke/server/rig"
)

type storedOrder struct{ ID, UID string }

// storedOrders lists every order.
func (s *shop) storedOrders(ctx context.Context) (stored []storedOrder, err error) {
	const query = `query ($after: Cursor) {
		orders(first: 500, after: $after) { edges { node { id uid } } pageInfo { hasNextPage endCursor } } }`
	var data struct {
		Orders struct {
			Edges    []struct{ Node storedOrder }
			PageInfo struct {
				HasNextPage bool
				EndCursor   *string
			}
		}
	}
	for page := &data.Orders; stored == nil || page.PageInfo.HasNextPage; {
		if err := s.admin().GraphQL(ctx, query, rig.Object{"after": page.PageInfo.EndCursor}, &data); err != nil {
			return nil, err
		}
		for _, edge := range page.Edges {
			stored = append(stored, edge.Node)
		}
	}
	return stored, nil
}

// act runs a status mutation on an order.
func (s *shop) act(ctx context.Context, mutation, id string) error {
	var data struct {
		Result struct{ Errors []struct{ Message string } }
	}
	query := fmt.Sprintf(`mutation ($id: ID!) { result: %s(id: $id) { errors { message } } }`, mutation)
	if err := s.admin().GraphQL(ctx, query, rig.Object{"id": id}, &data); err != nil {
		return err
	}
	if len(data.Result.Errors) > 0 {
		return fmt.Errorf("%s: %s", mutation, data.Result.Errors[0].Message)
	}
	return nil
}
