package hours_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/domain/civil"
	"theke/domain/hours"
)

func TestDayEnd(t *testing.T) {
	zone := civil.Zone(civil.DefaultZone)
	for _, c := range []struct{ name, from, to, now, want string }{
		{"a day shift", "08:00", "18:00", "08.02.2027 10:00", "09.02.2027 00:00"},
		{"before it starts", "06:00", "18:00", "08.02.2027 04:00", "09.02.2027 00:00"},
		{"a night shift, before midnight", "18:00", "02:00", "08.02.2027 23:00", "09.02.2027 02:00"},
		{"a night shift, after midnight", "18:00", "02:00", "09.02.2027 01:00", "09.02.2027 02:00"},
		{"once it is over", "18:00", "02:00", "09.02.2027 02:00", "10.02.2027 02:00"},
		{"a shift that starts at midnight", "00:00", "06:00", "08.02.2027 03:00", "09.02.2027 00:00"},
		{"around the clock", "00:00", "00:00", "08.02.2027 00:30", "09.02.2027 00:00"},
		{"a night with a clock change", "20:00", "04:00", "27.03.2027 22:00", "28.03.2027 04:00"},
	} {
		now, err := time.ParseInLocation("02.01.2006 15:04", c.now, zone)
		require.NoError(t, err)
		calendar := hours.Weekly([]hours.Entry{{Type: hours.Daily, From: c.from, To: c.to}})
		assert.Equal(t, c.want, civil.German(calendar.DayEnd(now, zone), zone), c.name)
	}
}
