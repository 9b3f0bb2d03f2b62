package ordering

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"theke/domain/civil"
	"theke/domain/fault"
	"theke/domain/hours"
	"theke/domain/orders"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/logentry"
	"theke/ent/throttle"
	"theke/internal/catalog"
	"theke/internal/live"
	"theke/internal/records"
)

const (
	maxExtraMinutes    = 240
	maxThrottleDays    = 7
	maxThrottleMinutes = maxThrottleDays * 24 * 60
)

var errNoSuchBranch = fault.New(fault.NotFound, "Diese Filiale gibt es nicht.").At("branchId")

// ThrottleRequest asks to pause or slow a branch. Without a duration or an end, that lasts until
// closing time.
type ThrottleRequest struct {
	// OrderTypes is empty for all that the branch offers.
	OrderTypes      []orders.Type
	Mode            orders.ThrottleMode
	ExtraMinutes    *int
	DurationMinutes *int
	EndsAt          *time.Time
}

// Throttles lists what holds a branch's orders back now.
func (s *Service) Throttles(ctx context.Context, branchID int) (orders.Throttles, error) {
	branch, err := s.ownBranch(ctx, branchID)
	if err != nil {
		return nil, err
	}
	stored, err := s.db.Throttle.Query().Where(throttle.BranchID(branchID)).All(ctx)
	return catalog.ThrottlesOf(branch, stored).At(s.clock.Now()), err
}

// SetThrottles pauses or slows order types, in place of what held for them before.
func (s *Service) SetThrottles(ctx context.Context, branchID int, request ThrottleRequest) (orders.Throttles, error) {
	branch, err := s.ownBranch(ctx, branchID)
	if err != nil {
		return nil, err
	}
	if len(request.OrderTypes) == 0 {
		request.OrderTypes = catalog.OfferedTypes(branch)
	}
	now := s.clock.Now()
	if err := request.check(branch, now); err != nil {
		return nil, err
	}

	return s.changeThrottles(ctx, branch, request.OrderTypes, func(ctx context.Context, _ int) (string, error) {
		var news []string
		err := s.db.Throttle.MapCreateBulk(request.OrderTypes, func(create *ent.ThrottleCreate, i int) {
			orderType := request.OrderTypes[i]
			end := request.end(branch, orderType, now)
			create.SetBranchID(branchID).SetOrderType(orderType).SetNillableExtraMinutes(request.ExtraMinutes).SetEndsAt(end)
			news = append(news, request.describe(orderType, civil.German(end, branch.Zone())))
		}).Exec(ctx)
		return strings.Join(news, ", "), err
	})
}

// ClearThrottles ends the pause or busy mode of an order type, or with nil of all.
func (s *Service) ClearThrottles(ctx context.Context, branchID int, orderType *orders.Type) (orders.Throttles, error) {
	branch, err := s.ownBranch(ctx, branchID)
	if err != nil {
		return nil, err
	}
	types, news := []orders.Type{orders.Takeaway, orders.Delivery, orders.DineIn}, "wieder Normalbetrieb"
	if orderType != nil {
		types, news = []orders.Type{*orderType}, orderType.Label()+" "+news
	}
	return s.changeThrottles(ctx, branch, types, func(_ context.Context, removed int) (string, error) {
		if removed == 0 {
			return "", nil
		}
		return news, nil
	})
}

// BusyMinutes is what busy mode adds to the wait for an order that has no time yet and is not ready.
func (s *Service) BusyMinutes(ctx context.Context, o *ent.Order) (int, error) {
	isWaiting := o.State == orders.AwaitingConfirmation || o.State == orders.Confirmed
	if !isWaiting || o.Appointment != nil || o.IsQuotation {
		return 0, nil
	}
	snapshot, err := s.catalog.Snapshot(ctx)
	if err != nil {
		return 0, err
	}
	if branch := snapshot.BranchByID(o.BranchID); branch != nil {
		return branch.StoredThrottles.On(o.Type, s.clock.Now()).ExtraMinutes, nil
	}
	return 0, nil
}

// ownBranch loads a branch whose orders the viewer works on.
func (s *Service) ownBranch(ctx context.Context, id int) (*ent.Branch, error) {
	if !viewer.From(ctx).Reaches(id) {
		return nil, fault.ErrForbidden
	}
	branch, err := s.db.Branch.Get(viewer.Unrestricted(ctx), id)
	if ent.IsNotFound(err) {
		return nil, errNoSuchBranch
	}
	return branch, err
}

