package ticket_test

import (
	"bytes"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/shopspring/decimal"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"theke/domain/civil"
	"theke/domain/domaintest"
	"theke/domain/goods"
	"theke/domain/money"
	"theke/domain/orders"
	"theke/domain/pricing"
	"theke/domain/ticket"
	"theke/domain/units"
)

var noon = time.Date(2027, 2, 10, 11, 0, 0, 0, time.UTC)

func delivery() ticket.Order {
	rate := []pricing.TaxWeight{{Rate: decimal.NewFromInt(10)}}
	dish, cheese := money.Cents(1900), money.Cents(219)
	return ticket.Order{
		UID: "K7M2P9QX", Number: 12, State: orders.Confirmed, Type: orders.Delivery,
		Branch:   orders.Branch{Name: "Theke Mitte", TimeZone: civil.DefaultZone},
		PlacedAt: noon, Appointment: new(noon.Add(32 * time.Hour)),
		Items: []ticket.Item{
			{
				Name: "Käsespätzle mit Röstzwiebeln", Amount: decimal.NewFromInt(2), Unit: units.Piece, Gross: &dish,
				Choices: []goods.Choice{{Name: "Größe", Answer: goods.Answer{Values: []string{"Groß"}}}, {Name: "Extras"}},
			},
			{Name: "Bergkäse", Amount: decimal.NewFromInt(575), Unit: units.Gram, Gross: &cheese, PriceModel: goods.Approximate},
		},
		Comment: "Bitte „läuten“ 🙂\nsonst 0664 1234567",
		Customer: orders.Customer{
			FirstName: "Anna", LastName: "Šimić", Phone: "+436641234567",
			Street: "Musterweg 1", Door: "4", ZipCode: "1070", City: "Wien",
		},
		Currency: "EUR", PaymentMethod: orders.Stripe, Paid: 2000, Due: 119,
		Totals: pricing.Bill{Lines: []pricing.Line{{Gross: &dish, Weights: rate}, {Gross: &cheese, Weights: rate}}}.Total(),
	}
}

func onNarrowPaper(slip ticket.Slip, o ticket.Order) string {
	slip.PrintedAt = noon
	return "\n" + string(ticket.Paper{Width: 32}.PlainText(slip.Of(o)))
}

func TestATicketOnNarrowPaper(t *testing.T) {
	require.Equal(t, `
          Theke Mitte
             Nr. 12
           Lieferung
         VORBESTELLUNG
      Do 11.02.2027 20:00
--------------------------------
2 × Käsespätzle mit      19,00 €
Röstzwiebeln
  Größe: Groß
575 g Bergkäse        ca. 2,19 €
--------------------------------
Anmerkung:
Bitte "läuten" ?
sonst 0664 1234567
--------------------------------
Zwischensumme            21,19 €
Liefergebühr           Kostenlos
Gesamt                   21,19 €
inkl. Mehrwertsteuer      1,93 €
(10%)
--------------------------------
Zahlungsart      Online (Stripe)
Bezahlt                  20,00 €
Zu kassieren              1,19 €
--------------------------------
Anna Simic
+436641234567
Musterweg 1
Tür 4
1070 Wien
--------------------------------
Bestellung              K7M2P9QX
Eingang         10.02.2027 12:00
Gedruckt        10.02.2027 12:00
        Kein Kassenbeleg
`, onNarrowPaper(ticket.Slip{}, delivery()))
}

func TestTheKitchenSeesNeitherPricesNorContacts(t *testing.T) {
	printed := onNarrowPaper(ticket.Slip{IsForKitchen: true}, delivery())
	require.Contains(t, printed, "575 g Bergkäse")
	for _, hidden := range []string{"€", "Anna", "1234567", "Musterweg"} {
		require.NotContains(t, printed, hidden)
	}
}

func TestWhatOutdatesATicket(t *testing.T) {
	for name, c := range map[string]struct {
		change           func(*ticket.Order)
		counter, kitchen bool
	}{
		"payment":        {change: func(o *ticket.Order) { o.Paid, o.State = 2119, orders.InDelivery }},
		"a promise":      {change: func(o *ticket.Order) { o.Appointment = new(noon.Add(time.Hour)) }},
		"a price":        {func(o *ticket.Order) { o.Totals.TotalGross++ }, true, false},
		"the address":    {func(o *ticket.Order) { o.Customer.Door = "5" }, true, false},
		"another day":    {func(o *ticket.Order) { o.Appointment = new(noon.AddDate(0, 0, 1)) }, true, true},
		"an amount":      {func(o *ticket.Order) { o.Items[0].Amount = decimal.NewFromInt(3) }, true, true},
		"the comment":    {func(o *ticket.Order) { o.Comment = "" }, true, true},
		"a removed item": {func(o *ticket.Order) { o.Items = o.Items[:1] }, true, true},
	} {
		o := delivery()
		o.Appointment = nil
		counter, kitchen := o.Digest(false), o.Digest(true)
		c.change(&o)
		require.Equal(t, c.counter, o.Outdates(counter, false), name)
		require.Equal(t, c.kitchen, o.Outdates(kitchen, true), name)
	}
}

func TestNoTextCommandsAPrinterOrOverrunsThePaper(t *testing.T) {
	anything := rapid.OneOf(rapid.String(), rapid.StringOf(rapid.RuneFrom([]rune("\x00\x10\x1b\x1d\x7f\u009b\r\n VB@ä…"))))
	controls := func(printed []byte) int {
		return len(bytes.Map(func(r rune) rune {
			if r == '\n' || (r >= ' ' && r != 0x7f) {
				return -1
			}
			return r
		}, printed))
	}
	domaintest.Property(t, func(t *rapid.T) {
		paper := ticket.Paper{
			Width:    rapid.IntRange(24, 64).Draw(t, "width"),
			CodePage: rapid.SampledFrom([]ticket.CodePage{ticket.CP858, ticket.Windows1252}).Draw(t, "code page"),
		}
		o := delivery()
		o.Comment += anything.Draw(t, "comment")
		o.Items[0].Name += anything.Draw(t, "name")
		o.Customer.Street += anything.Draw(t, "street")
		o.Currency += anything.Draw(t, "currency")
		harmless, typed := ticket.Slip{}.Of(delivery()), ticket.Slip{}.Of(o)

		require.Equal(t, controls(paper.ESCPOS(harmless)), controls(paper.ESCPOS(typed)))
		require.Equal(t, controls(paper.StarPRNT(harmless)), controls(paper.StarPRNT(typed)))
		for row := range strings.SplitSeq(string(paper.PlainText(typed)), "\n") {
			require.LessOrEqual(t, utf8.RuneCountInString(row), paper.Width)
		}
	})
}
