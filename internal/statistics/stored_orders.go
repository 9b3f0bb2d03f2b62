package statistics

import (
	"context"
	"reflect"
	"strings"

	"theke/domain/civil"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/tally"
)

// storedOrders is the measure that counts every order, of any state and day. Its subject is the state, the
// type and the payment method.
const (
	storedOrders            = "stored"
	anyDay       civil.Date = "0001-01-01"
)

func storedSubject(order *ent.Order) string {
	return string(order.State) + " " + string(order.Type) + " " + string(order.PaymentMethod)
}

// StoredOrders counts the viewer's orders that match a filter without reading them. It reports false
// for a filter that the tallies cannot answer.
func (s *Service) StoredOrders(ctx context.Context, filter *ent.OrderFilter) (count int, isTallied bool, err error) {
	if filter == nil {
		filter = &ent.OrderFilter{}
	}
	tallied := ent.OrderFilter{
		BranchID: filter.BranchID, State: filter.State, Type: filter.Type, PaymentMethod: filter.PaymentMethod,
	}
	v := viewer.From(ctx)
	if !reflect.DeepEqual(*filter, tallied) || !v.Has(viewer.Manager, viewer.Employee) {
		return 0, false, nil
	}
	tallies, err := s.db.Tally.Query().Where(tally.Measure(storedOrders)).All(viewer.Unrestricted(ctx))
	for _, t := range tallies {
		subject := strings.Fields(t.Subject)
		if v.Reaches(t.BranchID) && (filter.BranchID == nil || *filter.BranchID == t.BranchID) &&
			admits(filter.State, subject[0]) && admits(filter.Type, subject[1]) && admits(filter.PaymentMethod, subject[2]) {
			count += t.Count
		}
	}
	return count, true, err
}

func admits[T ~string](wanted *T, value string) bool {
	return wanted == nil || string(*wanted) == value
}
