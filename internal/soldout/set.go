package soldout

import (
	"context"
	"slices"
	"strconv"
	"time"

	"theke/domain/fault"
	"theke/domain/goods"
	"theke/ent"
	"theke/ent/soldoutmark"
	"theke/internal/catalog"
)

const longestMark = 366 * 24 * time.Hour

// Request says what a branch has run out of, and for how long. With no end named, it lasts until tomorrow.
type Request struct {
	BranchID     int
	ProductID    *int
	Part         string
	Option       string
	EndsAt       *time.Time
	IsIndefinite bool
}

// Set marks a product or an option as sold out. If it already is, only the end changes.
func (s *Service) Set(ctx context.Context, request Request) (*Mark, error) {
	branch, err := s.branch(ctx, request.BranchID)
	if err != nil {
		return nil, err
	}
	snapshot, err := s.catalog.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	now := s.clock.Now()
	endsAt, err := request.end(branch, now)
	var failures fault.List
	failures.Add("", request.checkSubject(snapshot, now))
	failures.Add("endsAt", err)
	if err := failures.Err(); err != nil {
		return nil, err
	}

	var mark *Mark
	err = s.db.Write(ctx, func(ctx context.Context) error {
		id, err := s.store(ctx, request, endsAt)
		if err != nil {
			return err
		}
		marks, err := s.load(ctx, id)
		if err != nil {
			return err
		}
		mark = marks[0]
		return s.announce(ctx, mark, soldOutText(endsAt, branch.Zone()))
	})
	if err != nil {
		return nil, err
	}
	return mark, nil
}

// store also clears away the branch's marks that have ended.
func (s *Service) store(ctx context.Context, request Request, endsAt *time.Time) (id int, err error) {
	if err := s.db.Lock(ctx, "sold-out:"+strconv.Itoa(request.BranchID)); err != nil {
		return 0, err
	}
	inBranch, product := soldoutmark.BranchID(request.BranchID), soldoutmark.ProductIDIsNil()
	if request.ProductID != nil {
		product = soldoutmark.ProductID(*request.ProductID)
	}
	if _, err := s.db.SoldOutMark.Delete().Where(inBranch, soldoutmark.EndsAtLTE(s.clock.Now())).Exec(ctx); err != nil {
		return 0, err
	}

	id, err = s.db.SoldOutMark.Query().
		Where(inBranch, product, soldoutmark.Part(request.Part), soldoutmark.Option(request.Option)).
		OnlyID(ctx)
	switch {
	case err == nil && endsAt == nil:
		return id, s.db.SoldOutMark.UpdateOneID(id).ClearEndsAt().Exec(ctx)
	case err == nil:
		return id, s.db.SoldOutMark.UpdateOneID(id).SetEndsAt(*endsAt).Exec(ctx)
	case !ent.IsNotFound(err):
		return 0, err
	}
	created, err := s.db.SoldOutMark.Create().
		SetBranchID(request.BranchID).
		SetNillableProductID(request.ProductID).
		SetPart(request.Part).
		SetOption(request.Option).
		SetNillableEndsAt(endsAt).
		Save(ctx)
	if err != nil {
		return 0, err
	}
	return created.ID, nil
}

// end is a full minute, since menus are cached by the minute.
func (r Request) end(branch *ent.Branch, now time.Time) (*time.Time, error) {
	switch {
	case r.EndsAt == nil && r.IsIndefinite:
		return nil, nil
	case r.EndsAt == nil:
		return new(tomorrow(branch, now)), nil
	case r.IsIndefinite:
		return nil, fault.Invalidf("Bitte wählen Sie entweder ein Ende oder „bis auf Weiteres“.")
	case !r.EndsAt.After(now):
		return nil, fault.Invalidf("Dieser Zeitpunkt liegt in der Vergangenheit.")
	case r.EndsAt.Sub(now) > longestMark:
		return nil, fault.Invalidf("Das Ende darf höchstens ein Jahr entfernt sein. Wählen Sie sonst „bis auf Weiteres“.")
	}
	return new(r.EndsAt.Add(time.Minute - time.Nanosecond).Truncate(time.Minute).UTC()), nil
}

func tomorrow(branch *ent.Branch, now time.Time) time.Time {
	return branch.EitherHours().DayEnd(now, branch.Zone()).UTC()
}

func (r Request) checkSubject(snapshot *catalog.Snapshot, now time.Time) error {
	var candidates []*catalog.Product
	if r.ProductID != nil {
		product := snapshot.Product(*r.ProductID)
		if product == nil {
			return fault.ErrUnknownRecord.At("productId")
		}
		candidates = append(candidates, product)
	} else if branch := snapshot.BranchByID(r.BranchID); branch != nil {
		for _, view := range branch.ProductsAt(now, now) {
			candidates = append(candidates, view.Product)
		}
	}

	name := goods.OptionName{Part: r.Part, Option: r.Option}
	offers := func(p *catalog.Product) bool { return slices.Contains(goods.OptionNames(p.Parts), name) }
	switch {
	case name == goods.OptionName{} && r.ProductID == nil:
		return fault.New(fault.Required, "Bitte geben Sie ein Produkt oder eine Option an.").At("productId")
	case name == goods.OptionName{}:
		return nil
	case r.Part == "":
		return fault.ErrBlank.At("part")
	case r.Option == "":
		return fault.ErrBlank.At("option")
	case !slices.ContainsFunc(candidates, offers):
		return fault.Invalidf("Die Option „%.80s“ gibt es bei „%.80s“ nicht.", r.Option, r.Part).At("option")
	}
	return nil
}
