package records

import (
	"context"

	"theke/domain/fault"
	"theke/ent"
)

func checkProject(_ context.Context, p *ent.Project) error {
	if p.BudgetHours != nil && !p.BudgetHours.IsPositive() {
		return fault.ErrNotPositive.At("budgetHours")
	}
	return nil
}

func (r rules) checkTask(ctx context.Context, t *ent.Task) error {
	if t.ProjectID == nil || t.BranchID == nil {
		return nil
	}
	project, err := r.db.Project.Get(ctx, *t.ProjectID)
	if err == nil && project.BranchID != nil && *project.BranchID != *t.BranchID {
		return fault.Invalidf("Das Projekt gehört zu einer anderen Filiale.").At("projectId")
	}
	return err
}
