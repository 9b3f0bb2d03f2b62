package privacy

import (
	"context"
	"io"
	"time"

	"theke/domain/contact"
	"theke/domain/enum"
	"theke/ent"
	"theke/ent/analyticsevent"
	"theke/ent/formrequest"
	"theke/ent/logentry"
	"theke/ent/order"
	"theke/ent/ordermessage"
	"theke/ent/predicate"
)

// RetentionKind is a kind of data with a period of its own.
type RetentionKind string

// The kinds.
const (
	Applications RetentionKind = "applications"
	FormRequests RetentionKind = "form-requests"
	Orders       RetentionKind = "orders"
	Messages     RetentionKind = "messages"
	Log          RetentionKind = "log"
	Analytics    RetentionKind = "analytics"
)

// retentionKinds is in the order of work, the most personal first.
var retentionKinds = []RetentionKind{Applications, FormRequests, Orders, Messages, Log, Analytics}

// Values lists the spellings.
func (RetentionKind) Values() []string { return enum.Strings(retentionKinds...) }

// MarshalGQL writes the GraphQL enum value.
func (k RetentionKind) MarshalGQL(w io.Writer) { enum.Write(w, k) }

// UnmarshalGQL reads the GraphQL enum value.
func (k *RetentionKind) UnmarshalGQL(input any) error { return enum.Read(k, input) }

// rule says how one kind of data expires.
type rule struct {
	// days is nil while the data is kept for ever.
	days *int
	due  func(ctx context.Context, limit cutoff, most int) ([]int, error)
	// remove deals with the first of the ids, or with more of them, in one short transaction.
	remove func(ctx context.Context, ids []int) (done int, err error)
	// outcome is what the log is told. Routine pruning has none.
	outcome string
}

func (s *Service) ruleFor(kind RetentionKind, shop *ent.Settings) rule {
	isApplication, isOther := formrequest.Subject(contact.Jobs), formrequest.SubjectNEQ(contact.Jobs)
	deleteRequests, anonymize := singly(s.deleteRequest), singly(s.anonymizeOrder)
	return map[RetentionKind]rule{
		Applications: {shop.ApplicationRetentionDays, s.dueRequests(isApplication), deleteRequests, "Bewerbungen gelöscht"},
		FormRequests: {shop.FormRequestRetentionDays, s.dueRequests(isOther), deleteRequests, "Anfragen gelöscht"},
		Orders:       {shop.OrderRetentionDays, s.dueOrders, anonymize, "Bestellungen anonymisiert"},
		Messages:     {shop.MessageRetentionDays, s.dueMessages, s.deleteMessages, ""},
		Log:          {shop.LogRetentionDays, s.dueLogEntries, s.deleteLogEntries, ""},
		Analytics:    {shop.AnalyticsRetentionDays, s.dueVisits, s.deleteVisits, ""},
	}[kind]
}

func singly(remove func(ctx context.Context, id int) error) func(context.Context, []int) (int, error) {
	return func(ctx context.Context, ids []int) (int, error) { return 1, remove(ctx, ids[0]) }
}

// apply removes what is due until nothing is, or the time is up.
func (r rule) apply(ctx context.Context, limit cutoff, deadline time.Time) (count int, err error) {
	var due []int
	for time.Now().Before(deadline) {
		if len(due) == 0 {
			if due, err = r.due(ctx, limit, batchSize); err != nil || len(due) == 0 {
				return count, err
			}
		}
		done, err := r.remove(ctx, due)
		if err != nil {
			return count, err
		}
		count, due = count+done, due[done:]
	}
	return count, nil
}

func (s *Service) dueOrders(ctx context.Context, limit cutoff, most int) ([]int, error) {
	return s.db.Order.Query().
		Where(order.ClosedAtLT(limit.start), order.AnonymizedAtIsNil()).Order(order.ByClosedAt()).Limit(most).IDs(ctx)
}

// dueRequests keeps a request for an event until the period has passed since that event as well.
func (s *Service) dueRequests(ofKind predicate.FormRequest) func(context.Context, cutoff, int) ([]int, error) {
	return func(ctx context.Context, limit cutoff, most int) ([]int, error) {
		isOver := formrequest.Or(formrequest.DateIsNil(), formrequest.DateLT(limit.day))
		return s.db.FormRequest.Query().Where(ofKind, formrequest.CreatedAtLT(limit.start), isOver).Limit(most).IDs(ctx)
	}
}

func (s *Service) dueMessages(ctx context.Context, limit cutoff, most int) ([]int, error) {
	return s.db.OrderMessage.Query().Where(
		ordermessage.CreatedAtLT(limit.start),
		ordermessage.StateNEQ(ordermessage.StatePending),
		ordermessage.HasOrderWith(order.ClosedAtNotNil()),
	).Limit(most).IDs(ctx)
}

func (s *Service) deleteMessages(ctx context.Context, ids []int) (int, error) {
	return len(ids), s.delete(ctx, s.db.OrderMessage.Delete().Where(ordermessage.IDIn(ids...)).Exec)
}

func (s *Service) dueLogEntries(ctx context.Context, limit cutoff, most int) ([]int, error) {
	return s.db.LogEntry.Query().Where(logentry.CreatedAtLT(limit.start)).Limit(most).IDs(ctx)
}

func (s *Service) deleteLogEntries(ctx context.Context, ids []int) (int, error) {
	return len(ids), s.delete(ctx, s.db.LogEntry.Delete().Where(logentry.IDIn(ids...)).Exec)
}

func (s *Service) dueVisits(ctx context.Context, limit cutoff, most int) ([]int, error) {
	return s.db.AnalyticsEvent.Query().Where(analyticsevent.DayLT(limit.day)).Limit(most).IDs(ctx)
}

func (s *Service) deleteVisits(ctx context.Context, ids []int) (int, error) {
	return len(ids), s.delete(ctx, s.db.AnalyticsEvent.Delete().Where(analyticsevent.IDIn(ids...)).Exec)
}

func (s *Service) delete(ctx context.Context, statement func(context.Context) (int, error)) error {
	return s.db.Write(ctx, func(ctx context.Context) error {
		_, err := statement(ctx)
		return err
	})
}
