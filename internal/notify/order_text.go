package notify

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"theke/domain/civil"
	"theke/domain/enum"
	"theke/domain/goods"
	"theke/domain/orders"
	"theke/ent"
	"theke/internal/mail"
)

// The parts of an order that messages to customers and to branches have in common.

const soonest = "so bald wie möglich"

// Times always carry their date, because "heute" may be read tomorrow.

func longTime(o *ent.Order, instant *time.Time) string {
	if instant == nil {
		return soonest
	}
	return civil.WeekdayName(instant.In(o.Zone()).Weekday()) + ", " + civil.German(*instant, o.Zone()) + " Uhr"
}

func shortTime(o *ent.Order, instant *time.Time) string {
	if instant == nil {
		return soonest
	}
	return instant.In(o.Zone()).Format("02.01. 15:04") + " Uhr"
}

func ticket(o *ent.Order) string { return "Nr. " + strconv.Itoa(o.TicketNumber) }

// fulfilmentRows say how, when and where the order is handed over.
func fulfilmentRows(o *ent.Order) []mail.Row {
	when := mail.Row{Label: "Wunschtermin", Value: longTime(o, o.Appointment)}
	if o.IsConfirmed() {
		when.Label = "Termin"
	}
	rows := []mail.Row{{Label: "Bestellart", Value: o.Type.Label()}, when}
	if o.TableIdentifier != nil {
		rows = append(rows, mail.Row{Label: "Tisch", Value: *o.TableIdentifier})
	}
	if o.IsDelivery() {
		rows = append(rows, mail.Row{Label: "Lieferadresse", Value: deliveryAddress(o.Customer)})
	}
	return rows
}

func paymentRow(o *ent.Order) mail.Row {
	if o.Pricing.IsCoveredByCoupon() {
		return mail.Row{Label: "Zahlung", Value: "Nichts zu bezahlen"}
	}
	status := ""
	switch open := o.DueOnHandover(); {
	case o.PaidOnline > 0 && open > 0:
		status = ", " + open.Format(o.Currency) + " sind bei der Übergabe offen"
	case o.IsPaid():
		status = ", bezahlt"
	case !o.PaymentMethod.IsOnline():
		status = " bei der Übergabe"
	}
	return mail.Row{Label: "Zahlung", Value: o.PaymentMethod.Label() + status}
}

func itemBlocks(o *ent.Order) []mail.Block {
	var rows []mail.Row
	for _, item := range o.Edges.Items {
		rows = append(rows, itemRow(item, o.Currency))
	}
	for i, sum := range o.Pricing.Rows(o.IsDelivery(), o.Currency) {
		rows = append(rows, mail.Row{
			Label: sum.Label, Value: sum.Value,
			HasRule: i == 0, IsTotal: sum.IsTotal, IsNote: sum.IsTax,
		})
	}
	return []mail.Block{mail.Heading("Produkte"), mail.Table(rows...)}
}

func itemRow(item *ent.OrderItem, currency string) mail.Row {
	var details []string
	for _, choice := range item.Parts {
		details = append(details, choice.Text()+allergensNote(choice.Allergens))
	}
	for _, component := range item.Components {
		details = append(details, component.Text())
	}
	price := "Preis auf Anfrage"
	if item.Gross != nil {
		price = item.CalculationModel.Prefix() + item.Gross.Format(currency)
	}
	return mail.Row{Label: item.Unit.Text(item.Amount) + " " + item.Name, Value: price, Detail: joined("\n", details...)}
}

// allergensNote follows the chosen options, as on the status page.
func allergensNote(allergens []goods.Allergen) string {
	if len(allergens) == 0 {
		return ""
	}
	return " (Allergene: " + strings.Join(enum.Strings(allergens...), ", ") + ")"
}

func branchAddress(o *ent.Order) string {
	b := o.BranchSnapshot
	return joined(", ", b.Street, joined(" ", b.ZipCode, b.City))
}

func deliveryAddress(c orders.Customer) string {
	if c.IsDeliveryAddressDifferent {
		return joined("\n",
			c.DeliveryCompanyName,
			joined(" ", c.DeliveryFirstName, c.DeliveryLastName),
			streetLine(c.DeliveryStreet, c.DeliveryStairway, c.DeliveryFloor, c.DeliveryDoor),
			joined(" ", c.DeliveryZipCode, c.DeliveryCity),
		)
	}
	return joined("\n", c.CompanyName, streetLine(c.Street, c.Stairway, c.Floor, c.Door), joined(" ", c.ZipCode, c.City))
}

func streetLine(street, stairway, floor, door string) string {
	return joined(", ", street, orders.Entrance(stairway, floor, door))
}

// joined leaves out the empty parts.
func joined(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}
