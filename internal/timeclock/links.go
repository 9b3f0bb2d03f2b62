package timeclock

import (
	"context"
	"net/url"

	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/branch"
	"theke/ent/token"
	"theke/ent/user"
	"theke/ent/workingactivity"
	"theke/ent/workingschedule"
)

var errBeyondReach = fault.New(fault.Forbidden,
	"Der Link würde auch Zeiten aus Filialen zeigen, die Sie nicht leiten. Bitte wenden Sie sich an die Administration.")

// CreateLink makes an employee's personal link and ends their earlier ones. The viewer is that employee
// or manages all of their branches. The secret is in the fragment, which browsers send to no server.
func (s *Service) CreateLink(ctx context.Context, userID int) (link string, err error) {
	err = s.db.Write(ctx, func(ctx context.Context) error {
		owner, _, err := s.dropLinks(ctx, userID)
		if err != nil {
			return err
		}
		if !s.auth.IsActive(owner) {
			return fault.New(fault.Conflict, "Der Benutzer ist deaktiviert oder abgelaufen.")
		}
		if err := s.refuseBeyondReach(ctx, owner); err != nil {
			return err
		}
		create := s.db.Token.Create().SetKind(token.KindTimeTracking).SetUser(owner).SetName("Stempeluhr")
		secret, _, err := s.auth.Issue(viewer.Unrestricted(ctx), create)
		if err != nil {
			return err
		}
		link = s.baseURL + "/screen/clock#" + url.Values{"user": {owner.Username}, "token": {secret}}.Encode()
		return s.auth.LogAbout(ctx, userID, "Zugang zur Zeiterfassung für „"+owner.Username+"“ erstellt")
	})
	return link, err
}

// refuseBeyondReach keeps a link from showing whoever makes it more than their own rights do.
func (s *Service) refuseBeyondReach(ctx context.Context, owner *ent.User) error {
	who := viewer.From(ctx)
	if who.UserID == owner.ID || who.Has(viewer.Admin) {
		return nil
	}
	isElsewhere, err := s.db.User.Query().
		Where(user.ID(owner.ID), user.HasBranchesWith(branch.IDNotIn(who.BranchIDs...))).
		Exist(viewer.Unrestricted(ctx))
	if err != nil {
		return err
	}
	hasWorkedElsewhere, err := s.db.WorkingActivity.Query().
		Where(workingactivity.UserID(owner.ID), workingactivity.BranchIDNotIn(who.BranchIDs...)).
		Exist(viewer.Unrestricted(ctx))
	if err != nil {
		return err
	}
	isPlannedElsewhere, err := s.db.WorkingSchedule.Query().
		Where(workingschedule.UserID(owner.ID), workingschedule.BranchIDNotIn(who.BranchIDs...)).
		Exist(viewer.Unrestricted(ctx))
	if isElsewhere || hasWorkedElsewhere || isPlannedElsewhere {
		return errBeyondReach
	}
	return err
}

// RevokeLinks ends all of an employee's time-tracking tokens.
func (s *Service) RevokeLinks(ctx context.Context, userID int) error {
	return s.db.Write(ctx, func(ctx context.Context) error {
		owner, dropped, err := s.dropLinks(ctx, userID)
		if err != nil || dropped == 0 {
			return err
		}
		return s.auth.LogAbout(ctx, userID, "Zugang zur Zeiterfassung von „"+owner.Username+"“ widerrufen")
	})
}

func (s *Service) dropLinks(ctx context.Context, userID int) (owner *ent.User, dropped int, err error) {
	if owner, err = s.staff.Employee(ctx, userID); err != nil {
		return nil, 0, err
	}
	dropped, err = s.db.Token.Delete().
		Where(token.UserID(userID), token.KindEQ(token.KindTimeTracking)).
		Exec(viewer.Unrestricted(ctx))
	return owner, dropped, err
}
