package apitest

import (
	"bytes"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"sync"

	"github.com/stretchr/testify/require"
)

// output is all that the servers of this test run have logged.
var output serverOutput

type serverOutput struct {
	sync.Mutex
	text []byte
}

func (o *serverOutput) Write(line []byte) (int, error) {
	o.Lock()
	defer o.Unlock()
	o.text = append(o.text, line...)
	return os.Stderr.Write(line)
}

func captureOutput() { slog.SetDefault(slog.New(slog.NewTextHandler(&output, nil))) }

// Output is what all servers have logged so far.
func Output() string {
	output.Lock()
	defer output.Unlock()
	return string(output.text)
}

// Traces says where a pattern, written in lower case, occurs in any case: in which column of which
// table, in which file of the data folder, and whether in the server's output.
func (s *Shop) Traces(pattern *regexp.Regexp) []string {
	s.t.Helper()
	s.AwaitJobs()
	var places []string
	search := func(place string, content []byte) {
		if !slices.Contains(places, place) && pattern.Match(bytes.ToLower(content)) {
			places = append(places, place)
		}
	}

	tables := "SELECT name FROM sqlite_schema WHERE type = 'table'"
	if s.App.DB.IsPostgres() {
		tables = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
	}
	var names []string
	s.eachValue(tables, func(_ string, name []byte) { names = append(names, string(name)) })
	require.Contains(s.t, names, "river_job")
	for _, table := range names {
		s.eachValue(`SELECT * FROM "`+table+`"`, func(column string, value []byte) { search(table+"."+column, value) })
	}

	folder := os.DirFS(s.config.Database.DataDir)
	require.NoError(s.t, fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(folder, path)
		search(filepath.Dir(path)+"/", append([]byte(path), content...))
		return err
	}))
	search("output", []byte(Output()))
	return places
}

func (s *Shop) eachValue(query string, visit func(column string, value []byte)) {
	rows, err := s.App.DB.Writer().QueryContext(s.t.Context(), query)
	require.NoError(s.t, err)
	defer rows.Close()
	columns, err := rows.Columns()
	require.NoError(s.t, err)
	values := make([]any, len(columns))
	for i := range values {
		values[i] = new([]byte)
	}
	for rows.Next() {
		require.NoError(s.t, rows.Scan(values...))
		for i, column := range columns {
			visit(column, *values[i].(*[]byte))
		}
	}
	require.NoError(s.t, rows.Err())
}
