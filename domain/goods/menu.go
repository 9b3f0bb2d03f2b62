package goods

import "time"

// MenuEntry is one category of a menu with its products, in the order they are shown in.
type MenuEntry struct {
	CategoryID int   `json:"categoryId"`
	ProductIDs []int `json:"productIds"`
}

// MenuStart identifies a menu and says when it takes over. Without a start it counts as oldest.
type MenuStart struct {
	ID            int
	AvailableFrom *time.Time
}

// HasStarted reports whether the menu's start is not in the future.
func (m MenuStart) HasStarted(now time.Time) bool { return !m.from().After(now) }

func (m MenuStart) from() time.Time {
	if m.AvailableFrom == nil {
		return time.Time{}
	}
	return *m.AvailableFrom
}

// ActiveMenu picks, among a branch's menus, the one that started last. A tie goes to the newest.
func ActiveMenu(menus []MenuStart, now time.Time) (id int, found bool) {
	var active MenuStart
	for _, menu := range menus {
		startsLater := menu.from().After(active.from())
		isNewerTie := menu.from().Equal(active.from()) && menu.ID > active.ID
		if menu.HasStarted(now) && (startsLater || isNewerTie) {
			active = menu
		}
	}
	return active.ID, active.ID != 0
}
