package hours_test

import (
	"slices"
	"testing"
	"time"

	. "theke/domain/domaintest"
	"theke/domain/hours"
)

// 8 February 2027 is a Monday.

func shift(day hours.Type, from, to string) hours.Entry {
	return hours.Entry{Type: day, From: from, To: to}
}

func daily(from, to string) hours.Entry { return shift(hours.Daily, from, to) }

func clock(instant time.Time) string { return instant.In(Vienna).Format("Mon 15:04") }

func describe(status hours.Status) string {
	text := string(status.State)
	if status.ClosesAt != nil {
		text += " until " + clock(*status.ClosesAt)
	}
	if status.NextShift != nil {
		text += ", next " + clock(status.NextShift.From) + " to " + clock(status.NextShift.To)
	}
	if status.OpensToday {
		text += ", today"
	}
	return text
}

func TestStatus(t *testing.T) {
	nights := []hours.Entry{shift(hours.Monday, "18:00", "05:00"), shift(hours.Tuesday, "17:00", "06:00")}
	days := []hours.Entry{daily("09:00", "12:00"), daily("12:00", "18:00")}
	closedTuesday := hours.Entry{Type: hours.Tuesday, IsClosed: true}

	for _, c := range []struct {
		name    string
		entries []hours.Entry
		now     string
		want    string
	}{
		{"yesterday's shift is ending", nights, "2027-02-09 04:30", "closingSoon until Tue 05:00"},
		{"between two nights", nights, "2027-02-09 05:30", "closed, next Tue 17:00 to Wed 06:00, today"},
		{"the next shift is next week", nights, "2027-02-10 07:00", "closed, next Mon 18:00 to Tue 05:00"},
		{"touching shifts merge", days, "2027-02-08 11:30", "open until Mon 18:00"},
		{"the opening minute is open", days, "2027-02-08 09:00", "open until Mon 18:00"},
		{"61 minutes are not soon", days, "2027-02-08 16:59", "open until Mon 18:00"},
		{"60 minutes are soon", days, "2027-02-08 17:00", "closingSoon until Mon 18:00"},
		{"the closing minute is closed", days, "2027-02-08 18:00", "closed, next Tue 09:00 to Tue 18:00"},
		{"all day, to 24:00", []hours.Entry{daily("00:00", "24:00")}, "2027-02-08 23:59", "open"},
		{"all day, to 00:00", []hours.Entry{daily("00:00", "00:00")}, "2027-03-27 23:59", "open"},
		{"no hours", nil, "2027-02-08 12:00", "closed"},
		{
			"a night survives the next day's closed marker",
			[]hours.Entry{daily("18:00", "03:00"), closedTuesday}, "2027-02-09 01:00", "open until Tue 03:00",
		},
		{
			"hours after a closed marker count",
			[]hours.Entry{closedTuesday, daily("08:00", "18:00")}, "2027-02-09 10:00", "open until Tue 18:00",
		},
		{
			"a single day months ahead",
			[]hours.Entry{once("2027-06-01", "10:00", "12:00")}, "2027-02-08 12:00", "closed, next Tue 10:00 to Tue 12:00",
		},
	} {
		Equal(t, c.name, describe(hours.Weekly(c.entries).Status(At(c.now), Vienna)), c.want)
	}
}

func TestTheCallersZoneDoesNotMatter(t *testing.T) {
	inNewYork := At("2027-07-01 00:30").In(time.FixedZone("EDT", -4*60*60))
	thursdays := hours.Weekly([]hours.Entry{shift(hours.Thursday, "00:00", "02:00")})
	Equal(t, "status", describe(thursdays.Status(inNewYork, Vienna)), "open until Thu 02:00")
}

// Dates stop sorting as text after the year 9999.
func TestInstantsAtTheEndsOfTheCalendar(t *testing.T) {
	calendar := hours.Weekly([]hours.Entry{daily("08:00", "18:00")})
	Equal(t, "last noon", calendar.IsOpen(At("9999-12-31 12:00"), Vienna), true)
	Equal(t, "last night", calendar.IsOpen(At("9999-12-31 23:30").Add(time.Hour), Vienna), false)
	Equal(t, "first night", calendar.IsOpen(At("0000-01-01 01:00"), Vienna), false)
}

func TestSchedules(t *testing.T) {
	lunch := hours.Schedule(true, []hours.Entry{daily("11:00", "14:00")})
	afternoon := hours.Schedule(true, []hours.Entry{daily("13:00", "17:00")})
	monday := hours.Interval{From: At("2027-02-08 00:00"), To: At("2027-02-09 00:00")}

	Equal(t, "no entries", hours.Schedule(true, nil).OpenTime(monday, Vienna), 24*time.Hour)
	Equal(t, "switched off", hours.Schedule(false, nil).OpenTime(monday, Vienna), 0)
	Equal(t, "both", hours.All(lunch, afternoon).OpenTime(monday, Vienna), time.Hour)
	Equal(t, "either", hours.Any(lunch, afternoon).OpenTime(monday, Vienna), 6*time.Hour)
}

func TestANightsLengthFollowsTheClockChange(t *testing.T) {
	nights := hours.Weekly([]hours.Entry{daily("22:00", "06:00")})
	for noon, want := range map[string]time.Duration{"2027-10-30 12:00": 9 * time.Hour, "2027-03-27 12:00": 7 * time.Hour} {
		Equal(t, noon, nights.OpenTime(hours.Interval{From: At(noon), To: At(noon).AddDate(0, 0, 1)}, Vienna), want)
	}
}

func TestWeekRunsFromMondayToSunday(t *testing.T) {
	entries := []hours.Entry{daily("08:00", "12:00"), shift(hours.Monday, "14:00", "18:00"), closedOn("2027-02-10")}
	week := hours.Week(entries, At("2027-02-14 23:00"), Vienna)

	var shifts []int
	for _, day := range week {
		shifts = append(shifts, len(day.Shifts))
	}
	Equal(t, "first day", week[0].Date, "2027-02-08")
	if want := []int{2, 1, 0, 1, 1, 1, 1}; !slices.Equal(shifts, want) {
		t.Errorf("shifts per day: got %v, want %v", shifts, want)
	}
}

func TestValidate(t *testing.T) {
	Refused(t, hours.Validate([]hours.Entry{daily("00:00", "24:00"), closedOn("2027-12-24")}))
	Refused(t, hours.Validate([]hours.Entry{
		daily("24:00", "9:00"),
		daily("08:60", ""),
		{Type: hours.Once, IsClosed: true},
	}), "0.from", "0.to", "1.from", "1.to", "2.date")
}
