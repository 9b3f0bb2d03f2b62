package civil_test

import (
	"testing"
	"time"

	"theke/domain/civil"
	. "theke/domain/domaintest"
)

func TestDates(t *testing.T) {
	Equal(t, "in Vienna", civil.DateOf(time.Date(2027, 12, 31, 23, 30, 0, 0, time.UTC), Vienna), "2028-01-01")
	Equal(t, "leap day", civil.Date("2028-03-01").AddDays(-1), "2028-02-29")
	Equal(t, "a Sunday's Monday", civil.Date("2027-01-03").Monday(), "2026-12-28")
	Equal(t, "a Monday's Monday", civil.Date("2027-01-04").Monday(), "2027-01-04")
	Equal(t, "German", civil.Date("2027-01-04").German(), "04.01.2027")

	for _, text := range []string{"", "2027-02-29", "2027-1-4", "04.01.2027", "2027-01-04T00:00:00Z"} {
		_, err := civil.ParseDate(text)
		Refused(t, err, "")
	}
}

func TestLocalTimesBecomeInstants(t *testing.T) {
	utc := func(day civil.Date, minutes int) string { return day.At(minutes, Vienna).UTC().Format("02.01. 15:04") }

	Equal(t, "summer", utc("2027-07-01", 12*60), "01.07. 10:00")
	Equal(t, "winter", utc("2027-01-01", 12*60), "01.01. 11:00")
	Equal(t, "past midnight", utc("2027-01-01", 26*60), "02.01. 01:00")
	Equal(t, "a skipped time is the change itself", utc("2027-03-28", 2*60+30), "28.03. 01:00")
}

func TestZones(t *testing.T) {
	for _, name := range []string{"", "Local", "Wien", "../etc/passwd"} {
		_, err := civil.LoadZone(name)
		Refused(t, err, "")
	}
	Equal(t, "shown time", civil.German(At("2027-07-01 12:00"), civil.Zone("America/New_York")), "01.07.2027 06:00")
}
