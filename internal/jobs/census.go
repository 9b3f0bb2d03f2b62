package jobs

import "context"

// Count is how many jobs of a queue are in one of River's states.
type Count struct {
	Queue Queue
	State string
	Jobs  int
}

// Census counts the jobs that are not done, on all nodes together.
func (r *Runner) Census(ctx context.Context) ([]Count, error) {
	rows, err := r.db.Readers().QueryContext(ctx, `SELECT queue, CAST(state AS text), count(*) FROM river_job
		WHERE state IN ('available', 'running', 'retryable', 'scheduled', 'cancelled', 'discarded')
		GROUP BY queue, state ORDER BY queue, state`)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var counts []Count
	for rows.Next() {
		var count Count
		if err := rows.Scan(&count.Queue, &count.State, &count.Jobs); err != nil {
			return nil, err
		}
		counts = append(counts, count)
	}
	return counts, rows.Err()
}

// Attempts counts how often this process has worked a job, periodic ones aside.
func (r *Runner) Attempts() (succeeded, failed int64) { return r.succeeded.Load(), r.failed.Load() }
