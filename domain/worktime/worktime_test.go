package worktime_test

import (
	"fmt"
	"testing"
	"time"

	"pgregory.net/rapid"

	"theke/domain/civil"
	. "theke/domain/domaintest"
	"theke/domain/hours"
	"theke/domain/worktime"
)

func in(country civil.Country) *worktime.Place { return worktime.NewPlace(Vienna, country, "") }

// stint takes a start and an end, and then the start and end of each break.
func stint(times ...string) worktime.Stint {
	s := worktime.Stint{StartedAt: At(times[0]), EndedAt: new(At(times[1]))}
	for i := 2; i < len(times); i += 2 {
		s.Breaks = append(s.Breaks, hours.Interval{From: At(times[i]), To: At(times[i+1])})
	}
	return s
}

// on is stint for times of one day in February 2027, whose 8th is a Monday.
func on(day int, times ...string) worktime.Stint {
	for i, clock := range times {
		times[i] = fmt.Sprintf("2027-02-%02d %s", day, clock)
	}
	return stint(times...)
}

func total(place *worktime.Place, s worktime.Stint) (sum worktime.Tally) {
	for _, day := range worktime.DaysOf(s.Span(), place.Zone).Each() {
		sum.Add(place.Count(s, day))
	}
	return sum
}

func TestCounting(t *testing.T) {
	const h = 3600
	for name, c := range map[string]struct {
		country civil.Country
		stint   worktime.Stint
		want    worktime.Tally
	}{
		"the night the clocks go back": {
			civil.Austria, stint("2027-10-30 22:00", "2027-10-31 06:00"),
			worktime.Tally{WorkedSeconds: 9 * h, NightSeconds: 8 * h, SundaySeconds: 7 * h},
		},
		"the night the clocks go forward": {
			civil.Austria, stint("2027-03-27 22:00", "2027-03-28 06:00"),
			worktime.Tally{WorkedSeconds: 7 * h, NightSeconds: 6 * h, SundaySeconds: 5 * h},
		},
		"a break across midnight before a holiday": {
			civil.Germany, stint("2027-04-30 20:00", "2027-05-01 04:00", "2027-04-30 23:30", "2027-05-01 00:30"),
			worktime.Tally{WorkedSeconds: 7 * h, BreakSeconds: h, NightSeconds: 4 * h, HolidaySeconds: 3.5 * h},
		},
		"Christmas Eve is no statutory holiday": {
			civil.Austria, stint("2027-12-24 08:00", "2027-12-24 12:00"), worktime.Tally{WorkedSeconds: 4 * h},
		},
	} {
		Equal(t, name, total(in(c.country), c.stint), c.want)
	}
}

func TestDaysAddUpToTheWhole(t *testing.T) {
	Property(t, func(t *rapid.T) {
		eve := At(rapid.SampledFrom([]string{"2027-03-27 00:00", "2027-10-30 00:00", "2027-12-31 00:00"}).Draw(t, "eve"))
		now := eve.Add(time.Duration(rapid.IntRange(0, 86_400).Draw(t, "start")) * time.Second)
		s := worktime.Stint{StartedAt: now}
		for _, step := range rapid.SliceOfN(rapid.SampledFrom([]worktime.Step{worktime.Pause, worktime.Resume}), 0, 6).Draw(t, "steps") {
			now = now.Add(time.Duration(rapid.IntRange(-60, 4*3600).Draw(t, "wait")) * time.Second)
			s, _ = step(s, now)
		}
		s, _ = worktime.End(s, now.Add(time.Hour))

		sum := total(in(civil.Austria), s)
		Equal(t, "worked", sum.WorkedSeconds, worktime.Seconds(s.Worked()))
		Equal(t, "with breaks", sum.WorkedSeconds+sum.BreakSeconds, worktime.Seconds(s.Span().To.Sub(s.Span().From)))
		Equal(t, "whole minutes", sum.WorkedSeconds%60, 0)
		Equal(t, "still paused", s.PausedAt, nil)
	})
}

