package catalog

import (
	"theke/domain/hours"
	"theke/domain/orders"
	"theke/ent"
)

func (s *Snapshot) addThrottles(stored []*ent.Throttle) {
	for _, branch := range s.Branches {
		branch.StoredThrottles = ThrottlesOf(branch.Branch, stored)
	}
	for _, throttle := range stored {
		s.expireAt(throttle.EndsAt)
	}
}

// OfferedTypes lists the order types that a branch has switched on.
func OfferedTypes(branch *ent.Branch) []orders.Type {
	var types []orders.Type
	for _, offered := range orderTypes(branch) {
		types = append(types, offered.Type)
	}
	return types
}

// ThrottlesOf picks a branch's throttles from stored ones, in the order of the types it offers.
// Those that have ended are among them.
func ThrottlesOf(branch *ent.Branch, stored []*ent.Throttle) orders.Throttles {
	var throttles orders.Throttles
	for _, orderType := range OfferedTypes(branch) {
		row := find(stored, func(row *ent.Throttle) bool { return row.BranchID == branch.ID && row.OrderType == orderType })
		if row == nil {
			continue
		}
		throttle := orders.Throttle{OrderType: orderType, Mode: orders.Paused, EndsAt: row.EndsAt}
		if row.ExtraMinutes != nil {
			throttle.Mode, throttle.ExtraMinutes = orders.Busy, *row.ExtraMinutes
		} else {
			throttle.ResumesAt = hours.Weekly(branch.HoursFor(orderType)).OpenFrom(row.EndsAt, branch.Zone())
		}
		throttles = append(throttles, throttle)
	}
	return throttles
}
