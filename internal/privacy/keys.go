package privacy

import (
	"context"

	"theke/domain/contact"
	"theke/ent"
)

// keyed is a write to an entity with the mixin Personal.
type keyed interface {
	SetEmailKey(int)
	ClearEmailKey()
	SetPhoneKey(int)
	ClearPhoneKey()
}

// keepOrderKeys is a hook, so that no way of writing a customer can hide them from a request.
func keepOrderKeys(next ent.Mutator) ent.Mutator {
	return ent.MutateFunc(func(ctx context.Context, m ent.Mutation) (ent.Value, error) {
		row := m.(*ent.OrderMutation)
		if customer, isSet := row.Customer(); isSet {
			setKeys(row, contact.Person{Email: customer.Email, Phone: customer.Phone})
		}
		return next.Mutate(ctx, m)
	})
}

// keepRequestKeys needs to see only new requests, since their sender is never changed.
func keepRequestKeys(next ent.Mutator) ent.Mutator {
	return ent.MutateFunc(func(ctx context.Context, m ent.Mutation) (ent.Value, error) {
		if row := m.(*ent.FormRequestMutation); m.Op().Is(ent.OpCreate) {
			var sender contact.Person
			sender.Email, _ = row.Email()
			sender.Phone, _ = row.Phone()
			setKeys(row, sender)
		}
		return next.Mutate(ctx, m)
	})
}

func setKeys(row keyed, person contact.Person) {
	if key := contact.EmailKey(person.Email); key != nil {
		row.SetEmailKey(*key)
	} else {
		row.ClearEmailKey()
	}
	if key := contact.PhoneKey(person.Phone); key != nil {
		row.SetPhoneKey(*key)
	} else {
		row.ClearPhoneKey()
	}
}
