package demo

import (
	"strconv"
	"time"

	"theke/domain/civil"
	storefront "theke/internal/catalog"
)

// inventVisits adds the visitors around an order: its customer where they consented to being counted,
// and someone who did not get that far.
func (h *history) inventVisits(branch *storefront.Branch, orderedAt time.Time) {
	menu := "/store/" + branch.Identifier
	way := []struct{ action, path string }{
		{"pageview", menu},
		{"addtocart", menu},
		{"pageview", menu + "/checkout"},
		{"initiatecheckout", menu + "/checkout"},
		{"purchase", menu + "/checkout"},
	}
	visit := func(at time.Time, steps int) {
		visitor := strconv.FormatUint(h.random.Uint64(), 16)
		if h.happens(30) {
			h.addEvent(nil, at, visitor, "pageview", pick(h, []string{"/", "/", "/", "/", "/kontakt", "/site/allergens"}))
		}
		for _, step := range way[:steps] {
			h.addEvent(&branch.ID, at, visitor, step.action, step.path)
		}
	}
	if h.happens(25) {
		visit(orderedAt, len(way))
	}
	visit(orderedAt.Add(-time.Duration(h.random.IntN(90))*time.Minute), pick(h, []int{1, 1, 1, 1, 1, 1, 1, 2, 2, 4}))
}

func (h *history) addEvent(branchID *int, at time.Time, visitor, action, path string) {
	if at.After(h.now) {
		return
	}
	eventType := "event"
	if action == "pageview" {
		eventType = action
	}
	h.visits = append(h.visits, h.db.AnalyticsEvent.Create().
		SetCreatedAt(at).
		SetDay(civil.DateOf(at, h.snapshot.Zone())).
		SetHourOfWeek(civil.HourOfWeek(at, h.snapshot.Zone())).
		SetNillableBranchID(branchID).
		SetVisitor(visitor).
		SetType(eventType).
		SetAction(action).
		SetCategory("shop").
		SetPath(path))
}
