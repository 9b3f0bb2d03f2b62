package staff

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"theke/domain/civil"
	"theke/domain/fault"
	"theke/domain/leave"
	"theke/domain/viewer"
	"theke/domain/worktime"
	"theke/ent"
	"theke/ent/leaverequest"
	"theke/ent/logentry"
)

const maxLeaveDays = 366

var leaveVerbs = map[leave.State]string{
	leave.Requested: "beantragt", leave.Approved: "genehmigt", leave.Declined: "abgelehnt", leave.Canceled: "storniert",
}

// LeaveWish is what somebody asks for.
type LeaveWish struct {
	Kind              leave.Kind
	FirstDay, LastDay civil.Date
	IsHalfDay         bool
	Comment           string
}

func (w LeaveWish) validate() error {
	var failures fault.List
	failures.Add("firstDay", worktime.CheckDay(w.FirstDay))
	failures.Add("lastDay", worktime.CheckDay(w.LastDay))
	switch {
	case len(failures) > 0:
	case w.LastDay < w.FirstDay:
		failures.Add("lastDay", fault.Invalidf("Der letzte Tag darf nicht vor dem ersten liegen."))
	case w.LastDay >= w.FirstDay.AddDays(maxLeaveDays):
		failures.Add("lastDay", fault.Invalidf("Ein Antrag darf höchstens ein Jahr umfassen."))
	case w.IsHalfDay && w.LastDay != w.FirstDay:
		failures.Add("isHalfDay", fault.Invalidf("Ein halber Tag ist nur bei einem einzelnen Tag möglich."))
	}
	return failures.Err()
}

// RequestLeave files a request for an employee, or for the viewer. A manager can approve it in one go.
func (s *Service) RequestLeave(
	ctx context.Context, userID *int, wish LeaveWish, isApproved bool,
) (*ent.LeaveRequest, error) {
	if err := wish.validate(); err != nil {
		return nil, err
	}
	return exclusively(ctx, s, func(ctx context.Context) (*ent.LeaveRequest, error) {
		employee, err := s.Employee(ctx, *cmp.Or(userID, new(viewer.From(ctx).UserID)))
		if ent.IsNotFound(err) {
			return nil, fault.ErrUnknownRecord.At("userId")
		} else if err != nil {
			return nil, err
		}
		days, err := s.daysToTakeOff(ctx, employee, worktime.Period{First: wish.FirstDay, Last: wish.LastDay})
		if err != nil {
			return nil, err
		}
		request, err := s.db.LeaveRequest.Create().
			SetUser(employee).SetKind(wish.Kind).SetComment(strings.TrimSpace(wish.Comment)).
			SetFirstDay(wish.FirstDay).SetLastDay(wish.LastDay).SetIsHalfDay(wish.IsHalfDay).SetCountedDays(days).
			Save(viewer.Unrestricted(ctx))
		if err != nil || !isApproved {
			return request, err
		}
		return s.DecideLeave(ctx, request.ID, leave.Approved, "")
	})
}

// daysToTakeOff counts a new request. The days are stored, so that a later contract leaves it alone.
func (s *Service) daysToTakeOff(ctx context.Context, employee *ent.User, period worktime.Period) ([]civil.Date, error) {
	days := leave.Week(employee.WorkingDays).WorkingDays(period, HomeOf(employee))
	if len(days) == 0 {
		return nil, fault.Invalidf("In diesem Zeitraum liegt kein Arbeitstag.").At("firstDay")
	}
	if err := s.refuseLockedDays(ctx, period, pluck(employee.Edges.Branches, branchID)...); err != nil {
		return nil, err
	}
	other, err := s.db.LeaveRequest.Query().Where(leaverequest.UserID(employee.ID), standingIn(period)).First(ctx)
	if err != nil {
		return days, ent.MaskNotFound(err)
	}
	return nil, fault.New(fault.Conflict, "Der Zeitraum überschneidet sich mit der Abwesenheit von %s bis %s.",
		other.FirstDay.German(), other.LastDay.German()).At("firstDay")
}

// DecideLeave approves, declines or cancels a request. Its owner may withdraw it while it waits, and
// repeating the last decision changes nothing.
func (s *Service) DecideLeave(ctx context.Context, id int, state leave.State, answer string) (*ent.LeaveRequest, error) {
	return exclusively(ctx, s, func(ctx context.Context) (*ent.LeaveRequest, error) {
		request, err := s.db.LeaveRequest.Get(ctx, id)
		if err != nil {
			return nil, err
		}
		employee, err := s.Employee(ctx, request.UserID)
		if err != nil {
			return nil, err
		}
		if err := s.checkDecision(ctx, request, employee, state); err != nil || request.State == state {
			return request, err
		}

		decided, err := request.Update().
			SetState(state).SetAnswer(strings.TrimSpace(answer)).SetDecidedBy(viewer.From(ctx).Name).
			Save(viewer.Unrestricted(ctx))
		if err != nil {
			return nil, err
		}
		// The kind stays out of the log, since sickness is nobody else's business.
		return decided, s.log(ctx, logentry.TypeUpdated, "LeaveRequest", id, fmt.Sprintf("Abwesenheit von „%s“ (%s bis %s) %s",
			employee.Username, request.FirstDay.German(), request.LastDay.German(), leaveVerbs[state]))
	})
}

func (s *Service) checkDecision(ctx context.Context, request *ent.LeaveRequest, employee *ent.User, state leave.State) error {
	isOwn := request.UserID == viewer.From(ctx).UserID
	if withdraws := isOwn && state == leave.Canceled && request.State != leave.Approved; !withdraws {
		if err := mayDecideFor(ctx, request.UserID); err != nil {
			return err
		}
	}
	switch {
	case request.State == state:
		return nil
	case !request.State.MayBecome(state):
		return fault.New(fault.Conflict, "Der Antrag wurde bereits %s.", leaveVerbs[request.State])
	case request.State == leave.Approved || state == leave.Approved:
		// Only approved leave stands in a time sheet.
		return s.refuseLockedDays(ctx, request.Period(), pluck(employee.Edges.Branches, branchID)...)
	}
	return nil
}
