package backup

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/domain/civil"
)

func TestDueTimes(t *testing.T) {
	const layout = "2006-01-02 15:04"
	zone := civil.Zone(civil.DefaultZone)
	for _, row := range []struct {
		every           time.Duration
		at              int
		now, last, next string
	}{
		{day, 210, "2027-02-08 12:00", "2027-02-08 03:30", "2027-02-09 03:30"},
		{day, 210, "2027-02-08 03:29", "2027-02-07 03:30", "2027-02-08 03:30"},
		{day, 210, "2027-02-08 03:30", "2027-02-08 03:30", "2027-02-09 03:30"},
		{day, 210, "2027-10-30 12:00", "2027-10-30 03:30", "2027-10-31 03:30"},
		{day, 150, "2027-03-27 12:00", "2027-03-27 02:30", "2027-03-28 03:00"},
		{time.Hour, 210, "2027-02-08 00:10", "2027-02-07 23:30", "2027-02-08 00:30"},
		{7 * time.Hour, 210, "2027-02-08 01:00", "2027-02-08 00:30", "2027-02-08 03:30"},
		{7 * day, 210, "2027-02-11 12:00", "2027-02-08 03:30", "2027-02-15 03:30"},
		{7 * day, 210, "2027-02-08 01:00", "2027-02-01 03:30", "2027-02-08 03:30"},
	} {
		now, err := time.ParseInLocation(layout, row.now, zone)
		require.NoError(t, err)
		last, next := Schedule{Every: row.every, At: row.at}.around(now.UTC())
		assert.Equal(t, []string{row.last, row.next}, []string{last.In(zone).Format(layout), next.In(zone).Format(layout)}, row)
	}
}