// changeThrottles removes the throttles of some types and lets replace store new ones. Replace
// returns the words for the log, or none if nothing has changed.
func (s *Service) changeThrottles(
	ctx context.Context, branch *ent.Branch, types []orders.Type,
	replace func(ctx context.Context, removed int) (string, error),
) (orders.Throttles, error) {
	err := s.db.Write(ctx, func(ctx context.Context) error {
		if err := s.db.Lock(ctx, "throttles:"+strconv.Itoa(branch.ID)); err != nil {
			return err
		}
		removed, err := s.db.Throttle.Delete().Where(throttle.BranchID(branch.ID), throttle.OrderTypeIn(types...)).Exec(ctx)
		if err != nil {
			return err
		}
		news, err := replace(ctx, removed)
		if news == "" || err != nil {
			return err
		}
		return s.announceThrottles(ctx, branch, news)
	})
	if err != nil {
		return nil, err
	}
	return s.Throttles(ctx, branch.ID)
}

// announceThrottles tells the log, the storefront and the desks.
func (s *Service) announceThrottles(ctx context.Context, branch *ent.Branch, news string) error {
	entry := s.db.LogEntry.Create().
		SetType(logentry.TypeUpdated).
		SetActor(viewer.From(ctx).Name).
		SetEntity("Branch").
		SetEntityID(branch.ID).
		SetMessage(fmt.Sprintf("Filiale „%s“: %s", branch.Name, news))
	if err := records.Log(ctx, s.db, entry); err != nil {
		return err
	}
	if err := s.catalog.Changed(ctx); err != nil {
		return err
	}
	s.hub.Publish(ctx, live.Orders, live.WholeDesk)
	return nil
}

func (r ThrottleRequest) check(branch *ent.Branch, now time.Time) error {
	var failures fault.List
	failures.Add("orderTypes", checkOffered(r.OrderTypes, catalog.OfferedTypes(branch)))

	switch {
	case r.Mode == orders.Paused && r.ExtraMinutes != nil:
		failures.Add("extraMinutes", fault.Invalidf("Zusätzliche Minuten gibt es nur, solange Sie Bestellungen annehmen."))
	case r.Mode == orders.Busy && r.ExtraMinutes == nil:
		failures.Add("extraMinutes", fault.New(fault.Required, "Bitte geben Sie an, wie viele Minuten es länger dauert."))
	case r.Mode == orders.Busy:
		failures.Add("extraMinutes", fault.Between(1, maxExtraMinutes)(*r.ExtraMinutes))
	}

	switch {
	case r.DurationMinutes != nil && r.EndsAt != nil:
		failures.Add("endsAt", fault.Invalidf("Bitte geben Sie entweder eine Dauer oder ein Ende an."))
	case r.DurationMinutes != nil:
		failures.Add("durationMinutes", fault.Between(1, maxThrottleMinutes)(*r.DurationMinutes))
	case r.EndsAt != nil && (!r.EndsAt.After(now) || r.EndsAt.Sub(now) > maxThrottleMinutes*time.Minute):
		failures.Add("endsAt", fault.Invalidf("Das Ende muss in den nächsten %d Tagen liegen.", maxThrottleDays))
	}
	return failures.Err()
}

func checkOffered(wanted, offered []orders.Type) error {
	if len(offered) == 0 {
		return fault.Invalidf("Diese Filiale bietet keine Bestellart an.")
	}
	for _, orderType := range wanted {
		if !slices.Contains(offered, orderType) {
			return fault.Invalidf("Die Bestellart „%s“ wird hier nicht angeboten.", orderType.Label())
		}
	}
	return fault.Unique(wanted)
}

// end is a whole minute, since that is what screens show and how long answers are cached.
func (r ThrottleRequest) end(branch *ent.Branch, orderType orders.Type, now time.Time) time.Time {
	var end time.Time
	switch {
	case r.EndsAt != nil:
		end = *r.EndsAt
	case r.DurationMinutes != nil:
		end = now.Add(time.Duration(*r.DurationMinutes) * time.Minute)
	default:
		end = hours.Weekly(branch.HoursFor(orderType)).ClosingTime(now, branch.Zone())
	}
	return end.Add(time.Minute - time.Nanosecond).Truncate(time.Minute).UTC()
}

func (r ThrottleRequest) describe(orderType orders.Type, end string) string {
	if r.ExtraMinutes == nil {
		return fmt.Sprintf("%s pausiert bis %s Uhr", orderType.Label(), end)
	}
	return fmt.Sprintf("%s dauert %d Minuten länger bis %s Uhr", orderType.Label(), *r.ExtraMinutes, end)
}
