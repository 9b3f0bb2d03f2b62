package input

import (
	"context"
	"fmt"

	"entgo.io/ent/dialect"
)

// Transactor is a driver that carries its transaction in the context.
type Transactor interface {
	Write(ctx context.Context, work func(context.Context) error) error
}

// Transact runs work in the driver's transaction, opening one unless the context has one.
func Transact[T any](ctx context.Context, driver dialect.Driver, work func(context.Context) (T, error)) (T, error) {
	var result, zero T
	transactor, ok := driver.(Transactor)
	if !ok {
		return zero, fmt.Errorf("input: %T opens no transactions", driver)
	}
	err := transactor.Write(ctx, func(ctx context.Context) (err error) {
		result, err = work(ctx)
		return err
	})
	if err != nil {
		return zero, err
	}
	return result, nil
}
