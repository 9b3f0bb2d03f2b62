package backup

import "time"

// format rises when a release writes archives that the earlier ones would misread.
const format = 1

// The entries of an archive, which is a ZIP file.
const (
	manifestEntry = "theke.json"
	jobsEntry     = "jobs.jsonl"
)

func tableEntry(name string) string { return "tables/" + name + ".jsonl" }
func fileEntry(key string) string   { return "media/" + key }

// Manifest says what an archive holds.
type Manifest struct {
	Format    int       `json:"format"`
	Release   string    `json:"release"`
	CreatedAt time.Time `json:"createdAt"`
	// Migration is the last one that the tables had been through.
	Migration int64           `json:"migration"`
	Tables    []ManifestTable `json:"tables"`
	// Files are the storage keys of the media that the rows name.
	Files []string `json:"files"`
	// LostFiles are named by rows too, but were not in the shop's storage.
	LostFiles []string `json:"lostFiles,omitempty"`
}

// ManifestTable describes an entry with one JSON array for each row.
type ManifestTable struct {
	Name    string   `json:"name"`
	Columns []string `json:"columns"`
	Rows    int      `json:"rows"`
	LastID  int64    `json:"lastId,omitempty"`
}

// Rows counts the rows of all tables.
func (m *Manifest) Rows() int {
	count := 0
	for _, table := range m.Tables {
		count += table.Rows
	}
	return count
}
