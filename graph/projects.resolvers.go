package graph

import (
	"context"

	"entgo.io/contrib/entgql"

	"theke/ent"
	"theke/ent/task"
	"theke/graph/model"
)

func (r *mutationResolver) ProjectCreate(ctx context.Context, input ent.ProjectInput) (*model.ProjectPayload, error) {
	created, err := r.DB.Project.CreateFrom(ctx, input)
	return &model.ProjectPayload{Project: created}, err
}

func (r *mutationResolver) ProjectUpdate(ctx context.Context, id int, revision *int, input ent.ProjectInput) (*model.ProjectPayload, error) {
	updated, err := r.DB.Project.UpdateFrom(ctx, id, revision, input)
	return &model.ProjectPayload{Project: updated}, err
}

func (r *mutationResolver) ProjectDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.DB.Project.Remove(ctx, id)
}

func (r *mutationResolver) TaskCreate(ctx context.Context, input ent.TaskInput) (*model.TaskPayload, error) {
	created, err := r.DB.Task.CreateFrom(ctx, input)
	return &model.TaskPayload{Task: created}, err
}

func (r *mutationResolver) TaskUpdate(ctx context.Context, id int, revision *int, input ent.TaskInput) (*model.TaskPayload, error) {
	updated, err := r.DB.Task.UpdateFrom(ctx, id, revision, input)
	return &model.TaskPayload{Task: updated}, err
}

func (r *mutationResolver) TaskMove(ctx context.Context, id int, status task.Status) (*model.TaskPayload, error) {
	moved, err := r.Staff.MoveTask(ctx, id, status)
	return &model.TaskPayload{Task: moved}, err
}

func (r *mutationResolver) TaskDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.DB.Task.Remove(ctx, id)
}

func (r *projectResolver) BookedSeconds(ctx context.Context, obj *ent.Project) (int, error) {
	return secondsByProject.load(ctx, obj.ID)
}

func (r *queryResolver) Projects(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.ProjectFilter, sort *ent.ProjectOrder) (*ent.ProjectConnection, error) {
	return r.DB.Project.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithProjectOrder(sort))
}

func (r *queryResolver) Project(ctx context.Context, id int) (*ent.Project, error) {
	return orNull(r.DB.Project.Get(ctx, id))
}

func (r *queryResolver) Tasks(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.TaskFilter, sort *ent.TaskOrder) (*ent.TaskConnection, error) {
	return r.DB.Task.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithTaskOrder(sort))
}

func (r *queryResolver) Task(ctx context.Context, id int) (*ent.Task, error) {
	return orNull(r.DB.Task.Get(ctx, id))
}

func (r *taskResolver) Assignee(ctx context.Context, obj *ent.Task) (*ent.User, error) {
	if obj.AssigneeID == nil {
		return nil, nil
	}
	return employeeByID.load(ctx, *obj.AssigneeID)
}

func (r *taskResolver) BookedSeconds(ctx context.Context, obj *ent.Task) (int, error) {
	return secondsByTask.load(ctx, obj.ID)
}
