package notify

import (
	"cmp"
	"fmt"
	"strings"

	"theke/domain/civil"
	"theke/domain/hours"
	"theke/domain/orders"
	"theke/ent"
	"theke/ent/ordermessage"
	"theke/internal/mail"
	"theke/internal/sms"
)

// wording is what differs between the messages to a customer.
type wording struct {
	// headline has a place for what the order is called, such as "Bestellung K7M2X9QD".
	headline string
	intro    string
	// callout stands out in the mail, and brief follows the headline in the SMS.
	callout string
	brief   string
	action  string
}

func (n news) toCustomer() letter {
	o, w := n.order, n.wording()
	link := n.url(o.StatusPath())
	headline := func(number string) string { return fmt.Sprintf(w.headline, joined(" ", nounFor(o), number)) }
	number := ticket(o)
	if n.shop.DisableTickets {
		number = ""
	}

	body := []mail.Block{
		mail.Paragraph(joined(" ", "Guten Tag", o.Customer.Name()) + ","),
		mail.Paragraph(w.intro),
		mail.Callout(w.callout),
		mail.Button(cmp.Or(w.action, "Bestellstatus ansehen"), link),
		n.customerFacts(number),
	}
	body = append(body, itemBlocks(o)...)
	if !isCalledOff(o) {
		body = append(body, customerNotes(o)...)
	}
	branch := o.Edges.Branch
	return letter{
		sms: joined(" ", headline(number)+".", w.brief, link),
		mail: mail.Message{
			ReplyTo: branch.Email,
			Subject: headline(o.UID),
			Title:   headline(""),
			Body:    body,
			Footer:  joined("\n", branch.Name, branchAddress(o), joined(" · ", branch.Phone, branch.Email)),
		},
	}
}

func (n news) wording() wording {
	o := n.order
	switch n.topic {
	case ordermessage.TopicConfirmed:
		return withAppointment(o, wording{
			headline: "Ihre %s ist bestätigt",
			intro:    "wir haben Ihre Bestellung angenommen und kümmern uns darum.",
		})
	case ordermessage.TopicRescheduled:
		return withAppointment(o, wording{
			headline: "Ihre %s hat einen neuen Termin",
			intro:    "der Termin Ihrer Bestellung hat sich geändert. Passt er Ihnen nicht, melden Sie sich bitte bei uns.",
		})
	case ordermessage.TopicTimeProposed:
		return wording{
			headline: "Terminvorschlag für Ihre %s",
			intro: "zur gewünschten Zeit schaffen wir es leider nicht. Bitte sagen Sie uns, ob Ihnen dieser Termin passt. " +
				"Lehnen Sie ihn ab, wird die Bestellung storniert.",
			callout: "Unser Vorschlag:\n" + longTime(o, o.CounterAppointment),
			brief:   "Passt " + shortTime(o, o.CounterAppointment) + "? Bitte antworten Sie hier:",
			action:  "Vorschlag beantworten",
		}
	case ordermessage.TopicOffer:
		return offerWording(o, n.offerMessage)
	case ordermessage.TopicReady:
		return readyWording(o)
	case ordermessage.TopicCalledOff:
		return calledOffWording(o)
	default:
		return receivedWording(o)
	}
}

func receivedWording(o *ent.Order) wording {
	w := wording{headline: "Ihre %s ist eingegangen", intro: "vielen Dank für Ihre " + nounFor(o) + "."}
	switch {
	case o.State != orders.AwaitingConfirmation || o.OfferSentAt != nil:
		// It has been answered since, so there is nothing left to announce.
	case o.IsQuotation:
		w.intro += " Sie ist unverbindlich. Wir prüfen sie und schicken Ihnen ein Angebot."
	default:
		w.intro += " Wir melden uns, sobald wir sie bestätigt haben."
	}
	return w
}

func withAppointment(o *ent.Order, w wording) wording {
	if o.Appointment != nil {
		label := map[orders.Type]string{orders.Takeaway: "Abholung", orders.Delivery: "Lieferung", orders.DineIn: "Termin"}
		w.callout = label[o.Type] + ":\n" + longTime(o, o.Appointment)
		w.brief = label[o.Type] + ": " + shortTime(o, o.Appointment) + "."
	}
	return w
}

