package graph

import (
	"cmp"
	"context"

	"entgo.io/contrib/entgql"

	"theke/domain/civil"
	"theke/domain/leave"
	"theke/domain/worktime"
	"theke/ent"
	"theke/ent/task"
	"theke/graph/model"
	"theke/internal/staff"
	"theke/internal/timeclock"
)

func (r *queryResolver) Projects(ctx context.Context) {
	return r.DB.Project.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithProjectOrder(sort))
}

func (r *queryResolver) Project(ctx context.Context) {
	return orNull(r.DB.Project.Get(ctx, id))
}

func (r *queryResolver) Tasks(ctx context.Context) {
	return r.DB.Task.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithTaskOrder(sort))
}

func (r *queryResolver) Task(ctx context.Context) {
	return orNull(r.DB.Task.Get(ctx, id))
}

func (r *mutationResolver) ProjectCreate(ctx context.Context) {
	created, err := r.DB.Project.CreateFrom(ctx, input)
	return &model.ProjectPayload{Project: created}, err
}

func (r *mutationResolver) ProjectUpdate(ctx context.Context) {
	updated, err := r.DB.Project.UpdateFrom(ctx, id, revision, input)
	return &model.ProjectPayload{Project: updated}, err
}

func (r *mutationResolver) ProjectDelete(ctx context.Context) {
	return &model.ActionPayload{}, r.DB.Project.Remove(ctx, id)
}

func (r *mutationResolver) TaskCreate(ctx context.Context) {
	created, err := r.DB.Task.CreateFrom(ctx, input)
	return &model.TaskPayload{Task: created}, err
}

func (r *mutationResolver) TaskUpdate(ctx context.Context) {
	updated, err := r.DB.Task.UpdateFrom(ctx, id, revision, input)
	return &model.TaskPayload{Task: updated}, err
}

func (r *mutationResolver) TaskDelete(ctx context.Context) {
	return &model.ActionPayload{}, r.DB.Task.Remove(ctx, id)
}

func (r *mutationResolver) TaskMove(ctx context.Context) {
	moved, err := r.Staff.MoveTask(ctx, id, status)
	return &model.TaskPayload{Task: moved}, err
}

func (r *projectResolver) BookedSeconds(ctx context.Context) {
	return secondsByProject.load(ctx, obj.ID)
}

func (r *taskResolver) BookedSeconds(ctx context.Context) {
	return secondsByTask.load(ctx, obj.ID)
}

func (r *taskResolver) Assignee(ctx context.Context) {
	if obj.AssigneeID == nil {
		return nil, nil
	}
	return employeeByID.load(ctx, *obj.AssigneeID)
}
