package analytics

import (
	"encoding/json"
	"regexp"
	"strings"

	"theke/domain/fault"
	"theke/domain/text"
)

const (
	maxData = 16 * 1024
	maxPath = 200
)

// A client may report the status page's address or a whole order. The hash must not be kept.
var (
	statusAddress = regexp.MustCompile(`/status/[^"\\\s]*`)
	hashProperty  = regexp.MustCompile(`"hash":"[^"\\]*"`)
)

// Event is something that a visitor did.
type Event struct {
	Type     string
	Action   string
	Category string
	// Data is decoded JSON.
	Data any
}

// checkedData validates the event and returns its data as JSON without secrets or personal details.
func (e Event) checkedData() (string, error) {
	var failures fault.List
	failures.Add("type", text.Name(e.Type, 50))
	failures.Add("action", text.Name(e.Action, 50))
	failures.Add("category", text.MaxLength(50)(e.Category))
	data, err := json.Marshal(withoutPeople(e.Data))
	if err != nil || len(data) > maxData {
		failures.Add("data", fault.New(fault.TooLarge, "Die Daten eines Ereignisses dürfen höchstens 16 kB groß sein."))
	}
	withoutHashes := hashProperty.ReplaceAllString(string(data), `"hash":null`)
	return statusAddress.ReplaceAllString(withoutHashes, "/status"), failures.Err()
}

func (e Event) property(name string) string {
	properties, _ := e.Data.(map[string]any)
	value, _ := properties[name].(string)
	return value
}

func (e Event) branch() string { return e.property("branch") }

func (e Event) path() string {
	path := e.property("path")
	if end := strings.IndexAny(path, "?#"); end >= 0 {
		path = path[:end]
	}
	return text.Truncate(statusAddress.ReplaceAllString(path, "/status"), maxPath)
}
