package statistics

import (
	"io"
	"time"

	"theke/domain/civil"
	"theke/domain/enum"
	"theke/domain/fault"
)

const (
	earliestDay civil.Date = "1970-01-01"
	latestDay   civil.Date = "2199-12-31"
	maxYears               = 20
)

// Period is a run of days with both ends included.
type Period struct {
	From civil.Date
	To   civil.Date
}

func midnight(day civil.Date) time.Time { return day.Start(time.UTC) }

func firstOfMonth(day civil.Date) civil.Date { return day[:len("2006-01-")] + "01" }

func addMonths(day civil.Date, months int) civil.Date {
	return civil.DateOf(midnight(day).AddDate(0, months, 0), time.UTC)
}

func (p Period) validate() error {
	errAbsurd := fault.Invalidf("Das Datum muss zwischen dem %s und dem %s liegen.", earliestDay.German(), latestDay.German())
	switch {
	case p.To < earliestDay || p.To > latestDay:
		return errAbsurd.At("to")
	case p.From < earliestDay || p.From > latestDay:
		return errAbsurd.At("from")
	case p.To < p.From:
		return fault.Invalidf("Das Ende des Zeitraums darf nicht vor seinem Beginn liegen.").At("to")
	case p.To >= addMonths(p.From, 12*maxYears):
		return fault.Invalidf("Der Zeitraum darf höchstens %d Jahre umfassen.", maxYears).At("to")
	}
	return nil
}

// Months is how many whole calendar months the period is, or 0 when it cuts into one.
func (p Period) Months() int {
	after := p.To.AddDays(1)
	if p.From != firstOfMonth(p.From) || after != firstOfMonth(after) {
		return 0
	}
	start, end := midnight(p.From), midnight(after)
	return 12*(end.Year()-start.Year()) + int(end.Month()-start.Month())
}

// Previous ends the day before. It has as many whole months, or else as many days.
func (p Period) Previous() Period {
	last := p.From.AddDays(-1)
	if months := p.Months(); months > 0 {
		return Period{From: addMonths(p.From, -months), To: last}
	}
	return Period{From: last.AddDays(-civil.DaysBetween(midnight(p.From), midnight(p.To), time.UTC)), To: last}
}

// Interval is how much time one point of a series covers.
type Interval string

// The intervals.
const (
	Day   Interval = "day"
	Week  Interval = "week"
	Month Interval = "month"
)

// start is the first day of the interval that a day lies in.
func (i Interval) start(day civil.Date) civil.Date {
	switch i {
	case Week:
		return day.Monday()
	case Month:
		return firstOfMonth(day)
	default:
		return day
	}
}

// Values lists the intervals.
func (Interval) Values() []string { return enum.Strings(Day, Week, Month) }

// MarshalGQL writes the GraphQL enum value.
func (i Interval) MarshalGQL(w io.Writer) { enum.Write(w, i) }

// UnmarshalGQL reads the GraphQL enum value.
func (i *Interval) UnmarshalGQL(input any) error { return enum.Read(i, input) }
