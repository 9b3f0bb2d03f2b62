package server

import (
	"context"
	"database/sql"
	"io"
	"net/http"
	"time"

	"theke/domain/viewer"
	"theke/internal/app"
	"theke/internal/metrics"
	"theke/internal/ratelimit"
)

const readinessTimeout = 2 * time.Second

func liveness(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "ok\n") }

func readiness(a *app.App) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), readinessTimeout)
		defer cancel()
		w.Header().Set("Cache-Control", "no-store")
		if err := a.DB.Ready(ctx); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		_, _ = io.WriteString(w, "ok\n")
	}
}

// serveMetrics is for administrators, since the figures cover all branches.
func serveMetrics(a *app.App) fallible {
	return func(w http.ResponseWriter, r *http.Request) error {
		if err := viewer.From(r.Context()).Require(viewer.Admin); err != nil {
			return err
		}

		page := new(metrics.Page)
		page.Gauge("theke_build_info", "The running release.").Value(1, "version", app.Version)
		a.Metrics.Report(page)
		reportQuotas(page, a.Quotas)
		reportDatabase(page, a)
		reportBackups(page, a)
		if err := reportJobs(r.Context(), page, a); err != nil {
			return err
		}
		metrics.ReportRuntime(page)

		w.Header().Set("Content-Type", metrics.ContentType)
		w.Header().Set("Cache-Control", "no-store")
		_, _ = w.Write(page.Bytes())
		return nil
	}
}

func reportQuotas(page *metrics.Page, quotas *app.Quotas) {
	for _, q := range []struct {
		name, help string
		quota      *ratelimit.Quota
	}{
		{"theke_connections", "Open connections", &quotas.Connections},
		{"theke_streams", "Open WebSockets and event streams", &quotas.Streams},
		{"theke_subscriptions", "Open subscriptions, long ones counted several times", &quotas.Subscriptions},
		{"theke_request_body_bytes", "What is held of large request bodies", &quotas.BodyBytes},
	} {
		held, refusals := q.quota.Usage()
		page.Gauge(q.name, q.help+".").Value(float64(held))
		page.Gauge(q.name+"_limit", q.help+": the most there may be.").Value(float64(q.quota.Total))
		page.Counter(q.name+"_refusals_total", q.help+": how often more were refused.").Value(float64(refusals))
	}
}

func reportDatabase(page *metrics.Page, a *app.App) {
	readers, writers := a.DB.Readers().Stats(), a.DB.WriterStats()
	byPool := func(figure func(sql.DBStats) float64) {
		page.Value(figure(readers), "pool", "read")
		page.Value(figure(writers), "pool", "write")
	}
	page.Gauge("theke_database_connections", "Open connections to the database.")
	byPool(func(pool sql.DBStats) float64 { return float64(pool.OpenConnections) })
	page.Gauge("theke_database_connections_in_use", "Connections that are at work.")
	byPool(func(pool sql.DBStats) float64 { return float64(pool.InUse) })
	page.Counter("theke_database_wait_seconds_total", "Time spent waiting for a connection.")
	byPool(func(pool sql.DBStats) float64 { return pool.WaitDuration.Seconds() })

	if free, isKnown := a.DB.FreeBytes(); isKnown {
		page.Gauge("theke_data_free_bytes", "Room that is left for the data folder.").Value(float64(free))
	}
}

func reportBackups(page *metrics.Page, a *app.App) {
	if schedule := a.Config.Backups; schedule.Folder != "" {
		page.Gauge("theke_backup_timestamp_seconds", "When the newest scheduled backup was due, or 0 without one.").
			Value(float64(max(schedule.Newest().Unix(), 0)))
	}
}

func reportJobs(ctx context.Context, page *metrics.Page, a *app.App) error {
	succeeded, failed := a.Jobs.Attempts()
	page.Counter("theke_job_attempts_total", "Jobs that this node has worked.")
	page.Value(float64(succeeded), "outcome", "succeeded")
	page.Value(float64(failed), "outcome", "failed")

	counts, err := a.Jobs.Census(ctx)
	page.Gauge("theke_jobs", "Jobs that are not done, on all nodes together.")
	for _, count := range counts {
		page.Value(float64(count.Jobs), "queue", string(count.Queue), "state", count.State)
	}
	return err
}
