package apitest

import (
	"strings"
	"sync"

	"github.com/stretchr/testify/require"
)

type statementLog struct {
	mutex sync.Mutex
	// sent is nil unless a test is listening.
	sent []string
}

func (l *statementLog) note(statement string) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.sent != nil {
		l.sent = append(l.sent, statement)
	}
}

func (l *statementLog) swap(next []string) (sent []string) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	sent, l.sent = l.sent, next
	return sent
}

// Statements returns the SQL that is sent while work runs.
func (s *Shop) Statements(work func()) []string {
	s.statements.swap([]string{})
	work()
	return s.statements.swap(nil)
}

// CountStatements counts the SQL statements that are sent while work runs.
func (s *Shop) CountStatements(work func()) int { return len(s.Statements(work)) }

// Plan is how SQLite would run a statement, one step a line.
func (s *Shop) Plan(statement string) string {
	arguments := make([]any, strings.Count(statement, "?")+strings.Count(statement, "$"))
	rows, err := s.App.DB.Readers().QueryContext(s.t.Context(), "EXPLAIN QUERY PLAN "+statement, arguments...)
	require.NoError(s.t, err)
	defer rows.Close()
	var plan strings.Builder
	for rows.Next() {
		var step string
		require.NoError(s.t, rows.Scan(new(int), new(int), new(int), &step))
		plan.WriteString(step + "\n")
	}
	require.NoError(s.t, rows.Err())
	return plan.String()
}
