package staff

import (
	"context"

	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/task"
	"theke/ent/workingactivity"
)

// MoveTask sets a task's status. That is the one change that its assignee may make too.
func (s *Service) MoveTask(ctx context.Context, id int, status task.Status) (moved *ent.Task, err error) {
	err = s.db.Write(ctx, func(ctx context.Context) error {
		if moved, err = s.db.Task.Get(ctx, id); err != nil || moved.Status == status {
			return err
		}
		moved, err = moved.Update().SetStatus(status).Save(viewer.Unrestricted(ctx))
		return err
	})
	return moved, err
}

// BookedSeconds sums the finished activities that the viewer may see, by the project or task in a column.
func (s *Service) BookedSeconds(ctx context.Context, column string, ids []int) (map[int]int, error) {
	var sums []struct {
		ProjectID int `json:"project_id"`
		TaskID    int `json:"task_id"`
		Sum       int `json:"sum"`
	}
	bookedOn := workingactivity.ProjectIDIn
	if column == workingactivity.FieldTaskID {
		bookedOn = workingactivity.TaskIDIn
	}
	err := s.db.WorkingActivity.Query().Where(bookedOn(ids...)).
		GroupBy(column).Aggregate(ent.Sum(workingactivity.FieldWorkedSeconds)).
		Scan(ctx, &sums)
	seconds := make(map[int]int, len(sums))
	for _, row := range sums {
		seconds[max(row.ProjectID, row.TaskID)] = row.Sum
	}
	return seconds, err
}
