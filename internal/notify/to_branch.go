package notify

import (
	"fmt"
	"strconv"

	"theke/domain/orders"
	"theke/ent"
	"theke/ent/ordermessage"
	"theke/internal/mail"
	"theke/internal/push"
	"theke/internal/sms"
)

const (
	ordersPath = "/backend#/orders"
	// maxBrief keeps an SMS to two parts, and a push message far below its limit.
	maxBrief = 160
)

// toBranch names the customer only in the mail: SMS and push messages show on locked screens.
func (n news) toBranch() letter {
	o := n.order
	title, urgent := n.branchWording()
	path := ordersPath + "/" + strconv.Itoa(o.ID)
	brief := joined(" ", urgent, summary(o))
	if n.event != nil {
		brief = urgent
	}

	facts := []mail.Row{{Label: "Bestellnummer", Value: o.UID}}
	facts = append(facts, fulfilmentRows(o)...)
	facts = append(facts,
		paymentRow(o),
		mail.Row{Label: "Name", Value: joined("\n", o.Customer.Name(), o.Customer.CompanyName)},
		mail.Row{Label: "Telefon", Value: o.Customer.Phone},
		mail.Row{Label: "E-Mail", Value: o.Customer.Email},
		mail.Row{Label: "Anmerkung", Value: o.Comment},
	)
	body := []mail.Block{mail.Callout(urgent), mail.Facts(facts...), mail.Button("Bestellung öffnen", n.url(path))}

	return letter{
		sms: joined(" ", title, "("+sms.Shorten(o.BranchSnapshot.Name, 30)+").", sms.Shorten(brief, maxBrief), n.url(path)),
		push: push.Notification{
			Title: title,
			Body:  fmt.Sprintf("%.*s\n%s", maxBrief, brief, o.BranchSnapshot.Name),
			Path:  path,
			Tag:   o.UID,
		},
		mail: mail.Message{
			ReplyTo: o.Customer.Email,
			Subject: fmt.Sprintf("%s (%s) – %s", title, o.UID, o.BranchSnapshot.Name),
			Title:   title,
			Body:    append(body, itemBlocks(o)...),
			Footer:  o.BranchSnapshot.Name,
		},
	}
}

// branchWording is the title, and the sentence that says what is wrong if anything is.
func (n news) branchWording() (title, urgent string) {
	order := nounFor(n.order) + " " + ticket(n.order)
	switch {
	case n.topic == ordermessage.TopicNewOrder:
		return "Neue " + order, ""
	case n.topic == ordermessage.TopicMissedOrder:
		return "Verpasst: " + order, "Seit " + shortTime(n.order, &n.order.CreatedAt) + " unbeantwortet."
	case n.event.Type == orders.EventAttentionNeeded:
		return "Bitte prüfen: " + order, n.event.Detail
	case n.event.Type == orders.EventOfferAnswer:
		return "Antwort auf das Angebot: " + order, n.event.Detail
	}
	return "Antwort auf den Terminvorschlag: " + order, n.event.Detail
}

// summary is an order at a glance, such as "Takeaway, 11.02. 20:00 Uhr, 23,40 €".
func summary(o *ent.Order) string {
	table := ""
	if o.TableIdentifier != nil {
		table = "Tisch " + *o.TableIdentifier
	}
	return joined(", ", o.Type.Label(), table, shortTime(o, o.Appointment), o.Pricing.TotalText(o.Currency))
}
