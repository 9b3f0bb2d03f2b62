package jobs

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"iter"
	"time"

	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/rivershared/uniquestates"
	"github.com/riverqueue/river/rivertype"
)

const exportPage = 500

// Stored is a job apart from River's tables, which differ between the databases and between its
// releases. Backups hold this JSON, so a field may be added but never changed.
type Stored struct {
	Kind        string          `json:"kind"`
	Args        json.RawMessage `json:"args"`
	Queue       string          `json:"queue"`
	Priority    int             `json:"priority"`
	State       string          `json:"state"`
	Attempt     int             `json:"attempt"`
	MaxAttempts int             `json:"maxAttempts"`
	Failures    []StoredFailure `json:"failures,omitempty"`
	Metadata    json.RawMessage `json:"metadata"`
	CreatedAt   time.Time       `json:"createdAt"`
	ScheduledAt time.Time       `json:"scheduledAt"`
	AttemptedAt *time.Time      `json:"attemptedAt,omitempty"`
	FinalizedAt *time.Time      `json:"finalizedAt,omitempty"`
	// UniqueKey is shared by no other job that is in one of UniqueStates.
	UniqueKey    []byte               `json:"uniqueKey,omitempty"`
	UniqueStates []rivertype.JobState `json:"uniqueStates,omitempty"`
}

// StoredFailure is an attempt that went wrong.
type StoredFailure struct {
	At      time.Time `json:"at"`
	Attempt int       `json:"attempt"`
	Error   string    `json:"error"`
}

// Export streams the jobs that a transaction sees waiting, running or failed, oldest first.
func (r *Runner) Export(ctx context.Context, tx *sql.Tx, visit func(Stored) error) error {
	for lastID := int64(0); ; {
		page, err := r.driver.UnwrapExecutor(tx).JobList(ctx, &riverdriver.JobListParams{
			WhereClause:   fmt.Sprintf("id > %d AND state <> 'completed' AND kind <> '%s'", lastID, periodicArgs{}.Kind()),
			OrderByClause: "id",
			Max:           exportPage,
		})
		if err != nil || len(page) == 0 {
			return err
		}
		for _, job := range page {
			if err := visit(stored(job)); err != nil {
				return err
			}
			lastID = job.ID
		}
	}
}

func stored(job *rivertype.JobRow) Stored {
	s := Stored{
		Kind: job.Kind, Args: job.EncodedArgs, Queue: job.Queue, Priority: job.Priority, State: string(job.State),
		Attempt: job.Attempt, MaxAttempts: job.MaxAttempts, Metadata: job.Metadata,
		CreatedAt: job.CreatedAt, ScheduledAt: job.ScheduledAt, AttemptedAt: job.AttemptedAt, FinalizedAt: job.FinalizedAt,
		UniqueKey: job.UniqueKey, UniqueStates: job.UniqueStates,
	}
	for _, failure := range job.Errors {
		s.Failures = append(s.Failures, StoredFailure{At: failure.At, Attempt: failure.Attempt, Error: failure.Error})
	}
	// Nobody will be working on it where it is going.
	if job.State == rivertype.JobStateRunning {
		s.State, s.Attempt = string(rivertype.JobStateAvailable), job.Attempt-1
	}
	return s
}

// Import replaces all jobs in a transaction.
func (r *Runner) Import(ctx context.Context, tx *sql.Tx, all iter.Seq2[Stored, error]) error {
	if _, err := tx.ExecContext(ctx, "DELETE FROM river_job"); err != nil {
		return err
	}
	for job, err := range all {
		if err == nil {
			err = r.insertStored(ctx, tx, job)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *Runner) insertStored(ctx context.Context, tx *sql.Tx, job Stored) error {
	params := &riverdriver.JobInsertFullParams{
		Kind: job.Kind, EncodedArgs: job.Args, Queue: job.Queue, Priority: job.Priority, State: rivertype.JobState(job.State),
		Attempt: job.Attempt, MaxAttempts: job.MaxAttempts, Metadata: job.Metadata, Tags: []string{},
		CreatedAt: &job.CreatedAt, ScheduledAt: &job.ScheduledAt, AttemptedAt: job.AttemptedAt, FinalizedAt: job.FinalizedAt,
		UniqueStates: uniquestates.UniqueStatesToBitmask(job.UniqueStates),
	}
	for _, failure := range job.Failures {
		encoded, err := json.Marshal(rivertype.AttemptError{At: failure.At, Attempt: failure.Attempt, Error: failure.Error})
		if err != nil {
			return err
		}
		params.Errors = append(params.Errors, encoded)
	}
	inserted, err := r.driver.UnwrapExecutor(tx).JobInsertFull(ctx, params)
	if err != nil || len(job.UniqueKey) == 0 {
		return err
	}
	// JobInsertFull would send the key to PostgreSQL as text, which a hash is not.
	_, err = tx.ExecContext(ctx, "UPDATE river_job SET unique_key = $1 WHERE id = $2", job.UniqueKey, inserted.ID)
	return err
}