func offerWording(o *ent.Order, fromStaff *string) wording {
	total := o.Pricing.TotalText(o.Currency)
	w := wording{
		headline: "Unser Angebot für Ihre %s",
		intro:    "vielen Dank für Ihr Interesse. Bestellt ist erst, wenn Sie das Angebot annehmen.",
		callout:  "Angebotssumme: " + total,
		brief:    "Summe: " + total + ". Bitte antworten Sie hier:",
		action:   "Angebot beantworten",
	}
	if fromStaff != nil {
		w.intro += "\n\n" + *fromStaff
	}
	return w
}

func readyWording(o *ent.Order) wording {
	if o.IsDelivery() {
		return wording{
			headline: "Ihre %s ist unterwegs",
			intro:    "Ihre Bestellung hat unser Haus verlassen und ist bald bei Ihnen.",
		}
	}
	return wording{
		headline: "Ihre %s ist abholbereit",
		intro:    "alles ist fertig. Wir freuen uns auf Sie.",
		callout:  joined("\n", o.BranchSnapshot.Name, branchAddress(o)),
	}
}

func calledOffWording(o *ent.Order) wording {
	w := wording{headline: "Ihre %s wurde storniert", intro: "Ihre " + nounFor(o) + " wird nicht ausgeführt."}
	if o.IsRejected() {
		w.headline = "Ihre %s wurde abgelehnt"
		w.intro = "leider können wir Ihre " + nounFor(o) + " nicht annehmen. Das tut uns leid."
	}
	if reason := o.RejectionMessage; reason != nil {
		w.callout = "Grund: " + *reason
		w.brief = "Grund: " + sms.Shorten(*reason, 80)
	}
	// The whole payment is named, since the refund may or may not have gone through by now.
	if o.PaidOnline > 0 {
		paid := o.PaidOnline.Format(o.Currency)
		w.intro += "\n\nIhre Online-Zahlung von " + paid + " erhalten Sie auf demselben Weg zurück. " +
			"Bis zur Gutschrift können einige Tage vergehen."
		w.brief = joined(" ", "Sie erhalten "+paid+" zurück.", w.brief)
	}
	return w
}

// nounFor is what the customer calls the order. Once confirmed, each is simply an order.
func nounFor(o *ent.Order) string {
	switch {
	case o.IsConfirmed():
		return "Bestellung"
	case o.IsQuotation:
		return "Anfrage"
	case isPreorder(o):
		return "Vorbestellung"
	}
	return "Bestellung"
}

// isPreorder reports an order for a later day, or one placed while the branch was closed.
func isPreorder(o *ent.Order) bool {
	if o.RequestedAppointment == nil {
		return false
	}
	wasOpen := hours.Weekly(o.Edges.Branch.HoursFor(o.Type)).IsOpen(o.CreatedAt, o.Zone())
	return !wasOpen || civil.DaysBetween(o.CreatedAt, *o.RequestedAppointment, o.Zone()) > 0
}

func (n news) customerFacts(ticketNumber string) mail.Block {
	o := n.order
	rows := []mail.Row{{Label: "Bestellnummer", Value: o.UID}}
	if isCalledOff(o) {
		return mail.Facts(rows...)
	}
	rows = append(rows, mail.Row{Label: "Ticket", Value: ticketNumber})
	rows = append(rows, fulfilmentRows(o)...)
	if !o.IsDelivery() {
		rows = append(rows, mail.Row{Label: "Filiale", Value: joined("\n", o.BranchSnapshot.Name, branchAddress(o))})
	}
	return mail.Facts(append(rows, paymentRow(o), mail.Row{Label: "Anmerkung", Value: o.Comment})...)
}

func customerNotes(o *ent.Order) []mail.Block {
	var notes []string
	if o.Pricing.IsApproximate {
		notes = append(notes, "Preise mit „ca.“ oder „ab“ sind Grundpreise. "+
			"Der Endpreis richtet sich nach der tatsächlichen Menge und Ausführung.")
	}
	if o.Pricing.IsProvisional {
		notes = append(notes, "Produkte mit Preis auf Anfrage fehlen noch in der Summe.")
	}
	if o.DonateeName != nil && o.Donation > 0 {
		notes = append(notes, "Für Ihre Bestellung spenden wir "+o.Donation.Format(o.Currency)+" an "+*o.DonateeName+".")
	}
	notes = append(notes, "Diese E-Mail ist keine Rechnung.")
	return []mail.Block{mail.Note(strings.Join(notes, " "))}
}
