package privacy

import (
	"context"
	"slices"
	"strings"

	"entgo.io/ent/dialect/sql"

	"theke/domain/civil"
	"theke/domain/contact"
	"theke/ent"
	"theke/ent/branch"
	"theke/ent/formrequest"
	"theke/ent/order"
	"theke/ent/upload"
)

// maxListed bounds the lists of a search. Counts, exports and erasures cover everything.
const maxListed = 100

// Findings is what the shop holds about a person.
type Findings struct {
	// Orders and FormRequests are the newest.
	Orders       []*ent.Order
	FormRequests []*ent.FormRequest

	OrderCount int
	// OpenOrderCount is those still in progress, and WaitingOrderCount those with an erasure to come.
	OpenOrderCount    int
	WaitingOrderCount int
	FormRequestCount  int
	FileCount         int

	// Names, Emails and Phones are those in the listed records.
	Names, Emails, Phones []string
}

// match narrows orders and requests alike to those of one person.
type match = func(*sql.Selector)

func (s *Service) matchFor(ctx context.Context, person contact.Person) (match, error) {
	if err := Authorize(ctx); err != nil {
		return nil, err
	}
	if err := person.Validate(); err != nil {
		return nil, err
	}
	var home []civil.Country
	if err := s.db.Branch.Query().Unique(true).Select(branch.FieldCountry).Scan(ctx, &home); err != nil {
		return nil, err
	}

	var either []match
	if key := contact.EmailKey(person.Email); key != nil {
		either = append(either, sql.FieldEQ(order.FieldEmailKey, *key))
	}
	if keys := contact.PhoneKeys(person.Phone, home); len(keys) > 0 {
		either = append(either, sql.FieldIn(order.FieldPhoneKey, keys...))
	}
	return sql.OrPredicates(either...), nil
}

// holdings is the ids of a person's records, oldest first.
type holdings struct {
	orders, requests []int
}

// holdingsOf sorts by itself, because a database asked to might walk all orders by their id.
func (s *Service) holdingsOf(ctx context.Context, theirs match) (held holdings, err error) {
	if held.orders, err = s.db.Order.Query().Where(theirs).IDs(ctx); err != nil {
		return held, err
	}
	held.requests, err = s.db.FormRequest.Query().Where(theirs).IDs(ctx)
	slices.Sort(held.orders)
	slices.Sort(held.requests)
	return held, err
}

// Find looks a person up by their exact email address or phone number.
func (s *Service) Find(ctx context.Context, person contact.Person) (*Findings, error) {
	theirs, err := s.matchFor(ctx, person)
	if err != nil {
		return nil, err
	}
	held, err := s.holdingsOf(ctx, theirs)
	if err != nil {
		return nil, err
	}
	found := &Findings{OrderCount: len(held.orders), FormRequestCount: len(held.requests)}
	if err := s.count(ctx, held, found); err != nil {
		return nil, err
	}

	newest := func(ids []int) []int { return ids[max(len(ids)-maxListed, 0):] }
	found.Orders, err = s.db.Order.Query().
		Where(order.IDIn(newest(held.orders)...)).Order(ent.Desc(order.FieldID)).All(ctx)
	if err != nil {
		return nil, err
	}
	found.FormRequests, err = s.db.FormRequest.Query().
		Where(formrequest.IDIn(newest(held.requests)...)).Order(ent.Desc(formrequest.FieldID)).All(ctx)
	if err != nil {
		return nil, err
	}
	for _, o := range found.Orders {
		found.note(o.Customer.Name(), o.Customer.Email, o.Customer.Phone)
	}
	for _, request := range found.FormRequests {
		found.note(request.FirstName+" "+request.LastName, request.Email, request.Phone)
	}
	return found, nil
}

func (s *Service) count(ctx context.Context, held holdings, found *Findings) error {
	for ids := range slices.Chunk(held.orders, batchSize) {
		stored, err := s.db.Order.Query().
			Where(order.IDIn(ids...)).Select(order.FieldState, order.FieldErasureRequestedAt).All(ctx)
		if err != nil {
			return err
		}
		for _, o := range stored {
			if !o.State.IsFinal() {
				found.OpenOrderCount++
			}
			if o.ErasureRequestedAt != nil {
				found.WaitingOrderCount++
			}
		}
	}
	for column, owners := range map[string][]int{upload.FieldOrderID: held.orders, upload.FieldFormRequestID: held.requests} {
		for ids := range slices.Chunk(owners, batchSize) {
			files, err := s.db.Upload.Query().Where(sql.FieldIn(column, ids...)).Count(ctx)
			if err != nil {
				return err
			}
			found.FileCount += files
		}
	}
	return nil
}

func (f *Findings) note(name, email, phone string) {
	f.Names, f.Emails, f.Phones = withNew(f.Names, name), withNew(f.Emails, email), withNew(f.Phones, phone)
}

func withNew(known []string, detail string) []string {
	if detail == "" || slices.ContainsFunc(known, func(other string) bool { return strings.EqualFold(other, detail) }) {
		return known
	}
	return append(known, detail)
}
