package worktime

import "theke/domain/civil"

// Basis is what a branch's month was counted by when it was locked. Contracts and branches change
// later, and the figures that went to payroll must not change with them.
type Basis struct {
	TimeZone      string        `json:"timeZone"`
	Country       civil.Country `json:"country"`
	HolidayRegion string        `json:"holidayRegion"`
	// TargetSeconds has everyone on the sheet by their id, with nil for those without weekly hours.
	TargetSeconds map[int]*int `json:"targetSeconds"`
}

// Place is the branch as it was.
func (b Basis) Place() *Place { return NewPlace(civil.Zone(b.TimeZone), b.Country, b.HolidayRegion) }
