package server_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
	"github.com/xuri/excelize/v2"

	"theke/domain/civil"
	"theke/domain/money"
	"theke/domain/orders"
	"theke/domain/viewer"
	. "theke/server/apitest"
)

// The clocks go ahead on 28 March 2027, and back on 31 October.
const statisticsMarch = "?from=2027-03-01&to=2027-03-31"

// statisticText is a statistic's total and the points that are not zero, as "3: a=1 b=2".
func statisticText(caller *Client, pathAndQuery string) string {
	statistic := caller.Get("/statistics/" + pathAndQuery).Data()
	words := []string{statistic.Get("total").Raw + ":"}
	for _, point := range statistic.Get("series.#(value!=0)#").Array() {
		words = append(words, fmt.Sprintf("%s=%s", point.Get("label"), point.Get("value").Raw))
	}
	return strings.Join(words, " ")
}

// statisticsTrade is a March whose figures the tests have worked out by hand.
type statisticsTrade struct {
	vienna, newYork *Branch
	dish            int
	rejected, open  gjson.Result
}

func newStatisticsTrade(t *testing.T, shop *Shop) statisticsTrade {
	t.Helper()
	shop.Admin.Post("/config", JSON{
		"businessName": "Größer & Söhne", "enablePluginDonations": true, "enablePluginOrderReviews": true,
		"enablePluginATMCard": true, "enableATMCard": true,
	}).Data()
	vienna := shop.Branch("mitte", JSON{
		"isATMCardEnabled": true, "isPreorderEnabled": true, "deliveryAreas": []JSON{{"area": "1070", "price": 2, "tax": 20}},
	})
	newYork := shop.Branch("ny", JSON{"timeZone": "America/New_York"})
	dish, beer := vienna.Product("Käsespätzle", 11), vienna.Product("=Bier", 4.8, JSON{"tax": 20})
	ham := vienna.Product("Schinken", 20.98, JSON{"tax": 4.9, "unit": "kilogram", "quantityStepSize": 0.1})
	bagel := newYork.Product("Bagel", 5.5)
	donatee := shop.Admin.Create("/donatees", JSON{"identifier": "tiere", "name": "Tierheim Süd"})

	place := func(at string, branch *Branch, draft JSON, actions ...string) gjson.Result {
		shop.SetTime(at)
		order := shop.Guest.Post("/orders", Merge(branch.Draft(), draft)).Data()
		for _, action := range actions {
			shop.Admin.Post(StaffPath(order)+"/status/"+action, nil).Data()
		}
		return order
	}
	items := func(lines ...JSON) JSON { return JSON{"items": lines} }
	done := []string{"confirm", "completed"}
	rate := func(order gjson.Result, overall, food int) {
		answers := JSON{"rating": overall, "foodRating": food, "serviceRating": 3, "processRating": 1}
		shop.Guest.Post(PublicPath(order)+"/questionnaire", answers).Data()
	}

	place("2027-02-28 23:59", vienna, items(Item(dish, 1)), done...)
	// Ordered on a Sunday in February for March: 22,00 at 10 % and 9,60 at 20 %.
	preorder := JSON{"appointmentDate": Instant("2027-03-01 00:30"), "donatee": donatee}
	rate(place("2027-02-28 18:10", vienna, Merge(items(Item(dish, 2), Item(beer, 2)), preorder), done...), 5, 5)
	// Just before and after the clock change: 10,49 at 4,9 %; 11,00 at 10 % and a fee of 2,00 at 20 %.
	rate(place("2027-03-28 01:59", vienna, Merge(items(Item(ham, 0.5)), JSON{"paymentMethod": "atm-card"}), done...), 2, 4)
	delivery := JSON{"isDelivery": true, "deliveryArea": "1070", "donatee": donatee}
	place("2027-03-28 03:00", vienna, Merge(items(Item(dish, 1)), delivery), done...)
	// 33,00 at 10 % and 24,00 at 20 %. Of 13,00 paid back, 3,00 had been paid in excess.
	refunded := place("2027-03-31 23:30", vienna, items(Item(dish, 3), Item(beer, 5)), done...)
	require.NoError(t, shop.App.DB.Write(shop.Unrestricted(), func(ctx context.Context) error {
		return shop.App.DB.Order.UpdateOneID(int(refunded.Get("id").Int())).SetPaymentMethod(orders.Stripe).
			SetPaidOnline(60_00).AddRefunded(money.Cents(13_00)).SetRefundedExcess(3_00).Exec(ctx)
	}))
	place("2027-04-01 00:00", vienna, items(Item(dish, 1)), done...)
	// It is 23:30 on 31 March in New York.
	place("2027-04-01 05:30", newYork, items(Item(bagel, 1)), done...)

	place("2027-03-15 12:10", vienna, Merge(items(Item(dish, 9)), JSON{"donatee": donatee}), "confirm", "cancel")
	return statisticsTrade{
		vienna: vienna, newYork: newYork, dish: dish,
		rejected: place("2027-03-15 12:20", vienna, items(Item(dish, 9)), "reject"),
		open:     place("2027-03-16 12:00", vienna, items(Item(dish, 1)), "confirm"),
	}
}

