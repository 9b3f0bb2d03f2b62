package records

import (
	"context"

	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/ent"
)

// These hooks run before the policy does. Checks and guards therefore never answer for a write that
// the policy refuses: its error comes first, and the transaction undoes whatever they did.

func around(hook func(context.Context, ent.Mutation, ent.Mutator) (ent.Value, error)) ent.Hook {
	return func(next ent.Mutator) ent.Mutator {
		return ent.MutateFunc(func(ctx context.Context, m ent.Mutation) (ent.Value, error) {
			return hook(ctx, m, next)
		})
	}
}

// prepared tidies the values of a write before it happens.
func prepared[M ent.Mutation](prepare func(M) error) ent.Hook {
	return around(func(ctx context.Context, m ent.Mutation, next ent.Mutator) (ent.Value, error) {
		if err := prepare(m.(M)); err != nil {
			return nil, err
		}
		return next.Mutate(ctx, m)
	})
}

// checked validates a record after it was created or changed, when it can be seen whole.
func checked[T any](check func(context.Context, *T) error) ent.Hook {
	return around(func(ctx context.Context, m ent.Mutation, next ent.Mutator) (ent.Value, error) {
		saved, err := next.Mutate(ctx, m)
		if record, ok := saved.(*T); ok && err == nil {
			err = check(viewer.Unrestricted(ctx), record)
		}
		return saved, err
	})
}

// guarded runs before one record is deleted, to remove references to it or to refuse.
func guarded(release func(ctx context.Context, id int) error) ent.Hook {
	return around(func(ctx context.Context, m ent.Mutation, next ent.Mutator) (ent.Value, error) {
		if !m.Op().Is(ent.OpDeleteOne) {
			return next.Mutate(ctx, m)
		}
		refusal := release(viewer.Unrestricted(ctx), idOf(m))
		deleted, err := next.Mutate(ctx, m)
		if refusal != nil && (err == nil || ent.IsConstraintError(err)) {
			return nil, refusal
		}
		return deleted, err
	})
}

// refuseIfAny keeps a record from being deleted while one of the queries finds something.
func refuseIfAny(ctx context.Context, message string, queries ...func(context.Context) (bool, error)) error {
	for _, exists := range queries {
		found, err := exists(ctx)
		if err != nil {
			return err
		}
		if found {
			return fault.New(fault.InUse, "%s", message)
		}
	}
	return nil
}

// idOf is the id of the one record that a mutation concerns, or 0.
func idOf(m ent.Mutation) int {
	id, _ := m.(interface{ ID() (int, bool) }).ID()
	return id
}
