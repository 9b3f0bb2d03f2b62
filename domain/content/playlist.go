package content

import "theke/domain/hours"

// PlaylistEntry is one segment's turn in a signage stream.
type PlaylistEntry struct {
	SegmentID int `json:"segmentId"`
	// Duration is in seconds, and replaces the segment's own.
	Duration *int `json:"duration,omitempty"`
	// Schedule is when the entry plays; empty for always.
	Schedule []hours.Entry `json:"schedule,omitempty"`
}
