package ticket

import (
	"fmt"
	"strings"
	"time"

	"theke/domain/civil"
	"theke/domain/orders"
	"theke/domain/text"
)

// A slip carries no signature of a cash register, and must say so.
const notAReceipt = "Kein Kassenbeleg"

// Purpose is why a slip is printed.
type Purpose int

// The purposes.
const (
	First Purpose = iota
	Copy
	// Change replaces an earlier ticket.
	Change
	// Cancellation withdraws an earlier ticket.
	Cancellation
)

// Slip says how an order is to be printed.
type Slip struct {
	Purpose Purpose
	// EarlierNumber is the number on the ticket that a change or cancellation refers to.
	EarlierNumber int
	// IsRepeat warns that this very slip may already have been printed.
	IsRepeat bool
	// IsForKitchen leaves out prices and contact data.
	IsForKitchen bool
	PrintedAt    time.Time
}

// slipWriter words one slip, a section at a time.
type slipWriter struct {
	Ticket
	Slip

	order Order
}

// Of words the slip for an order.
func (s Slip) Of(o Order) Ticket {
	w := &slipWriter{Slip: s, order: o}
	sections := []func(){w.banner, w.heading, w.items, w.comment, w.sums, w.payment, w.customer}
	switch {
	case s.Purpose == Cancellation:
		sections = sections[:3]
	case s.IsForKitchen:
		sections = sections[:4]
	}
	for _, section := range sections {
		section()
		w.rule()
	}
	w.add(Line{Style: Normal, Text: "Bestellung", Value: o.UID})
	w.add(Line{Style: Normal, Text: "Eingang", Value: civil.German(o.PlacedAt, o.zone())})
	w.add(Line{Style: Normal, Text: "Gedruckt", Value: civil.German(s.PrintedAt, o.zone())})
	w.center(Bold, notAReceipt)
	return w.Ticket
}

func (w *slipWriter) banner() {
	if w.IsRepeat {
		w.center(Tall, "WIEDERHOLUNG")
		w.center(Normal, "Vielleicht schon gedruckt")
	}
	switch state := w.order.State; {
	case w.Purpose == Cancellation:
		w.center(Large, "STORNO")
		w.center(Bold, fmt.Sprintf("Bon Nr. %d gilt nicht mehr", w.EarlierNumber))
	case state.IsAborted():
		w.center(Tall, strings.ToUpper(state.Label()))
	case w.Purpose == Change:
		w.center(Large, "ÄNDERUNG")
		w.center(Bold, fmt.Sprintf("Ersetzt den Bon Nr. %d", w.EarlierNumber))
	case w.Purpose == Copy:
		w.center(Tall, "KOPIE")
	}
}

func (w *slipWriter) heading() {
	o := w.order
	w.center(Bold, o.Branch.Name)
	w.center(Normal, strings.Join(o.Departments, ", "))
	w.center(Large, fmt.Sprintf("Nr. %d", o.Number))
	w.center(Large, o.Type.Label())
	if o.Table != "" {
		w.center(Large, "Tisch "+o.Table)
	}
	w.time()
	switch {
	case o.State != orders.AwaitingConfirmation:
	case o.IsQuotation:
		w.center(Bold, "Angebotsanfrage")
	default:
		w.center(Normal, "Noch nicht bestätigt")
	}
}

// time always gives the date, because a slip may hang on the wall for days.
func (w *slipWriter) time() {
	o := w.order
	if o.Appointment == nil {
		w.center(Tall, "So bald wie möglich")
		return
	}
	if civil.DaysBetween(w.PrintedAt, *o.Appointment, o.zone()) > 0 {
		w.center(Tall, "VORBESTELLUNG")
	}
	weekday := civil.WeekdayName(o.Appointment.In(o.zone()).Weekday())[:2]
	w.center(Tall, weekday+" "+civil.German(*o.Appointment, o.zone()))
}

func (w *slipWriter) items() {
	for _, item := range w.order.Items {
		line := Line{Style: Bold, Text: item.title()}
		switch {
		case w.IsForKitchen || w.Purpose == Cancellation:
			line.Style = Tall
		case item.Gross == nil:
			line.Value = "auf Anfrage"
		default:
			line.Value = item.PriceModel.Prefix() + item.Gross.Format(w.order.Currency)
		}
		w.add(line)
		for _, detail := range item.details() {
			w.add(Line{Style: Normal, Text: w.written(detail), IsIndented: true})
		}
	}
	switch others := w.order.OtherItems; {
	case others == 1:
		w.text(Normal, "+ 1 Position anderer Abteilungen")
	case others > 1:
		w.text(Normal, fmt.Sprintf("+ %d Positionen anderer Abteilungen", others))
	}
}

func (w *slipWriter) comment() {
	if strings.TrimSpace(w.order.Comment) != "" {
		w.text(Normal, "Anmerkung:")
		w.text(Bold, w.written(w.order.Comment))
	}
}

// written passes on what a customer typed, which may hold a phone number.
func (w *slipWriter) written(typed string) string {
	if w.IsForKitchen {
		return text.WithoutContacts(typed)
	}
	return typed
}

func (w *slipWriter) sums() {
	o := w.order
	for _, row := range o.Totals.Rows(o.Type == orders.Delivery, o.Currency) {
		line := Line{Style: Normal, Text: row.Label, Value: row.Value}
		if row.IsTotal {
			line.Style = Bold
		}
		w.add(line)
	}
}

func (w *slipWriter) payment() {
	o := w.order
	w.add(Line{Style: Normal, Text: "Zahlungsart", Value: o.PaymentMethod.Label()})

	isSettled := o.Due == 0 && !o.Totals.IsProvisional
	if o.Paid > 0 {
		style := Normal
		if isSettled {
			style = Tall
		}
		w.add(Line{Style: style, Text: "Bezahlt", Value: o.Paid.Format(o.Currency)})
	}
	switch {
	case o.State == orders.AwaitingPayment:
		w.text(Tall, "Online-Zahlung offen")
	case !isSettled && !o.State.IsFinal():
		w.add(Line{Style: Tall, Text: "Zu kassieren", Value: o.Totals.SumText(o.Due, o.Currency)})
	case o.Totals.IsCoveredByCoupon():
		w.text(Tall, "Nichts zu kassieren")
	}
}

func (w *slipWriter) customer() {
	style := Normal
	if w.order.Type == orders.Delivery {
		style = Bold
	}
	for _, line := range w.order.recipient() {
		w.text(style, line)
	}
}

// Trial is a test slip. It shows whether a printer's width and code page are set right.
func Trial(printer string, width int, now time.Time, zone *time.Location) Ticket {
	var t Ticket
	t.center(Large, "Testdruck")
	t.center(Bold, printer)
	t.center(Normal, civil.German(now, zone))
	t.rule()
	t.text(Normal, "Umlaute und Eurozeichen:")
	t.text(Bold, "ä ö ü Ä Ö Ü ß €")
	t.text(Normal, fmt.Sprintf("Diese %d Ziffern sollen genau eine Zeile füllen:", width))
	t.text(Normal, strings.Repeat("1234567890", width/10+1)[:width])
	t.rule()
	t.center(Bold, notAReceipt)
	return t
}
