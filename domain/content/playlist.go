package content

import (
	"theke/domain/fault"
	"theke/domain/hours"
)

const (
	maxPlaylistEntries = 200
	maxEntrySeconds    = 86_400
)

// PlaylistEntry is one segment's turn in a signage stream.
type PlaylistEntry struct {
	SegmentID int `json:"segmentId"`
	// Duration is in seconds, and replaces the segment's own.
	Duration *int `json:"duration,omitempty"`
	// Schedule is when the entry plays; empty for always.
	Schedule []hours.Entry `json:"schedule,omitempty"`
}

// ValidatePlaylist checks a stream's entries, apart from whether their segments exist.
func ValidatePlaylist(entries []PlaylistEntry) error {
	if err := fault.AtMost(maxPlaylistEntries, len(entries)); err != nil {
		return err
	}
	return fault.Each(entries, func(entry PlaylistEntry) error {
		var failures fault.List
		if entry.Duration != nil {
			failures.Add("duration", fault.Between(1, maxEntrySeconds)(*entry.Duration))
		}
		failures.Add("schedule", hours.Validate(entry.Schedule))
		return failures.Err()
	})
}

// SegmentIDs lists the segments that a stream's entries play.
func SegmentIDs(entries []PlaylistEntry) []int {
	ids := make([]int, len(entries))
	for i, entry := range entries {
		ids[i] = entry.SegmentID
	}
	return ids
}
