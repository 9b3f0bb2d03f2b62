package apitest

import (
	"fmt"
	"net/url"

	"github.com/stretchr/testify/require"
)

// TimeClock has the client make a user's link, and returns the REST path that it opens.
func (c *Client) TimeClock(userID int) string {
	c.shop.t.Helper()
	link, err := url.Parse(c.Post(fmt.Sprintf("/users/%d/time-clock-link", userID), nil).Data().String())
	require.NoError(c.shop.t, err)
	key, err := url.ParseQuery(link.Fragment)
	require.NoError(c.shop.t, err)
	return "/time-tracking/" + key.Get("user") + "/" + key.Get("token")
}

// Activity is working time between two Viennese times.
func Activity(userID, branchID int, from, to string) JSON {
	return JSON{"user": userID, "branch": branchID, "startedAt": Instant(from), "endedAt": Instant(to)}
}

// Shift is a planned shift between two Viennese times.
func Shift(userID, branchID int, from, to string) JSON {
	return JSON{"user": userID, "branch": branchID, "startsAt": Instant(from), "endsAt": Instant(to)}
}
