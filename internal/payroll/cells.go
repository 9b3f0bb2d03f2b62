package payroll

import (
	"slices"
	"strings"
	"time"

	"theke/domain/worktime"
	"theke/internal/staff"
)

func employeeCells(card *staff.Timecard) []string {
	return []string{card.Employee.PersonnelNumber, card.Employee.DisplayName()}
}

func tallyCells(t worktime.Tally) []string {
	return []string{
		hoursOf(t.PlannedSeconds), hoursOf(t.WorkedSeconds), hoursOf(t.BreakSeconds),
		hoursOf(t.NightSeconds), hoursOf(t.SundaySeconds), hoursOf(t.HolidaySeconds),
	}
}

func dayCells(day *staff.TimecardDay) []string {
	var times, branches, projects []string
	for _, entry := range day.Entries {
		edges := entry.Activity.Edges
		times = append(times, timesOn(day, entry.Activity.Stint(), edges.Branch.Zone()))
		branches = append(branches, edges.Branch.Name)
		if edges.Project != nil {
			projects = append(projects, edges.Project.Name)
		}
	}
	return []string{day.Date.German(), strings.Join(times, ", "), listed(branches), listed(projects)}
}

// timesOn cuts a stint off at the day's two midnights, as its hours are.
func timesOn(day *staff.TimecardDay, stint worktime.Stint, zone *time.Location) string {
	whole := worktime.Period{First: day.Date, Last: day.Date}.In(zone)
	from := "00:00"
	if whole.Contains(stint.StartedAt) {
		from = stint.StartedAt.In(zone).Format("15:04")
	}
	switch {
	case stint.EndedAt == nil:
		return "seit " + from
	case whole.Contains(*stint.EndedAt):
		return from + "–" + stint.EndedAt.In(zone).Format("15:04")
	}
	return from + "–24:00"
}

func remarkCells(day *staff.TimecardDay) []string {
	var away, corrected string
	if day.Leave != nil {
		away = day.Leave.Kind.Label()
		if day.Leave.IsHalfDay {
			away += " (halber Tag)"
		}
	}
	var warnings []string
	for _, entry := range day.Entries {
		if entry.IsCorrected {
			corrected = "ja"
		}
		for _, warning := range entry.Warnings {
			warnings = append(warnings, warning.Message)
		}
	}
	return []string{away, corrected, strings.Join(warnings, " ")}
}

func listed(names []string) string {
	slices.Sort(names)
	return strings.Join(slices.Compact(names), ", ")
}
