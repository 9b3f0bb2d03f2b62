package graph

import (
	"cmp"
	"context"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/handler/transport"
	"github.com/vektah/gqlparser/v2/ast"

	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/internal/app"
	"theke/internal/auth"
	"theke/internal/database"
)

// KeyHeader carries the key of an order view, and names it among a socket's connection parameters.
const KeyHeader = "X-Api-Key"

type socketKey struct{}

// authenticateSocket takes a key or token from the first message, since browsers cannot set headers
// there.
func (api *API) authenticateSocket(
	ctx context.Context, payload transport.InitPayload,
) (context.Context, *transport.InitPayload, error) {
	ctx = context.WithValue(ctx, socketKey{}, true)
	if key := payload.GetString(KeyHeader); key != "" {
		v, err := api.app.Auth.AuthenticateKey(ctx, key)
		if err != nil {
			return ctx, nil, cmp.Or(database.Outage(err), fault.ErrForbidden)
		}
		return viewer.With(ctx, v), nil, nil
	}
	scheme, secret, _ := strings.Cut(payload.Authorization(), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ctx, nil, nil
	}
	v, err := api.app.Auth.Authenticate(ctx, strings.TrimSpace(secret))
	if err != nil {
		return ctx, nil, cmp.Or(database.Outage(err), fault.ErrUnauthenticated)
	}
	return viewer.With(ctx, v), nil, nil
}

// recheckViewer keeps a socket or stream from outliving the rights that it was opened with.
func recheckViewer(a *app.App) graphql.OperationMiddleware {
	return func(ctx context.Context, next graphql.OperationHandler) graphql.ResponseHandler {
		v, isOnSocket := viewer.From(ctx), ctx.Value(socketKey{}) != nil
		isSubscription := graphql.GetOperationContext(ctx).Operation.Operation == ast.Subscription
		if v.TokenID == 0 || (!isOnSocket && !isSubscription) {
			return next(ctx)
		}
		if isOnSocket {
			// Its operations are no HTTP requests, which are counted as they come in.
			if err := a.Limiter.AllowToken(v); err != nil {
				return graphql.OneShot(refusal(ctx, err))
			}
		}
		// Someone whose login has ended goes on as a visitor.
		current, err := a.Auth.Refresh(ctx)
		if err != nil && !fault.Is(err, fault.Unauthenticated) {
			return graphql.OneShot(refusal(ctx, err))
		}
		ctx = viewer.With(ctx, current)
		if !isSubscription || current.TokenID == 0 {
			return next(ctx)
		}
		ctx, cancel := context.WithCancel(ctx)
		responses := next(ctx)
		go func() {
			defer cancel()
			awaitRevocation(ctx, a)
		}()
		return responses
	}
}

// awaitRevocation returns once the viewer's key, token or login is gone, or the context has ended.
func awaitRevocation(ctx context.Context, a *app.App) {
	// Checking after subscribing leaves no moment in which a revocation could be missed.
	revocations := a.Hub.Watch(ctx, auth.Revocations.One(viewer.From(ctx).TokenID))
	for isOpen := true; isOpen; _, isOpen = <-revocations {
		if _, err := a.Auth.Refresh(ctx); err != nil {
			return
		}
	}
}
