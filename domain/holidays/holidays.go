// Package holidays knows the public holidays of the countries that a shop trades in.
package holidays

import (
	"cmp"
	"slices"
	"time"

	"github.com/rickar/cal/v2"

	"theke/domain/civil"
	"theke/domain/fault"
)

// Holiday is one day off.
type Holiday struct {
	Date civil.Date
	Name string
	// IsStatutory is false for days such as Christmas Eve, which only custom makes special.
	IsStatutory bool
}

// Region is a state or canton with holidays of its own.
type Region struct {
	// Code is the ISO 3166-2 code without the country, such as BY.
	Code string
	Name string

	statutory, customary days
}

type days = []*cal.Holiday

// Regions lists a country's regions by name.
func Regions(country civil.Country) []Region { return calendars[country].regions }

// CheckRegion refuses a code that is neither empty nor one of the country's regions.
func CheckRegion(country civil.Country, code string) error {
	if code != "" && !slices.ContainsFunc(Regions(country), func(r Region) bool { return r.Code == code }) {
		return fault.ErrUnknownChoice
	}
	return nil
}

// InYear lists the holidays of a year by date. Without a region, these are the ones that the whole
// country keeps.
func InYear(country civil.Country, regionCode string, year int) ([]Holiday, error) {
	var failures fault.List
	failures.Add("year", fault.Between(2000, 2100)(year))
	calendar, isKnown := calendars[country]
	if !isKnown {
		failures.Add("country", fault.ErrUnknownChoice)
	}
	var region Region
	if i := slices.IndexFunc(calendar.regions, func(r Region) bool { return r.Code == regionCode }); i >= 0 {
		region = calendar.regions[i]
	} else if regionCode != "" {
		failures.Add("region", fault.ErrUnknownChoice)
	}
	if err := failures.Err(); err != nil {
		return nil, err
	}

	all := slices.Concat(
		dated(slices.Concat(calendar.nationwide, region.statutory), year, true),
		dated(slices.Concat(customary, region.customary), year, false),
	)
	// Where two fall on one day, the first stays, and that is the statutory one.
	slices.SortStableFunc(all, func(a, b Holiday) int { return cmp.Compare(a.Date, b.Date) })
	return slices.CompactFunc(all, func(a, b Holiday) bool { return a.Date == b.Date }), nil
}

func dated(rules days, year int, isStatutory bool) []Holiday {
	var found []Holiday
	for _, rule := range rules {
		if day, _ := rule.Calc(year); !day.IsZero() {
			found = append(found, Holiday{civil.DateOf(day, day.Location()), rule.Name, isStatutory})
		}
	}
	return found
}

func fixed(name string, day int, month time.Month) *cal.Holiday {
	return &cal.Holiday{Name: name, Month: month, Day: day, Func: cal.CalcDayOfMonth}
}

func afterEaster(name string, offset int) *cal.Holiday {
	return &cal.Holiday{Name: name, Offset: offset, Func: cal.CalcEasterOffset}
}

// afterSunday is a day that lies some days after the month's nth Sunday.
func afterSunday(name string, month time.Month, nth, offset int) *cal.Holiday {
	return &cal.Holiday{
		Name: name, Month: month, Weekday: time.Sunday, Offset: nth, CalcOffset: offset,
		Func: cal.CalcWeekdayOffset,
	}
}

func plus(rules days, more ...*cal.Holiday) days { return slices.Concat(rules, more) }
