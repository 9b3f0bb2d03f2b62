package ordering

import "context"

// Note puts an event on the timeline of an order that the viewer may see. The order and its revision
// stay as they are. It joins the context's transaction.
func (s *Service) Note(ctx context.Context, id int, event Event) error {
	return s.db.Write(ctx, func(ctx context.Context) error {
		current, err := s.lock(ctx, id)
		if err != nil {
			return err
		}
		return s.record(ctx, event, current, current)
	})
}
