package statistics

import (
	"context"

	"theke/ent/workingactivity"
	"theke/ent/workingschedule"
)

func workedByDay(ctx context.Context, s *Service, scope Scope) (groups []group, err error) {
	seconds := groupBy(workingactivity.FieldDay, "SUM("+workingactivity.FieldWorkedSeconds+") AS count")
	err = s.db.WorkingActivity.Query().Where(scope.narrow).Modify(seconds).Scan(ctx, &groups)
	return groups, err
}

func plannedByDay(ctx context.Context, s *Service, scope Scope) (groups []group, err error) {
	seconds := groupBy(workingschedule.FieldDay, "SUM("+workingschedule.FieldPlannedSeconds+") AS count")
	err = s.db.WorkingSchedule.Query().Where(scope.narrow).Modify(seconds).Scan(ctx, &groups)
	return groups, err
}
