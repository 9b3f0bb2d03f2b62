package ordering

import (
	"context"

	"theke/domain/civil"
)

// ticketDay is what ticket numbers count up within.
type ticketDay struct {
	branchID int
	day      civil.Date
}

// nextTickets returns the first of some numbers. It counts in one statement, so that two orders never
// share one.
func (s *Service) nextTickets(ctx context.Context, within ticketDay, count int) (int, error) {
	var last int
	err := s.db.Scalar(ctx, &last, `INSERT INTO ticket_counters (branch_id, day, last_number) VALUES ($1, $2, $3)
		ON CONFLICT (branch_id, day) DO UPDATE SET last_number = ticket_counters.last_number + excluded.last_number
		RETURNING last_number`, within.branchID, string(within.day), count)
	return last - count + 1, err
}

// drawTickets numbers arrivals that are sorted by their ticket days.
func (s *Service) drawTickets(ctx context.Context, arrivals []*arrival) ([]int, error) {
	var tickets []int
	for len(tickets) < len(arrivals) {
		rest, count := arrivals[len(tickets):], 1
		for count < len(rest) && rest[count].ticketDay() == rest[0].ticketDay() {
			count++
		}
		first, err := s.nextTickets(ctx, rest[0].ticketDay(), count)
		if err != nil {
			return nil, err
		}
		for i := range count {
			tickets = append(tickets, first+i)
		}
	}
	return tickets, nil
}
