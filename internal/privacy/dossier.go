package privacy

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"entgo.io/ent/dialect/sql"

	"theke/domain/civil"
	"theke/ent"
	"theke/ent/formrequest"
	"theke/ent/order"
	"theke/ent/orderevent"
	"theke/ent/ordermessage"
	"theke/ent/payment"
	"theke/ent/upload"
	"theke/internal/ordering"
)

// dossier is a person's data as it is exported. It names no member of staff and opens no status page.
type dossier struct {
	Shop         string           `json:"shop"`
	CreatedAt    time.Time        `json:"createdAt"`
	Orders       []*orderRecord   `json:"orders"`
	FormRequests []*requestRecord `json:"formRequests"`

	zone  *time.Location
	files []*ent.Upload
}

type requestRecord struct {
	CreatedAt time.Time   `json:"createdAt"`
	Subject   string      `json:"subject"`
	FirstName string      `json:"firstName"`
	LastName  string      `json:"lastName"`
	Email     string      `json:"email"`
	Phone     string      `json:"phone"`
	Date      *civil.Date `json:"date,omitempty"`
	Comment   string      `json:"comment"`
	Files     []string    `json:"files,omitempty"`
}

// Time words an instant for the page.
func (d *dossier) Time(instant time.Time) string { return civil.German(instant, d.zone) }

func (s *Service) gather(ctx context.Context, held holdings) (*dossier, error) {
	snapshot, err := s.catalog.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	d := &dossier{
		Shop:         cmp.Or(snapshot.Settings.BusinessName, snapshot.Settings.ShopName),
		CreatedAt:    s.clock.Now().In(snapshot.Zone()),
		Orders:       []*orderRecord{},
		FormRequests: []*requestRecord{},
		zone:         snapshot.Zone(),
	}
	for ids := range slices.Chunk(held.orders, batchSize) {
		if err := s.addOrders(ctx, d, ids); err != nil {
			return nil, err
		}
	}
	for ids := range slices.Chunk(held.requests, batchSize) {
		if err := s.addRequests(ctx, d, ids); err != nil {
			return nil, err
		}
	}
	return d, nil
}

func (s *Service) addOrders(ctx context.Context, d *dossier, ids []int) error {
	stored, err := ordering.WithItems(s.db.Order.Query()).Where(order.IDIn(ids...)).Order(order.ByID()).All(ctx)
	if err != nil {
		return err
	}
	byID := map[int]*orderRecord{}
	for _, o := range stored {
		byID[o.ID] = newOrderRecord(o)
		d.Orders = append(d.Orders, byID[o.ID])
	}
	// One may have been deleted meanwhile.
	ids = slices.Collect(maps.Keys(byID))

	events, eventErr := s.db.OrderEvent.Query().Where(orderevent.OrderIDIn(ids...)).Order(orderevent.ByID()).All(ctx)
	for _, event := range events {
		byID[event.OrderID].addEvent(event)
	}
	payments, paymentErr := s.db.Payment.Query().Where(payment.OrderIDIn(ids...)).Order(payment.ByID()).All(ctx)
	for _, entry := range payments {
		byID[entry.OrderID].addPayment(entry)
	}
	messages, messageErr := s.db.OrderMessage.Query().
		Where(ordermessage.OrderIDIn(ids...), ordermessage.SentAtNotNil()).Order(ordermessage.ByID()).All(ctx)
	for _, message := range messages {
		byID[message.OrderID].addMessage(message)
	}
	files, fileErr := s.addFiles(ctx, d, upload.FieldOrderID, ids)
	for _, file := range files {
		byID[*file.OrderID].Files = append(byID[*file.OrderID].Files, pathOf(file))
	}
	return errors.Join(eventErr, paymentErr, messageErr, fileErr)
}

func (s *Service) addRequests(ctx context.Context, d *dossier, ids []int) error {
	stored, err := s.db.FormRequest.Query().Where(formrequest.IDIn(ids...)).Order(formrequest.ByID()).All(ctx)
	if err != nil {
		return err
	}
	files, err := s.addFiles(ctx, d, upload.FieldFormRequestID, ids)
	for _, request := range stored {
		record := &requestRecord{
			CreatedAt: request.CreatedAt, Subject: request.Subject, FirstName: request.FirstName, LastName: request.LastName,
			Email: request.Email, Phone: request.Phone, Date: request.Date, Comment: request.Comment,
		}
		for _, file := range files {
			if *file.FormRequestID == request.ID {
				record.Files = append(record.Files, pathOf(file))
			}
		}
		d.FormRequests = append(d.FormRequests, record)
	}
	return err
}

func (s *Service) addFiles(ctx context.Context, d *dossier, owner string, ids []int) ([]*ent.Upload, error) {
	files, err := s.db.Upload.Query().Where(sql.FieldIn(owner, ids...)).Order(upload.ByID()).All(ctx)
	d.files = append(d.files, files...)
	return files, err
}
