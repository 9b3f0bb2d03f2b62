package history

import (
	"context"
	"io"
	"strconv"
	"strings"
	"time"

	"theke/domain/civil"
	"theke/domain/exact"
	"theke/ent"
	"theke/ent/order"
	"theke/internal/ordering"
	"theke/internal/sheet"
)

// exportBatch is how many orders an export holds in memory at a time.
const exportBatch = 500

var exportColumns = []struct {
	heading string
	cell    func(*ent.Order) string
}{
	{"Bestellnummer", func(o *ent.Order) string { return o.UID }},
	{"Tag", func(o *ent.Order) string { return o.FulfilmentDay.German() }},
	{"Ticket", func(o *ent.Order) string { return strconv.Itoa(o.TicketNumber) }},
	{"Bestellt", func(o *ent.Order) string { return timeCell(o, &o.CreatedAt) }},
	{"Termin", func(o *ent.Order) string { return timeCell(o, o.Appointment) }},
	{"Filiale", func(o *ent.Order) string { return o.BranchSnapshot.Name }},
	{"Status", func(o *ent.Order) string { return o.State.Label() }},
	{"Art", func(o *ent.Order) string { return o.Type.Label() }},
	{"Tisch", func(o *ent.Order) string { return orEmpty(o.TableIdentifier) }},
	{"Liefergebiet", func(o *ent.Order) string { return orEmpty(o.DeliveryAreaName()) }},
	{"Name", func(o *ent.Order) string { return o.Customer.Name() }},
	{"Firma", func(o *ent.Order) string { return o.Customer.CompanyName }},
	{"UID-Nummer", func(o *ent.Order) string { return o.Customer.VatNo }},
	{"E-Mail", func(o *ent.Order) string { return o.Customer.Email }},
	{"Telefon", func(o *ent.Order) string { return o.Customer.Phone }},
	{"Straße", func(o *ent.Order) string { return o.Customer.Street }},
	{"PLZ", func(o *ent.Order) string { return o.Customer.ZipCode }},
	{"Ort", func(o *ent.Order) string { return o.Customer.City }},
	{"Produkte", itemsCell},
	{"Kommentar", func(o *ent.Order) string { return o.Comment }},
	{"Waren", func(o *ent.Order) string { return o.Pricing.Gross.Cell() }},
	{"Liefergebühr", func(o *ent.Order) string { return o.Pricing.DeliveryGross.Cell() }},
	{"Gutschein", func(o *ent.Order) string { return orEmpty(o.Pricing.CouponCode) }},
	{"Rabatt", func(o *ent.Order) string { return o.Pricing.DiscountGross.Cell() }},
	{"Netto", func(o *ent.Order) string { return o.Pricing.TotalNet.Cell() }},
	{"Steuer", func(o *ent.Order) string { return o.Pricing.TotalTax.Cell() }},
	{"Steuer je Satz", taxesCell},
	{"Gesamt", func(o *ent.Order) string { return o.TotalGross.Cell() }},
	{"Trinkgeld", func(o *ent.Order) string { return o.Pricing.Tip.Cell() }},
	{"Erstattet", func(o *ent.Order) string { return o.Refunded.Cell() }},
	{"Währung", func(o *ent.Order) string { return o.Currency }},
	{"Zahlungsart", func(o *ent.Order) string { return o.PaymentMethod.Label() }},
	{"Bezahlt", func(o *ent.Order) string { return timeCell(o, o.PaidAt) }},
}

// Export writes the viewer's orders that match a filter as CSV, newest first.
func (s *Service) Export(ctx context.Context, w io.Writer, filter *ent.OrderFilter) error {
	matches, err := s.search(ctx, filter)
	if err != nil {
		return err
	}
	headings := make([]string, len(exportColumns))
	for i, column := range exportColumns {
		headings[i] = column.heading
	}
	if err := sheet.WriteExcelCSV(w, [][]string{headings}); err != nil {
		return err
	}

	matching := func() *ent.OrderQuery {
		return ordering.WithItems(s.query(filter, matches)).Order(ent.Desc(order.FieldID)).Limit(exportBatch)
	}
	for next := matching(); ; {
		batch, err := next.All(ctx)
		if err != nil {
			return err
		}
		if err := sheet.WriteCSV(w, exportRows(batch)); err != nil || len(batch) < exportBatch {
			return err
		}
		next = matching().Where(order.IDLT(batch[len(batch)-1].ID))
	}
}

func exportRows(batch []*ent.Order) [][]string {
	rows := make([][]string, len(batch))
	for i, o := range batch {
		for _, column := range exportColumns {
			rows[i] = append(rows[i], column.cell(o))
		}
	}
	return rows
}

func orEmpty(value *string) string {
	if value == nil {
		return ""
	}
	return *value
}

func timeCell(o *ent.Order, instant *time.Time) string {
	if instant == nil {
		return ""
	}
	return civil.DateOf(*instant, o.Zone()).German() + instant.In(o.Zone()).Format(" 15:04")
}

func itemsCell(o *ent.Order) string {
	lines := make([]string, len(o.Edges.Items))
	for i, item := range o.Edges.Items {
		lines[i] = item.Unit.Text(item.Amount) + " " + item.Name
	}
	return strings.Join(lines, " | ")
}

func taxesCell(o *ent.Order) string {
	shares := make([]string, len(o.Pricing.Taxes))
	for i, share := range o.Pricing.Taxes {
		shares[i] = exact.German(share.Rate) + " %: " + share.Tax.Cell()
	}
	return strings.Join(shares, " | ")
}