func TestStatisticsOfOrders(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		trade := newStatisticsTrade(t, shop)
		for kind, want := range map[string]string{
			"revenue":                   "107.59: 2027-03-01=31.6 2027-03-28=23.49 2027-03-31=52.5",
			"orders":                    "8: 2027-03-01=1 2027-03-15=2 2027-03-16=1 2027-03-28=2 2027-03-31=2",
			"canceled-orders":           "2: 2027-03-15=2",
			"average-order-value":       "21.52: 2027-03-01=31.6 2027-03-28=11.75 2027-03-31=26.25",
			"items":                     "15: 2027-03-01=4 2027-03-28=2 2027-03-31=9",
			"popular-items":             "15: =Bier=7 Käsespätzle=6 Bagel=1 Schinken=1",
			"revenue-by-order-type":     "107.59: Takeaway=94.59 Lieferung=13",
			"revenue-by-payment-method": "107.59: Barzahlung=50.1 Online (Stripe)=47 Bankomatkarte=10.49",
			"ratings":                   "3.5: Gesamt=3.5 Essen=4.5 Service=3 Bestellvorgang=1",
			"rating-stars":              "2: 5=1 2=1",
			"order-times": "8: Montag 12:00=2 Dienstag 12:00=1 Mittwoch 23:00=2 " +
				"Sonntag 01:00=1 Sonntag 03:00=1 Sonntag 18:00=1",
		} {
			assert.Equal(t, want, statisticText(shop.Admin, kind+statisticsMarch), kind)
			assert.Equal(t, "0:", statisticText(shop.Admin, kind+"?from=2026-01-01&to=2026-12-31"), kind)
		}
		assert.Len(t, shop.Admin.Get("/statistics/revenue"+statisticsMarch).Data().Get("series").Array(), 31)
		assert.Equal(t, "118.59: 2027-03-01=31.6 2027-03-22=23.49 2027-03-29=63.5",
			statisticText(shop.Admin, "revenue?from=2027-03-01&to=2027-04-01&interval=week"))
		assert.Equal(t, "129.59: 2027-02-15=11 2027-03-01=107.59 2027-04-01=11",
			statisticText(shop.Admin, "revenue?from=2027-02-15&to=2027-04-15&interval=month"))

		previous := shop.Admin.GraphQL(`{
			month: statistic(kind: REVENUE, from: "2027-03-01", to: "2027-03-31") { previous { from to total } }
			days: statistic(kind: REVENUE, from: "2027-04-01", to: "2027-04-04") { previous { from to total } }
		}`, nil).Data()
		assert.JSONEq(t, `{"from": "2027-02-01", "to": "2027-02-28", "total": "11"}`, previous.Get("month.previous").Raw)
		assert.JSONEq(t, `{"from": "2027-03-28", "to": "2027-03-31", "total": "75.99"}`, previous.Get("days.previous").Raw)

		checkSalesReport(t, shop)
		checkStatisticsFiles(t, shop)
		checkStatisticsAccess(t, shop, trade)

		// The figures follow an order that moves or is deleted, and outlast a product.
		shop.Admin.Put(StaffPath(trade.open), JSON{"appointment": Instant("2027-03-20 12:00")}).Data()
		shop.Admin.Post(StaffPath(trade.open)+"/status/completed", nil).Data()
		shop.Admin.Delete(StaffPath(trade.rejected)).Data()
		shop.Admin.Delete(fmt.Sprint("/products/", trade.dish)).Data()
		const middle = "?from=2027-03-10&to=2027-03-20"
		assert.Equal(t, "2: 2027-03-15=1 2027-03-20=1", statisticText(shop.Admin, "orders"+middle))
		assert.Equal(t, "11: 2027-03-20=11", statisticText(shop.Admin, "revenue"+middle))
		assert.Equal(t, "1: Käsespätzle=1", statisticText(shop.Admin, "popular-items"+middle))
	})
}

