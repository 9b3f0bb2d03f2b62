package holidays_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/domain/civil"
	"theke/domain/holidays"
)

func statutory(t *testing.T, country civil.Country, region string, year int) map[civil.Date]string {
	t.Helper()
	all, err := holidays.InYear(country, region, year)
	require.NoError(t, err)
	names := map[civil.Date]string{}
	for i, day := range all {
		if i > 0 {
			require.Less(t, all[i-1].Date, day.Date, "each day once, in order")
		}
		if day.IsStatutory {
			names[day.Date] = day.Name
		}
	}
	return names
}

func TestHolidaysOf2027(t *testing.T) {
	for _, c := range []struct {
		country civil.Country
		region  string
		date    civil.Date
		name    string
	}{
		{civil.Austria, "", "2027-03-29", "Ostermontag"},
		{civil.Austria, "", "2027-03-26", ""},
		{civil.Austria, "9", "2027-11-15", ""},
		{civil.Austria, "", "2027-12-24", ""},
		{civil.Germany, "", "2027-05-27", ""},
		{civil.Germany, "BY", "2027-05-27", "Fronleichnam"},
		{civil.Germany, "SN", "2027-11-17", "Buß- und Bettag"},
		{civil.Germany, "MV", "2027-03-08", "Frauentag"},
		{civil.Switzerland, "", "2027-08-01", "Bundesfeiertag"},
		{civil.Switzerland, "GE", "2027-05-27", ""},
		{civil.Switzerland, "GE", "2027-09-09", "Genfer Bettag"},
		{civil.Switzerland, "GE", "2027-12-31", "Wiederherstellung der Republik"},
		{civil.Switzerland, "VD", "2027-09-20", "Bettagsmontag"},
		{civil.Liechtenstein, "", "2027-09-08", "Mariä Geburt"},
	} {
		assert.Equal(t, c.name, statutory(t, c.country, c.region, 2027)[c.date], "%+v", c)
	}
	assert.Len(t, statutory(t, civil.Austria, "", 2027), 13)
	assert.Len(t, statutory(t, civil.Germany, "", 2027), 9)
}

func TestEveryRegionKeepsItsCountrysHolidays(t *testing.T) {
	for country, count := range map[civil.Country]int{civil.Austria: 9, civil.Germany: 16, civil.Switzerland: 26} {
		require.Len(t, holidays.Regions(country), count)
		// In 2008, Ascension Day fell on the first of May.
		for _, year := range []int{2008, 2027} {
			for _, region := range holidays.Regions(country) {
				regional := statutory(t, country, region.Code, year)
				for date := range statutory(t, country, "", year) {
					assert.Contains(t, regional, date, region.Name)
				}
			}
		}
	}
}
