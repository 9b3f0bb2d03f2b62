package records

import (
	"context"

	"theke/domain/civil"
	"theke/domain/fault"
	"theke/domain/holidays"
	"theke/domain/hours"
	"theke/domain/pricing"
	"theke/ent"
	"theke/ent/order"
	"theke/ent/workingactivity"
	"theke/ent/workingschedule"
)

func (r rules) checkBranch(ctx context.Context, b *ent.Branch) error {
	var failures fault.List
	_, err := civil.LoadZone(b.TimeZone)
	failures.Add("timeZone", err)
	failures.Add("holidayRegion", holidays.CheckRegion(b.Country, b.HolidayRegion))
	failures.Add("openingHours", hours.Validate(b.OpeningHours))
	failures.Add("deliveryHours", hours.Validate(b.DeliveryHours))
	failures.Add("deliveryAreas", pricing.ValidateAreas(b.DeliveryAreas))
	failures.Add("slotCapacity", b.SlotCapacity.Validate())
	failures.Add("imageIds", r.checkImages(ctx, b.ImageIds))
	return failures.Err()
}

func (r rules) releaseBranch(ctx context.Context, id int) error {
	count, err := r.db.Order.Query().Where(order.BranchID(id)).Count(ctx)
	if err != nil {
		return err
	}
	if count > 0 {
		return fault.New(fault.InUse,
			"Die Filiale hat Bestellungen (%d) und kann nicht gelöscht werden. Sie können sie stattdessen verbergen.", count)
	}
	return refuseIfAny(ctx,
		"Für die Filiale sind Arbeitszeiten oder Schichten erfasst. Sie können sie stattdessen verbergen.",
		r.db.WorkingActivity.Query().Where(workingactivity.BranchID(id)).Exist,
		r.db.WorkingSchedule.Query().Where(workingschedule.BranchID(id)).Exist)
}
