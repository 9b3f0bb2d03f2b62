package goods

import (
	"io"
	"time"

	"theke/domain/enum"
)

// LeadTimeType is the unit of a lead time.
type LeadTimeType string

// The units of a lead time.
const (
	Minutes LeadTimeType = "minutes"
	Hours   LeadTimeType = "hours"
	Days    LeadTimeType = "days"
	Weeks   LeadTimeType = "weeks"
)

// Values lists the stored spellings.
func (LeadTimeType) Values() []string {
	return enum.Strings(Minutes, Hours, Days, Weeks)
}

// MarshalGQL writes the GraphQL enum value.
func (t LeadTimeType) MarshalGQL(w io.Writer) { enum.Write(w, t) }

// UnmarshalGQL reads the GraphQL enum value.
func (t *LeadTimeType) UnmarshalGQL(input any) error { return enum.Read(t, input) }

// LeadTime is how long ahead a product must be ordered.
type LeadTime struct {
	Type  LeadTimeType
	Value int
}

// After is when a product ordered now is ready. Days and weeks keep the time of day across a clock
// change.
func (l LeadTime) After(now time.Time, zone *time.Location) time.Time {
	switch l.Type {
	case Hours:
		return now.Add(time.Duration(l.Value) * time.Hour)
	case Days:
		return now.In(zone).AddDate(0, 0, l.Value)
	case Weeks:
		return now.In(zone).AddDate(0, 0, 7*l.Value)
	default:
		return now.Add(time.Duration(l.Value) * time.Minute)
	}
}
