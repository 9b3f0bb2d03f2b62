package worktime

import (
	"time"

	"theke/domain/civil"
	"theke/domain/hours"
)

// Tally sums working time. Night, Sunday and holiday are parts of the time worked, and may coincide.
type Tally struct {
	PlannedSeconds int
	WorkedSeconds  int
	BreakSeconds   int
	NightSeconds   int
	SundaySeconds  int
	HolidaySeconds int
}

// Add counts another tally in.
func (t *Tally) Add(other Tally) {
	t.PlannedSeconds += other.PlannedSeconds
	t.WorkedSeconds += other.WorkedSeconds
	t.BreakSeconds += other.BreakSeconds
	t.NightSeconds += other.NightSeconds
	t.SundaySeconds += other.SundaySeconds
	t.HolidaySeconds += other.HolidaySeconds
}

// Count tallies the part of a stint that falls on one day.
func (p *Place) Count(s Stint, day civil.Date) Tally {
	whole, work, law := Period{day, day}.In(p.Zone), s.work(), p.law()
	morning := hours.Interval{From: whole.From, To: day.At(law.nightTo*60, p.Zone)}
	evening := hours.Interval{From: day.At(law.nightFrom*60, p.Zone), To: whole.To}

	tally := Tally{
		WorkedSeconds: Seconds(within(work, whole)),
		NightSeconds:  Seconds(within(work, morning) + within(work, evening)),
	}
	tally.BreakSeconds = Seconds(common(s.Span(), whole)) - tally.WorkedSeconds
	if day.Weekday() == time.Sunday {
		tally.SundaySeconds = tally.WorkedSeconds
	}
	if p.Holiday(day) != "" {
		tally.HolidaySeconds = tally.WorkedSeconds
	}
	return tally
}