// The refund of 10,00 falls on the rates as 33 to 24: 5,79 (net 5,26) and 4,21 (net 3,51).
func checkSalesReport(t *testing.T, shop *Shop) {
	t.Helper()
	report := shop.Admin.Get("/sales-report" + statisticsMarch).Data()
	assert.JSONEq(t, `{
		"sales": {"gross": 117.59, "net": 104.67, "tax": 12.92},
		"refunds": {"gross": 10, "net": 8.77, "tax": 1.23},
		"revenue": {"gross": 107.59, "net": 95.9, "tax": 11.69}
	}`, report.Get("total").Raw)
	for path, want := range map[string]string{
		"byTaxRate.#.[taxRate,revenue.gross,revenue.net,revenue.tax]": `[[4.9,10.49,10,0.49],[10,65.71,59.74,5.97],[20,31.39,26.16,5.23]]`,
		"byPaymentMethod.#.[paymentMethod,sales.gross,refunds.gross]": `[["atm-card",10.49,0],["cash",50.1,0],["stripe",57,10]]`,
		"byBranch.#.[branchName,revenue.gross]":                       `[["Filiale mitte",102.09],["Filiale ny",5.5]]`,
		"rows.#.revenue.gross":                                        `[10.49,33,11.6,27.21,19.79,5.5]`,
		"donations.#.[name,orders,amount]":                            `[["Tierheim Süd",2,0.14]]`,
		"[completedOrders,openOrders,donationTotal]":                  `[5,1,0.14]`,
	} {
		assert.JSONEq(t, want, report.Get(path).Raw, path)
	}

	text := shop.Admin.Get("/sales-report/export" + statisticsMarch).PDF()[0].Text()
	assert.Contains(t, text, "Monatsbericht März 2027|Betrieb|Größer & Söhne|Filialen|Alle Filialen")
	assert.Contains(t, text, "20%|35,60|4,21|31,39|26,16|5,23|Summe|117,59|10,00|107,59|95,90|11,69")
	assert.Contains(t, shop.Admin.Get("/sales-report/export?from=2026-01-01&to=2026-01-05").PDF()[0].Text(), "Summe|0,00")

	book, err := excelize.OpenReader(strings.NewReader(shop.Admin.Get("/sales-report/export" + statisticsMarch + "&format=xlsx").Body))
	require.NoError(t, err)
	defer book.Close()
	rates, err := book.GetRows("Nach Steuersatz", excelize.Options{RawCellValue: true})
	require.NoError(t, err)
	assert.Equal(t, []string{"Summe", "117.59", "104.67", "12.92", "10", "8.77", "1.23", "107.59", "95.9", "11.69"}, rates[4])
	donations, err := book.GetRows("Spenden")
	require.NoError(t, err)
	assert.Equal(t, []string{"Tierheim Süd", "2", "0.14"}, donations[1])
}

func checkStatisticsFiles(t *testing.T, shop *Shop) {
	t.Helper()
	assert.Equal(t, "\ufeffProdukt;Verkauft\n'=Bier;7\nKäsespätzle;6\nBagel;1\nSchinken;1\n",
		shop.Admin.Get("/statistics/popular-items/export"+statisticsMarch).Body)
	daily := shop.Admin.Get("/statistics/export" + statisticsMarch)
	assert.Contains(t, daily.Body, "Datum;Umsatz;Bestellungen;Stornierungen;")
	assert.Contains(t, daily.Body, "\n28.03.2027;23,49;2;0;11,75;2;0;0;0;0;0;0\n")
	assert.Contains(t, daily.Header.Get("Content-Disposition"), "statistik_2027-03-01_2027-03-31.csv")
	shop.Admin.Get("/statistics/weather").Refused(404, "")
	shop.Admin.Get("/statistics/weather/export").Refused(404, "")
	shop.Admin.Get("/sales-report/export?format=doc").Refused(422, "format")
}

func checkStatisticsAccess(t *testing.T, shop *Shop, trade statisticsTrade) {
	t.Helper()
	manager, employee := shop.Staff(viewer.Manager, trade.newYork.ID), shop.Staff(viewer.Employee, trade.vienna.ID)
	assert.Equal(t, "5.5: 2027-03-31=5.5", statisticText(manager, "revenue"+statisticsMarch))
	assert.Equal(t, "1: Bagel=1", statisticText(shop.Admin, fmt.Sprint("popular-items", statisticsMarch, "&branch=", trade.newYork.ID)))
	assert.Equal(t, "0:", statisticText(shop.Staff(viewer.Manager), "revenue"+statisticsMarch))
	assert.NotRegexp(t, "mitte|Tierheim", manager.Get("/sales-report/export" + statisticsMarch).PDF()[0].Text())

	for _, path := range []string{"/statistics/revenue", "/statistics/export", "/sales-report", "/sales-report/export"} {
		shop.Guest.Get(path).Refused(401, "")
		employee.Get(path).Refused(403, "")
		manager.Get(fmt.Sprint(path, "?branch=", trade.vienna.ID)).Refused(403, "")
		shop.Admin.Get(path+"?branch=999").Refused(404, "")
		assert.Contains(t, shop.Admin.Get(path+"?from=2027-03-02&to=2027-03-01").Refused(422, "to"), "nicht vor seinem Beginn")
		assert.Contains(t, shop.Admin.Get(path+"?from=2000-01-01&to=2099-01-01").Refused(422, "to"), "höchstens 20 Jahre")
		shop.Admin.Get(path+"?from=0001-01-01").Refused(422, "from")
		shop.Admin.Get(path+"?to=9999-12-31").Refused(422, "to")
		shop.Admin.Get(path+"?from=2027-02-30").Refused(422, "from")
	}
}

