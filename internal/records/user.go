package records

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"theke/domain/fault"
	"theke/domain/hours"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/user"
	"theke/ent/workingactivity"
	"theke/ent/workingschedule"
)

// A name stands in the time clock's address, so it has no spaces or slashes.
var username = regexp.MustCompile(`^[\pL\d][\pL\d._@+-]*$`)

func prepareUser(m *ent.UserMutation) error {
	if name, isSet := m.Username(); isSet {
		m.SetUsername(strings.ToLower(name))
	}
	return nil
}

func checkUser(_ context.Context, u *ent.User) error {
	var failures fault.List
	if !username.MatchString(u.Username) {
		failures.Add("username", fault.Invalidf("Erlaubt sind nur Buchstaben, Ziffern und . _ @ + -"))
	}
	failures.Add("roles", fault.Unique(u.Roles))
	failures.Add("workingDays", fault.Unique(u.WorkingDays))
	if slices.Contains(u.WorkingDays, hours.Once) || slices.Contains(u.WorkingDays, hours.Daily) {
		failures.Add("workingDays", fault.Invalidf("Bitte wählen Sie nur Wochentage."))
	}
	if u.WeeklyHours != nil && u.WeeklyHours.IsNegative() {
		failures.Add("weeklyHours", fault.ErrNegative)
	}
	if u.EmployedFrom != nil && u.ExpiresOn != nil && *u.EmployedFrom > *u.ExpiresOn {
		failures.Add("employedFrom", fault.Invalidf("Das Eintrittsdatum darf nicht nach dem Enddatum liegen."))
	}
	return failures.Err()
}

func (r rules) releaseUser(ctx context.Context, id int) error {
	return refuseIfAny(ctx,
		"Für den Benutzer sind Arbeitszeiten oder Schichten erfasst. Sie können ihn stattdessen deaktivieren.",
		r.db.WorkingActivity.Query().Where(workingactivity.UserID(id)).Exist,
		r.db.WorkingSchedule.Query().Where(workingschedule.UserID(id)).Exist)
}

// keepAnAdministrator refuses the change that would leave no administrator with lasting access.
func (r rules) keepAnAdministrator(next ent.Mutator) ent.Mutator {
	return ent.MutateFunc(func(ctx context.Context, m ent.Mutation) (ent.Value, error) {
		if m.Op().Is(ent.OpCreate) || (m.Op().Is(ent.OpUpdate|ent.OpUpdateOne) && len(changes(m)) == 0) {
			return next.Mutate(ctx, m)
		}
		if err := r.db.Lock(ctx, "administrators"); err != nil {
			return nil, err
		}
		hadOne, err := r.hasAdministrator(ctx)
		if err != nil {
			return nil, err
		}
		saved, err := next.Mutate(ctx, m)
		if err != nil || !hadOne {
			return saved, err
		}
		hasOne, err := r.hasAdministrator(ctx)
		if err == nil && !hasOne {
			err = fault.New(fault.Conflict, "Es muss mindestens ein aktiver Administrator ohne Enddatum bleiben.")
		}
		return saved, err
	})
}

func (r rules) hasAdministrator(ctx context.Context) (bool, error) {
	return r.db.User.Query().
		Where(user.IsEnabled(true), user.ExpiresOnIsNil(), listContains(user.FieldRoles, string(viewer.Admin))).
		Exist(viewer.Unrestricted(ctx))
}
