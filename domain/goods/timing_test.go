package goods_test

import (
	"testing"

	"theke/domain/civil"
	. "theke/domain/domaintest"
	"theke/domain/goods"
)

func TestActiveMenu(t *testing.T) {
	now := At("2027-02-10 12:00")
	from := func(id int, start string) goods.MenuStart {
		return goods.MenuStart{ID: id, AvailableFrom: new(At(start))}
	}

	for name, c := range map[string]struct {
		menus []goods.MenuStart
		want  int
	}{
		"none":                          {nil, 0},
		"only a future one":             {[]goods.MenuStart{from(1, "2027-02-10 12:01")}, 0},
		"one that starts now":           {[]goods.MenuStart{{ID: 2}, from(1, "2027-02-10 12:00")}, 1},
		"the latest that has started":   {[]goods.MenuStart{from(1, "2027-02-01 00:00"), from(2, "2027-01-01 00:00"), from(3, "2027-03-01 00:00")}, 1},
		"no start counts as oldest":     {[]goods.MenuStart{from(1, "2001-01-01 00:00"), {ID: 2}}, 1},
		"a tie takes the newest":        {[]goods.MenuStart{from(5, "2027-02-01 00:00"), from(4, "2027-02-01 00:00")}, 5},
		"so does one without any start": {[]goods.MenuStart{{ID: 1}, {ID: 3}, {ID: 2}}, 3},
	} {
		id, found := goods.ActiveMenu(c.menus, now)
		Equal(t, name, id, c.want)
		Equal(t, name, found, c.want != 0)
	}
}

func TestLeadTimesAcrossAClockChange(t *testing.T) {
	for lead, want := range map[goods.LeadTime]string{
		{Type: goods.Minutes, Value: 90}: "27.03.2027 13:30",
		{Type: goods.Hours, Value: 24}:   "28.03.2027 13:00",
		{Type: goods.Days, Value: 1}:     "28.03.2027 12:00",
		{Type: goods.Weeks, Value: 2}:    "10.04.2027 12:00",
	} {
		Equal(t, string(lead.Type), civil.German(lead.After(At("2027-03-27 12:00").UTC(), Vienna), Vienna), want)
	}
}
