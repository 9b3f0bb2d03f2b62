package worktime

import (
	"time"

	"theke/domain/civil"
	"theke/domain/holidays"
)

// Place is where work is done, which decides its days, its holidays and the law on it. It keeps the
// holidays that it has worked out, so one value serves one goroutine.
type Place struct {
	Zone *time.Location

	country civil.Country
	region  string
	years   map[int]map[civil.Date]string
}

// NewPlace makes a Place. The region is a code from holidays.Regions, or empty.
func NewPlace(zone *time.Location, country civil.Country, region string) *Place {
	return &Place{Zone: zone, country: country, region: region, years: map[int]map[civil.Date]string{}}
}

// Holiday names the statutory holiday on a day, and is empty on any other.
func (p *Place) Holiday(day civil.Date) string {
	year := YearOf(day)
	if p.years[year] == nil {
		p.years[year] = map[civil.Date]string{}
		// The region was checked when it was stored, and an unknown year has no holidays.
		all, _ := holidays.InYear(p.country, p.region, year)
		for _, holiday := range all {
			if holiday.IsStatutory {
				p.years[year][holiday.Date] = holiday.Name
			}
		}
	}
	return p.years[year][day]
}

// HolidayWeeks is the least paid holiday that the law grants for a year.
func (p *Place) HolidayWeeks() int { return p.law().holidayWeeks }

func (p *Place) law() law { return laws[p.country] }
