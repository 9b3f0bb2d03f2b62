package orders_test

import (
	"fmt"
	"slices"
	"testing"

	. "theke/domain/domaintest"
	"theke/domain/fault"
	"theke/domain/orders"
)

func TestEveryPairOfStates(t *testing.T) {
	allowed := map[orders.State][]orders.State{
		"awaitingPayment":      {"awaitingConfirmation", "failed", "canceled"},
		"awaitingConfirmation": {"confirmed", "rejected", "canceled"},
		"confirmed":            {"inDelivery", "completed", "canceled"},
		"inDelivery":           {"completed", "canceled"},
		"completed":            nil,
		"rejected":             nil,
		"canceled":             nil,
		"failed":               nil,
	}
	Equal(t, "states", len(orders.Confirmed.Values()), len(allowed))

	for from, next := range allowed {
		Equal(t, string(from+" is final"), from.IsFinal(), next == nil)
		Equal(t, string(from+" has a label"), from.Label() != "", true)
		for to := range allowed {
			changed, err := from.MoveTo(to)
			move := fmt.Sprintf("%s to %s", from, to)
			Equal(t, move+" changes", changed, slices.Contains(next, to))
			Equal(t, move+" conflicts", fault.Is(err, fault.Conflict), from != to && !slices.Contains(next, to))
		}
	}
}

func TestStaffCannotSettleAPayment(t *testing.T) {
	Equal(t, "unpaid", fmt.Sprint(orders.AwaitingPayment.StaffMoves()), "[canceled]")
	Equal(t, "new", fmt.Sprint(orders.AwaitingConfirmation.StaffMoves()), "[confirmed rejected canceled]")
}

func TestTaxRateByOrderType(t *testing.T) {
	rates := orders.TaxRates{Delivery: Number("10"), DineIn: new(Number("20"))}
	Equal(t, "dine-in", rates.For(orders.DineIn).String(), "20")
	Equal(t, "a missing rate", rates.For(orders.Takeaway).String(), "10")

	rates.Takeaway = new(Number("0"))
	Equal(t, "a rate of zero", rates.For(orders.Takeaway).String(), "0")
	Equal(t, "delivery", rates.For(orders.Delivery).String(), "10")
}

func TestQuestionnaireNeedsFourRatings(t *testing.T) {
	Refused(t, orders.Questionnaire{Rating: 1, FoodRating: 5, ServiceRating: 3, ProcessRating: 3}.Validate())
	Refused(t, orders.Questionnaire{Rating: 6, FoodRating: 5, ServiceRating: -1}.Validate(), "rating", "serviceRating", "processRating")
}
