package graph

import (
	"context"
	"sync/atomic"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/handler/transport"
	"github.com/vektah/gqlparser/v2/ast"

	"theke/domain/fault"
	"theke/internal/ratelimit"
)

const (
	// closeForbidden is how graphql-transport-ws turns down a connection's credentials.
	closeForbidden = 4403
	// closeTryAgain is for credentials that could not be checked.
	closeTryAgain = 1013

	// A subscription keeps its message for as long as it runs, so this is far below MaxBody.
	maxSocketMessage = 64 << 10
	// A parsed query is large. A subscription counts once more for each time its text has this length.
	queryBytesPerShare = 4 << 10
	// Queries and mutations on one socket take turns, so that few answers wait for a slow reader.
	socketTurns = 2
)

// socket is what the operations on one WebSocket share.
type socket struct {
	running atomic.Int32
	turns   chan struct{}
}

type socketStateKey struct{}

// openSocket answers a WebSocket's first message.
func (api *API) openSocket(
	ctx context.Context, payload transport.InitPayload,
) (context.Context, *transport.InitPayload, error) {
	ctx, ack, err := api.authenticateSocket(ctx, payload)
	switch {
	case fault.Is(err, fault.Outage):
		return closeWith(ctx, closeTryAgain, "Try Again Later"), nil, err
	case err != nil:
		return closeWith(ctx, closeForbidden, "Forbidden"), nil, err
	}
	return context.WithValue(ctx, socketStateKey{}, &socket{turns: make(chan struct{}, socketTurns)}), ack, nil
}

func closeWith(ctx context.Context, code int, reason string) context.Context {
	return transport.AppendCloseReason(transport.WithWebsocketCloseCode(ctx, code), reason)
}

// limitSocket bounds the operations that run on one WebSocket at a time.
func limitSocket(ctx context.Context, next graphql.OperationHandler) graphql.ResponseHandler {
	s, isSocket := ctx.Value(socketStateKey{}).(*socket)
	if !isSocket {
		return next(ctx)
	}
	if s.running.Add(1) > maxSocketOperations {
		s.running.Add(-1)
		err := tooLarge("Eine Verbindung darf höchstens %d Operationen gleichzeitig offen halten.", maxSocketOperations)
		return graphql.OneShot(refusal(ctx, err))
	}
	context.AfterFunc(ctx, func() { s.running.Add(-1) })
	return next(ctx)
}

// limitSubscriptions bounds subscriptions, and all else that runs on sockets, across connections.
func limitSubscriptions(quota *ratelimit.Quota) graphql.OperationMiddleware {
	return func(ctx context.Context, next graphql.OperationHandler) graphql.ResponseHandler {
		operation := graphql.GetOperationContext(ctx)
		s, isSocket := ctx.Value(socketStateKey{}).(*socket)
		isSubscription := operation.Operation.Operation == ast.Subscription
		if !isSocket && !isSubscription {
			return next(ctx)
		}

		address, shares := ratelimit.Address(ctx), 1+len(operation.RawQuery)/queryBytesPerShare
		if err := quota.Take(address, shares); err != nil {
			return graphql.OneShot(refusal(ctx, err))
		}
		context.AfterFunc(ctx, func() { quota.Give(address, shares) })
		if !isSubscription && !s.awaitTurn(ctx) {
			return graphql.OneShot(nil)
		}
		return next(ctx)
	}
}

// awaitTurn holds the turn until the operation's context ends, which is after its answer was sent.
func (s *socket) awaitTurn(ctx context.Context) bool {
	select {
	case s.turns <- struct{}{}:
		context.AfterFunc(ctx, func() { <-s.turns })
		return true
	case <-ctx.Done():
		return false
	}
}
