package graph

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"net/http"
	"reflect"
	"runtime/debug"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/errcode"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"theke/domain/fault"
	"theke/ent"
	"theke/internal/database"
	"theke/internal/metrics"
)

// ErrMalformedBody refuses a request that is no JSON object.
var ErrMalformedBody = fault.New(fault.Malformed, "Der Inhalt der Anfrage ist kein gültiges JSON-Objekt.")

// expected finds the failures in err that a caller may be told.
func expected(err error) (fault.List, bool) {
	if ent.IsNotFound(err) {
		return fault.List{fault.ErrNotFound}, true
	}
	return fault.From(err)
}

// Explain turns any error into failures that a caller may be told.
func Explain(ctx context.Context, err error) error {
	if _, isExpected := fault.From(err); isExpected {
		return err
	}
	return unexpected(ctx, err)
}

// unexpected logs an error, and tells no more of it than whether it is an outage.
func unexpected(ctx context.Context, err error) *fault.Error {
	if ctx.Err() == nil {
		// GraphQL's wrapper would add a path of aliases, which callers choose.
		if wrapped, ok := errors.AsType[*gqlerror.Error](err); ok && wrapped.Err != nil {
			err = wrapped.Err
		}
		slog.ErrorContext(ctx, "request failed", "field", fieldName(ctx), "error", err)
	}
	return cmp.Or(database.Outage(err), fault.ErrInternal)
}

func fieldName(ctx context.Context) string {
	if field := graphql.GetFieldContext(ctx); field != nil && field.Field.Field != nil {
		return field.Object + "." + field.Field.Name
	}
	return ""
}

// errorsIntoPayloads moves a mutation's expected failures into its payload's errors, so that
// resolvers can simply return them.
func errorsIntoPayloads(ctx context.Context, next graphql.OperationHandler) graphql.ResponseHandler {
	operation := graphql.GetOperationContext(ctx)
	if operation.Operation.Operation != ast.Mutation {
		return next(ctx)
	}
	operation.ResolverMiddleware = func(ctx context.Context, resolve graphql.Resolver) (any, error) {
		result, err := resolve(ctx)
		failures, isExpected := expected(err)
		if !isExpected || graphql.GetFieldContext(ctx).Object != "Mutation" {
			return result, err
		}
		noteFailure(ctx, failures[0])
		payload := reflect.New(reflect.TypeOf(result).Elem())
		payload.Elem().FieldByName("Errors").Set(reflect.ValueOf([]*fault.Error(failures)))
		return payload.Interface(), nil
	}
	return next(ctx)
}

// noteFailure tells the request's log line and headers.
func noteFailure(ctx context.Context, failure *fault.Error) {
	metrics.NoteOf(ctx).Failure(string(failure.Code))
	setRetryAfter(exchangeOf(ctx).responseHeader, failure)
}

func setRetryAfter(header http.Header, failure *fault.Error) {
	if failure.RetryAfter > 0 {
		header.Set("Retry-After", fmt.Sprint(math.Ceil(failure.RetryAfter.Seconds())))
	}
}

// presentError gives every top-level error a German message and an ErrorCode. What is not expected
// is logged and shown as an internal error, so that no SQL or stack trace leaves the server.
func presentError(ctx context.Context, err error) *gqlerror.Error {
	source, ok := errors.AsType[*gqlerror.Error](err)
	if !ok {
		source = gqlerror.WrapPath(graphql.GetPath(ctx), err)
	}
	inputPath, isInput := inputPathOf(ctx, source.Path)

	var failure *fault.Error
	switch failures, isExpected := expected(err); {
	case isExpected:
		failure = failures[0]
	case isInput && (source.Message == "must be defined" || source.Message == "cannot be null"):
		failure = fault.ErrBlank
	case isInput && source.Message == "unknown field":
		failure = fault.Invalidf("Dieses Feld gibt es nicht.")
	case isInput:
		failure = fault.ErrInvalid
	case errcode.GetErrorKind(gqlerror.List{source}) == errcode.KindProtocol, source.Err == nil && source.Path == nil:
		failure = fault.New(fault.Malformed, "Die Anfrage ist fehlerhaft: %.300s", source.Message)
	default:
		failure = unexpected(ctx, err)
	}

	failure = failure.At(inputPath)
	// Fields fail side by side, and only one of them may write to the headers.
	if !exchangeOf(ctx).hasFailed.Swap(true) {
		noteFailure(ctx, failure)
	}
	extensions := map[string]any{"code": failure.Code}
	if failure.Field != "" {
		extensions["field"] = failure.Field
	}
	return &gqlerror.Error{Message: failure.Message, Path: graphql.GetPath(ctx), Locations: source.Locations, Extensions: extensions}
}

// inputPathOf tells an error in a variable or argument by its path, which goes on below the field's.
// The name "input" is left out, as in the payloads' errors.
func inputPathOf(ctx context.Context, path ast.Path) (string, bool) {
	fieldDepth := len(graphql.GetPath(ctx))
	if fieldDepth == 0 {
		fieldDepth = 1 // "variable", or the root field of a subscription
	}
	if len(path) <= fieldDepth {
		return "", false
	}
	var names []string
	for i, element := range path[fieldDepth:] {
		if name := fmt.Sprint(element); i > 0 || name != "input" {
			names = append(names, name)
		}
	}
	return strings.Join(names, "."), true
}

func recoverPanic(ctx context.Context, cause any) error {
	slog.ErrorContext(ctx, "resolver panicked", "cause", cause, "stack", string(debug.Stack()))
	return fault.ErrInternal
}

// refusal is the response to an operation that does not run.
func refusal(ctx context.Context, err error) *graphql.Response {
	return &graphql.Response{Errors: gqlerror.List{presentError(ctx, err)}}
}
