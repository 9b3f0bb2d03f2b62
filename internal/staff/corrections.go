package staff

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/logentry"
	"theke/ent/workingcorrection"
)

// noteCorrection keeps the times before and after a change by hand, and says so in the log. Before
// is nil for a new activity, and after for a deleted one.
func (s *Service) noteCorrection(ctx context.Context, before, after *ent.WorkingActivity, reason string) error {
	// Whoever loses an activity to another person or branch must find that in their own corrections.
	if before != nil && after != nil && (before.UserID != after.UserID || before.BranchID != after.BranchID) {
		if err := s.noteCorrection(ctx, before, nil, reason); err != nil {
			return err
		}
		before = nil
	}

	ctx, activity, reason := viewer.Unrestricted(ctx), cmp.Or(after, before), strings.TrimSpace(reason)
	correction := s.db.WorkingCorrection.Create().
		SetActivityID(activity.ID).SetUserID(activity.UserID).SetBranchID(activity.BranchID).SetDay(activity.Day).
		SetReason(reason).SetActor(viewer.From(ctx).Name)
	kind, verb := logentry.TypeUpdated, "korrigiert"
	if before == nil {
		kind, verb = logentry.TypeCreated, "nachgetragen"
	} else {
		correction.SetBefore(new(before.Stint()))
	}
	if after == nil {
		kind, verb = logentry.TypeDeleted, "entfernt"
	} else {
		correction.SetAfter(new(after.Stint()))
	}
	if err := correction.Exec(ctx); err != nil {
		return err
	}

	employee, err := s.db.User.Get(ctx, activity.UserID)
	if err != nil {
		return err
	}
	return s.log(ctx, kind, "WorkingActivity", activity.ID, fmt.Sprintf("Arbeitszeit von „%s“ am %s %s: %s",
		employee.Username, activity.Day.German(), verb, cmp.Or(reason, "ohne Begründung")))
}

// corrected tells which of some activities were entered or changed by hand.
func (s *Service) corrected(ctx context.Context, activityIDs []int) (map[int]bool, error) {
	ids, err := s.db.WorkingCorrection.Query().
		Where(workingcorrection.ActivityIDIn(activityIDs...)).
		Select(workingcorrection.FieldActivityID).
		Ints(ctx)
	corrected := map[int]bool{}
	for _, id := range ids {
		corrected[id] = true
	}
	return corrected, err
}