func TestStatisticsOfVisitsAndWork(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch, other := shop.Branch("mitte"), shop.Branch("nord")
		visit := func(browser, branch, path string, actions ...string) {
			for _, action := range actions {
				event := JSON{"type": "event", "action": action, "data": JSON{"path": path, "branch": branch}}
				shop.Guest.With("User-Agent", browser).Post("/analytics-log", event).Data()
			}
		}
		shop.SetTime("2027-10-30 23:30")
		visit("a", "", "/", "pageview")
		visit("a", "mitte", "/store/mitte", "pageview", "addtocart", "addtocart", "initiatecheckout", "purchase")
		visit("b", "nord", "/store/nord", "pageview", "pageview", "addtocart")
		// The hour from 2 to 3 happens twice this night.
		shop.SetTime("2027-10-31 01:30")
		for _, browser := range []string{"a", "c"} {
			shop.Advance(time.Hour)
			visit(browser, "mitte", "/store/mitte", "pageview")
		}
		shop.SetTime("2027-11-01 00:00")
		visit("a", "mitte", "/store/mitte", "pageview")
		shop.SetTime("2027-11-02 12:00")
		shop.Restart()

		worker := shop.Staff(viewer.Manager, branch.ID)
		work := func(branch *Branch, from, to string, planned int) {
			start, end := Vienna(from), Vienna(to)
			day := civil.Date(from[:len("2027-10-30")])
			require.NoError(t, shop.App.DB.Write(shop.Unrestricted(), func(ctx context.Context) error {
				shop.App.DB.WorkingSchedule.Create().SetUserID(worker.UserID).SetBranchID(branch.ID).SetDay(day).
					SetStartsAt(start).SetEndsAt(start.Add(time.Duration(planned) * time.Minute)).SetPlannedSeconds(planned * 60).ExecX(ctx)
				return shop.App.DB.WorkingActivity.Create().SetUserID(worker.UserID).SetBranchID(branch.ID).SetDay(day).
					SetStartedAt(start).SetEndedAt(end).SetWorkedSeconds(int(end.Sub(start).Seconds())).Exec(ctx)
			}))
		}
		work(branch, "2027-10-30 22:00", "2027-10-31 06:00", 8*60)
		work(other, "2027-10-31 23:30", "2027-10-31 23:50", 30)

		const october = "?from=2027-10-01&to=2027-10-31"
		for kind, want := range map[string][2]string{
			"unique-visitors":    {"4: 2027-10-30=2 2027-10-31=2", "3: 2027-10-30=1 2027-10-31=2"},
			"page-views":         {"6: 2027-10-30=4 2027-10-31=2", "3: 2027-10-30=1 2027-10-31=2"},
			"pages":              {"6: /store/mitte=3 /store/nord=2 /=1", "3: /store/mitte=3"},
			"visitor-times":      {"4: Samstag 23:00=2 Sonntag 02:00=2", "3: Samstag 23:00=1 Sonntag 02:00=2"},
			"working-activities": {"9.33: 2027-10-30=9 2027-10-31=0.33", "9: 2027-10-30=9"},
			"working-schedules":  {"8.5: 2027-10-30=8 2027-10-31=0.5", "8: 2027-10-30=8"},
			"events": {
				"11: pageview=6 addtocart=3 initiatecheckout=1 purchase=1",
				"7: pageview=3 addtocart=2 initiatecheckout=1 purchase=1",
			},
			"funnel": {
				"4: pageview=4 addtocart=2 initiatecheckout=1 purchase=1",
				"3: pageview=3 addtocart=1 initiatecheckout=1 purchase=1",
			},
		} {
			assert.Equal(t, want[0], statisticText(shop.Admin, kind+october), kind)
			assert.Equal(t, want[1], statisticText(worker, kind+october), kind)
			assert.Equal(t, "0:", statisticText(shop.Admin, kind+"?from=2027-09-01&to=2027-09-30"), kind)
		}
		assert.Equal(t, `["2027-10-04","2027-11-02",5]`, shop.Admin.Get("/statistics/unique-visitors").Data().Get("[from,to,total]").Raw)

		// Only the last day's salt is left, so earlier hashes cannot be matched to an address.
		assert.Regexp(t, "^2027-11-01", shop.App.DB.Settings.Query().OnlyX(shop.Unrestricted()).VisitorSalt)
	})
}
