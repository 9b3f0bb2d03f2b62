package staff

import (
	"cmp"
	"context"
	"slices"

	"theke/domain/civil"
	"theke/domain/fault"
	"theke/domain/text"
	"theke/domain/viewer"
	"theke/domain/worktime"
	"theke/ent"
	"theke/ent/branch"
	"theke/ent/predicate"
	"theke/ent/user"
)

// Employees lists the active users whom the viewer may see, by name: those of one branch, or all.
func (s *Service) Employees(ctx context.Context, branchID *int) ([]*ent.User, error) {
	wanted := activeOn(s.today())
	if branchID != nil {
		wanted = user.And(wanted, worksIn(*branchID))
	}
	return s.employees(ctx, wanted)
}

// Employee finds a user whom the viewer may see: themselves, or one of a branch that they manage.
func (s *Service) Employee(ctx context.Context, id int) (*ent.User, error) {
	return s.db.User.Query().Where(user.ID(id)).WithBranches(inOrder).Only(ctx)
}

func (s *Service) employees(ctx context.Context, wanted predicate.User) ([]*ent.User, error) {
	users, err := s.db.User.Query().Where(wanted).WithBranches(inOrder).All(ctx)
	slices.SortFunc(users, func(a, b *ent.User) int {
		return cmp.Or(cmp.Compare(text.Fold(a.DisplayName()), text.Fold(b.DisplayName())), cmp.Compare(a.ID, b.ID))
	})
	return users, err
}

func inOrder(branches *ent.BranchQuery) { branches.Order(branch.ByID()) }

func activeOn(day civil.Date) predicate.User {
	return user.And(user.IsEnabled(true), user.Or(user.ExpiresOnIsNil(), user.ExpiresOnGTE(day)))
}

// employedIn matches the active users whose employment reaches into a period.
func employedIn(period worktime.Period) predicate.User {
	return user.And(activeOn(period.First), user.Or(user.EmployedFromIsNil(), user.EmployedFromLTE(period.Last)))
}

func worksIn(branchIDs ...int) predicate.User { return user.HasBranchesWith(branch.IDIn(branchIDs...)) }

// HomeOf is the place whose holidays count for a user who was loaded with their branches: the first.
func HomeOf(u *ent.User) *worktime.Place {
	if len(u.Edges.Branches) == 0 {
		return worktime.NewPlace(civil.Zone(civil.DefaultZone), civil.Austria, "")
	}
	return u.Edges.Branches[0].Place()
}

// managedBranch finds a branch and refuses whoever does not manage it.
func (s *Service) managedBranch(ctx context.Context, id int) (*ent.Branch, error) {
	if who := viewer.From(ctx); !who.Has(viewer.Manager) || !who.Reaches(id) {
		return nil, fault.ErrForbidden
	}
	return s.db.Branch.Get(ctx, id)
}

// mayDecideFor keeps managers from granting things to themselves. An administrator has nobody to ask.
func mayDecideFor(ctx context.Context, userID int) error {
	switch who := viewer.From(ctx); {
	case !who.Has(viewer.Manager):
		return fault.ErrForbidden
	case who.UserID == userID && !who.Has(viewer.Admin):
		return fault.New(fault.Forbidden, "Über Ihren eigenen Urlaub entscheidet jemand anderes.")
	}
	return nil
}

func userID(u *ent.User) int     { return u.ID }
func branchID(b *ent.Branch) int { return b.ID }