func TestReview(t *testing.T) {
	type stints = []worktime.Stint
	var everyDay stints
	for day := 7; day <= 15; day++ {
		everyDay = append(everyDay, on(day, "09:00", "13:00"))
	}
	for name, c := range map[string]struct {
		country civil.Country
		stints  stints
		want    string
	}{
		"six hours need no break": {civil.Austria, stints{on(8, "08:00", "14:00")}, "[[]]"},
		"a minute more does":      {civil.Austria, stints{on(8, "08:00", "14:01")}, "[[shortBreak]]"},
		"three times ten in Austria": {
			civil.Austria, stints{on(8, "08:00", "16:00", "10:00", "10:10", "12:00", "12:10", "14:00", "14:10")}, "[[]]",
		},
		"but not in Germany": {
			civil.Germany, stints{on(8, "08:00", "16:00", "10:00", "10:10", "12:00", "12:10", "14:00", "14:10")}, "[[shortBreak]]",
		},
		"30 minutes beyond nine hours in Austria": {civil.Austria, stints{on(8, "08:00", "18:00", "12:00", "12:30")}, "[[]]"},
		"45 in Germany":                {civil.Germany, stints{on(8, "08:00", "18:00", "12:00", "12:30")}, "[[shortBreak]]"},
		"a break that comes too late":  {civil.Germany, stints{on(8, "08:00", "16:00", "14:30", "15:00")}, "[[shortBreak]]"},
		"more than ten hours":          {civil.Germany, stints{on(8, "07:00", "19:00", "12:30", "13:30")}, "[[longDay]]"},
		"a split shift has its break":  {civil.Austria, stints{on(8, "10:00", "14:00"), on(8, "17:00", "22:00")}, "[[] []]"},
		"changing the project is none": {civil.Austria, stints{on(8, "08:00", "12:00"), on(8, "12:00", "16:00")}, "[[] [shortBreak]]"},
		"eleven hours of rest":         {civil.Austria, stints{on(8, "17:00", "22:00"), on(9, "09:00", "12:00")}, "[[] []]"},
		"less than that":               {civil.Austria, stints{on(8, "17:00", "22:00"), on(9, "08:59", "12:00")}, "[[] [shortRest]]"},
		"an overlap":                   {civil.Austria, stints{on(8, "08:00", "12:00"), on(8, "11:00", "13:00")}, "[[overlap] [overlap]]"},
		"a week without a day off":     {civil.Austria, everyDay, "[[] [] [] [] [] [] [] [shortRest] []]"},
	} {
		kinds := make([][]worktime.WarningKind, len(c.stints))
		for i, warnings := range in(c.country).Review(c.stints) {
			for _, warning := range warnings {
				kinds[i] = append(kinds[i], warning.Kind)
			}
		}
		Equal(t, name, fmt.Sprint(kinds), c.want)
	}
}

func TestValidation(t *testing.T) {
	now := At("2027-02-09 12:00")
	Refused(t, on(8, "08:00", "16:00", "12:00", "12:30").Validate(now))
	Refused(t, on(8, "16:00", "08:00").Validate(now), "endedAt")
	Refused(t, stint("2027-02-07 08:00", "2027-02-08 08:01").Validate(now), "endedAt")
	Refused(t, on(8, "08:00", "16:00", "15:45", "16:15").Validate(now), "breaks")
	Refused(t, on(8, "08:00", "16:00", "12:00", "12:30", "12:15", "12:45").Validate(now), "breaks")
	Refused(t, worktime.Stint{StartedAt: now.Add(time.Hour)}.Validate(now), "startedAt")
	Refused(t, worktime.ValidateShift(now, now.Add(time.Hour), 60), "breakMinutes")
}

func TestMovingKeepsTheTimesOnTheWall(t *testing.T) {
	moved := worktime.MoveTo(stint("2027-10-23 22:00", "2027-10-24 06:00").Span(), "2027-10-30", Vienna)
	Equal(t, "start", moved.From.Equal(At("2027-10-30 22:00")), true)
	Equal(t, "length", moved.To.Sub(moved.From), 9*time.Hour)
}
