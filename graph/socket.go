package graph

import (
	"context"
	"sync/atomic"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/handler/transport"
)

// closeForbidden is how graphql-transport-ws turns down a connection's credentials.
const closeForbidden = 4403

type runningOperationsKey struct{}

// openSocket answers a WebSocket's first message.
func (api *API) openSocket(
	ctx context.Context, payload transport.InitPayload,
) (context.Context, *transport.InitPayload, error) {
	ctx, ack, err := api.authenticateSocket(ctx, payload)
	if err != nil {
		return transport.AppendCloseReason(transport.WithWebsocketCloseCode(ctx, closeForbidden), "Forbidden"), nil, err
	}
	return context.WithValue(ctx, runningOperationsKey{}, new(atomic.Int32)), ack, nil
}

// limitSocket bounds the operations that run on one WebSocket at a time.
func limitSocket(ctx context.Context, next graphql.OperationHandler) graphql.ResponseHandler {
	running, isSocket := ctx.Value(runningOperationsKey{}).(*atomic.Int32)
	if !isSocket {
		return next(ctx)
	}
	if running.Add(1) > maxSocketOperations {
		running.Add(-1)
		err := tooLarge("Eine Verbindung darf höchstens %d Operationen gleichzeitig offen halten.", maxSocketOperations)
		return graphql.OneShot(refusal(ctx, err))
	}
	context.AfterFunc(ctx, func() { running.Add(-1) })
	return next(ctx)
}
