package privacy

import (
	"fmt"
	"strings"
	"time"

	"theke/domain/money"
	"theke/domain/orders"
	"theke/domain/pricing"
	"theke/ent"
	"theke/ent/payment"
	"theke/internal/notify"
)

type orderRecord struct {
	UID              string                `json:"uid"`
	CreatedAt        time.Time             `json:"createdAt"`
	Branch           string                `json:"branch"`
	Type             orders.Type           `json:"type"`
	State            orders.State          `json:"state"`
	Appointment      *time.Time            `json:"appointment,omitempty"`
	Table            *string               `json:"table,omitempty"`
	Customer         orders.Customer       `json:"customer"`
	Comment          string                `json:"comment,omitempty"`
	RejectionMessage *string               `json:"rejectionMessage,omitempty"`
	Donatee          *string               `json:"donatee,omitempty"`
	Items            []itemRecord          `json:"items"`
	Currency         string                `json:"currency"`
	Pricing          pricing.Totals        `json:"pricingInCents"`
	PaymentMethod    orders.PaymentMethod  `json:"paymentMethod"`
	Questionnaire    *orders.Questionnaire `json:"questionnaire,omitempty"`
	Timeline         []historyRecord       `json:"timeline"`
	Payments         []historyRecord       `json:"payments,omitempty"`
	Messages         []historyRecord       `json:"messages,omitempty"`
	Files            []string              `json:"files,omitempty"`
}

type itemRecord struct {
	Name    string       `json:"name"`
	Amount  string       `json:"amount"`
	Choices []string     `json:"choices,omitempty"`
	Gross   *money.Cents `json:"grossInCents,omitempty"`
}

// historyRecord is something that happened, in German.
type historyRecord struct {
	At     time.Time `json:"at"`
	What   string    `json:"what"`
	Detail string    `json:"detail,omitempty"`
}

var paymentKinds = map[payment.Kind]string{payment.KindCharge: "Zahlung", payment.KindRefund: "Erstattung"}

var paymentStates = map[payment.State]string{
	payment.StatePending:   "offen",
	payment.StateSucceeded: "erfolgt",
	payment.StateFailed:    "fehlgeschlagen",
	payment.StateUnclear:   "ungeklärt",
}

func newOrderRecord(o *ent.Order) *orderRecord {
	record := &orderRecord{
		UID: o.UID, CreatedAt: o.CreatedAt, Branch: o.BranchSnapshot.Name, Type: o.Type, State: o.State,
		Appointment: o.Appointment, Table: o.TableIdentifier, Customer: o.Customer, Comment: o.Comment,
		RejectionMessage: o.RejectionMessage, Donatee: o.DonateeName, Currency: o.Currency, Pricing: o.Pricing,
		PaymentMethod: o.PaymentMethod, Questionnaire: o.Questionnaire,
	}
	for _, item := range o.Edges.Items {
		line := itemRecord{Name: item.Name, Amount: item.Unit.Text(item.Amount), Gross: item.Gross}
		for _, choice := range item.Parts {
			if text := choice.Text(); text != "" {
				line.Choices = append(line.Choices, text)
			}
		}
		record.Items = append(record.Items, line)
	}
	return record
}

// addEvent skips an entry that would say nothing new.
func (r *orderRecord) addEvent(event *ent.OrderEvent) {
	entry := historyRecord{At: event.CreatedAt, What: event.State.Label(), Detail: event.Detail}
	if last := len(r.Timeline) - 1; last < 0 || entry.Detail != "" || r.Timeline[last].What != entry.What {
		r.Timeline = append(r.Timeline, entry)
	}
}

func (r *orderRecord) addPayment(p *ent.Payment) {
	what := fmt.Sprintf("%s von %s, %s", paymentKinds[p.Kind], p.Amount.Format(p.Currency), paymentStates[p.State])
	detail := strings.TrimSpace(p.ProviderID + "\n" + p.Reason)
	r.Payments = append(r.Payments, historyRecord{At: p.CreatedAt, What: what, Detail: detail})
}

func (r *orderRecord) addMessage(m *ent.OrderMessage) {
	r.Messages = append(r.Messages, historyRecord{At: *m.SentAt, What: notify.Describe(m)})
}

// Address words where the customer lives.
func (r *orderRecord) Address() string {
	c := r.Customer
	return address("", c.Street, orders.Entrance(c.Stairway, c.Floor, c.Door), c.ZipCode, c.City)
}

// DeliveryAddress is empty unless the order went somewhere else.
func (r *orderRecord) DeliveryAddress() string {
	c := r.Customer
	recipient := c.DeliveryCompanyName + "\n" + c.DeliveryFirstName + " " + c.DeliveryLastName
	entrance := orders.Entrance(c.DeliveryStairway, c.DeliveryFloor, c.DeliveryDoor)
	return address(recipient, c.DeliveryStreet, entrance, c.DeliveryZipCode, c.DeliveryCity)
}

func address(recipient, street, entrance, zipCode, city string) string {
	return strings.TrimSpace(recipient + "\n" + strings.TrimSpace(street+" "+entrance) + "\n" + zipCode + " " + city)
}

// Sums lists fee, coupon, tip, total and taxes as the person's mail did.
func (r *orderRecord) Sums() []pricing.Row {
	return r.Pricing.Rows(r.Type == orders.Delivery, r.Currency)
}

// Histories gives the page the three lists by their headings.
func (r *orderRecord) Histories() map[string][]historyRecord {
	return map[string][]historyRecord{"Nachrichten": r.Messages, "Verlauf": r.Timeline, "Zahlungen": r.Payments}
}
