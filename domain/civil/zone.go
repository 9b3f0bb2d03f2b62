package civil

import (
	"sync"
	"time"
	_ "time/tzdata" // the static binary must not depend on the host's zone files

	"theke/domain/fault"
)

// DefaultZone is the time zone of a new branch.
const DefaultZone = "Europe/Vienna"

var zones sync.Map

// LoadZone finds an IANA time zone. The server's own zone is never an answer.
func LoadZone(name string) (*time.Location, error) {
	if zone, ok := zones.Load(name); ok {
		return zone.(*time.Location), nil
	}
	zone, err := time.LoadLocation(name)
	if err != nil || name == "" || name == "Local" {
		return nil, fault.Invalidf("Dieser Wert ist keine gültige Zeitzone, etwa %s.", DefaultZone)
	}
	zones.Store(name, zone)
	return zone, nil
}

// Zone finds a time zone whose name was checked when it was stored.
func Zone(name string) *time.Location {
	zone, err := LoadZone(name)
	if err != nil {
		return Zone(DefaultZone)
	}
	return zone
}
