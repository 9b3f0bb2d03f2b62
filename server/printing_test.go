package server_test

import (
	"bytes"
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"theke/domain/viewer"
	"theke/internal/printing/printertest"
	. "theke/server/apitest"
)

const printerTroubles = `subscription { troubles: printerTroublesChanged { name reason waiting } }`

func moveOrder(shop *Shop, order gjson.Result, action string) {
	shop.Admin.Post(StaffPath(order)+"/status/"+action, JSON{}).Data()
}

// leaveJobsRunning makes the waiting jobs look as if a server had been killed over them a while ago.
func leaveJobsRunning(t *testing.T, shop *Shop) {
	past := "datetime('now', '-1 minute')"
	if shop.App.DB.IsPostgres() {
		past = "now() - interval '1 minute'"
	}
	_, err := shop.App.DB.Writer().ExecContext(t.Context(),
		"UPDATE river_job SET state = 'running', scheduled_at = "+past+", attempted_at = "+past+" WHERE state = 'retryable'")
	require.NoError(t, err)
}

func TestTheBytesAtAnESCPOSPrinter(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte", JSON{"isPreorderEnabled": true})
		dish := branch.Product("Käsespätzle groß", 9.5)
		cheese := branch.Product("Bergkäse", 3.8, JSON{"unit": "kilogram", "quantityStepSize": 0.005})
		printer := branch.Printer()
		place := func(fields JSON) gjson.Result {
			return shop.Guest.Post("/orders", Merge(branch.Draft(Item(dish, 1)), fields)).Data()
		}

		t.Log("CP858 is selected first, and a comment cannot cut the paper")
		order := place(JSON{"comment": "vor \x1d\x56\x00 nach \x1b@"})
		printed := printer.One()
		require.True(t, bytes.HasPrefix(printed, []byte("\x1b@\x1bt\x13")), "%q", printed)
		require.Regexp(t, `1 × Käsespätzle groß +9,50 €\n`, printed.Text())
		require.Contains(t, string(printed), "K\x84sesp\x84tzle gro\xe1")
		require.Contains(t, string(printed), "9,50 \xd5")
		require.Contains(t, string(printed), "vor V nach @\n")
		require.Equal(t, 1, bytes.Count(printed, []byte("\x1dV")))
		require.Regexp(t, `(?s)Zu kassieren +9,50 €.*Anna Muster.*Kein Kassenbeleg\n$`, printed.Text())
		require.Contains(t, printed.Text(), "\n------------------------------------------\n")
		require.NotEmpty(t, printer.Record().Get("lastSeenAt").String())

		t.Log("a reprint is marked as a copy, and both stand on the timeline")
		shop.Admin.Post(StaffPath(order)+"/print", nil).Data()
		require.Contains(t, printer.One().Text(), "KOPIE")
		timeline := shop.Admin.GraphQL(`query($id: ID!) { order(id: $id) { events { detail } } }`, JSON{"id": order.Get("id").String()})
		require.Contains(t, timeline.Data().Raw, "Bon Nr. 1 auf „Bondrucker“")
		require.Contains(t, timeline.Data().Raw, "Kopie Nr. 1 auf „Bondrucker“")

		t.Log("575 g at 3,80 a kilo, and appointments in the branch's zone")
		place(JSON{"items": []JSON{Item(cheese, 0.575)}})
		require.Regexp(t, `0,575 kg Bergkäse +2,19 €`, printer.One().Text())
		shop.SetTime("2027-02-10 12:00")
		place(JSON{"appointmentDate": Instant("2027-02-11 20:00")})
		require.Regexp(t, `VORBESTELLUNG\s+Do 11\.02\.2027 20:00`, printer.One().Text())
		shop.SetTime("2027-06-30 12:00")
		place(JSON{"appointmentDate": "2027-07-01T06:00:00-04:00"})
		require.Contains(t, printer.One().Text(), "01.07.2027 12:00")

		t.Log("one checkout sent twice at once prints once")
		customer := shop.Guest.With("Idempotency-Key", "einmal")
		atOnce(2, func(int) *Response { return customer.Post("/orders", branch.Draft(Item(dish, 1))) })
		printer.One()

		t.Log("another code page and width")
		shop.Admin.Put(printer.Path, JSON{"codePage": "windows1252", "lineWidth": 32}).Data()
		require.Equal(t, "delivered", shop.Admin.Post(printer.Path+"/test/print", nil).Data().Get("state").String())
		printed = printer.One()
		require.True(t, bytes.HasPrefix(printed, []byte("\x1b@\x1bt\x10")), "%q", printed)
		require.Contains(t, string(printed), "\xe4 \xf6 \xfc \xc4 \xd6 \xdc \xdf \x80")
		require.Contains(t, printed.Text(), "\n12345678901234567890123456789012\n")

		t.Log("a printer that is too busy to answer after the cut, or never answers, gets one ticket")
		shop.App.Printing.SetPatience(50 * time.Millisecond)
		for _, state := range []printertest.State{printertest.FreezesAfterCut, printertest.Mute} {
			printer.Set(state)
			place(nil)
			shop.AwaitJobs()
			require.Eventually(t, func() bool { return len(printer.Take()) == 1 }, Patience, 5*time.Millisecond)
			require.Equal(t, "delivered", printer.Log().Get("0.state").String())
		}
	})
}

func TestTicketsFollowTheirOrder(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		soup := branch.Product("Suppe", 5)
		drinks := shop.Admin.Create("/categories", JSON{"name": "Getränke"})
		juice := shop.Admin.Create("/products", JSON{"name": "Saft", "price": 3, "tax": 20})
		shop.Admin.Put(fmt.Sprint("/menus/", branch.MenuID), JSON{"catalog": []JSON{
			{"category": branch.CategoryID, "products": []int{soup}}, {"category": drinks, "products": []int{juice}},
		}}).Data()
		department := func(name string, category int) []int {
			return []int{shop.Admin.Create("/departments", JSON{"name": name, "branch": branch.ID, "categories": []int{category}})}
		}
		cooks := department("Küche", branch.CategoryID)
		counter := branch.Printer()
		kitchen := branch.Printer(JSON{"departments": cooks, "printOn": "confirmation", "ticketLayout": "kitchen"})
		bar := branch.Printer(JSON{"departments": department("Bar", drinks)})
		spare := branch.Printer(JSON{"printOn": "never"})
		other := shop.Branch("nord", JSON{"isQuotationRequired": true})
		elsewhere := other.Printer()

		t.Log("on arrival or on confirmation, by department")
		order := branch.Order(Item(soup, 1), Item(juice, 2))
		require.Regexp(t, `(?s)Noch nicht bestätigt.*Suppe.*Saft`, counter.One().Text())
		require.Regexp(t, `(?s)Bar\n.*-\n2 × Saft +6,00 €\n\+ 1 Position anderer Abteilungen`, bar.One().Text())
		require.Empty(t, kitchen.All())
		shop.Admin.Post(StaffPath(order)+"/status/confirm", JSON{"appointment": Instant("2027-02-08 12:30")}).Data()
		cooking := kitchen.One().Text()
		require.Regexp(t, `(?s)12:30.*1 × Suppe\n`, cooking)
		require.NotRegexp(t, `Saft|€|Anna|436641234567`, cooking)
		shop.RetryJobs()
		require.Empty(t, counter.All(), "a promised time is no change")

		t.Log("several edits make one change slip")
		shop.Admin.Put(StaffPath(order), JSON{"comment": "ohne Salz"}).Data()
		shop.Admin.Put(StaffPath(order), JSON{"comment": "ohne Pfeffer"}).Data()
		shop.RetryJobs()
		for _, printer := range []*Printer{counter, kitchen, bar} {
			require.Regexp(t, `(?s)ÄNDERUNG\s+Ersetzt den Bon Nr\. 1\n.*ohne Pfeffer`, printer.One().Text())
		}

		t.Log("an edit reaches the printers that it concerns")
		shop.Admin.Delete(StaffPath(order) + "/items/1").Data()
		shop.RetryJobs()
		require.Regexp(t, `(?s)ÄNDERUNG.*Zu kassieren +5,00 €`, counter.One().Text())
		require.Contains(t, bar.One().Text(), "STORNO")
		shop.Admin.Post(StaffPath(order)+"/items", Item(juice, 3)).Data()
		shop.RetryJobs()
		counter.One()
		require.Regexp(t, `(?s)^ +Filiale mitte.*3 × Saft`, bar.One().Text())
		require.Empty(t, kitchen.All())

		t.Log("a cancellation slip only where a ticket went out")
		order = branch.Order(Item(soup, 1))
		counter.One()
		moveOrder(shop, order, "reject")
		require.Regexp(t, `(?s)STORNO\s+Bon Nr\. 2 gilt nicht mehr.*Suppe.*Kein Kassenbeleg`, counter.One().Text())
		for _, printer := range []*Printer{kitchen, bar, spare, elsewhere} {
			require.Empty(t, printer.All())
		}

		t.Log("a phone order that is confirmed at once prints once")
		shop.Admin.Post("/orders/enter", JSON{"branch": branch.ID, "items": []JSON{Item(soup, 1)}, "lastName": "Huber"}).Data()
		require.Contains(t, counter.One().Text(), "Huber")
		kitchen.One()

		t.Log("on request, on one printer")
		order = branch.Order(Item(soup, 1), Item(juice, 1))
		shop.Staff(viewer.Employee, branch.ID).Post(StaffPath(order)+"/print", JSON{"device": spare.ID}).Data()
		require.NotContains(t, spare.One().Text(), "KOPIE")
		counter.One()
		stranger := shop.Staff(viewer.Employee, other.ID)
		stranger.Post(StaffPath(order)+"/print", nil).Refused(http.StatusNotFound, "")
		stranger.Get(StaffPath(order)+"/ticket").Refused(http.StatusNotFound, "")
		require.Contains(t,
			shop.Admin.Post(StaffPath(order)+"/print", JSON{"device": elsewhere.ID}).Refused(http.StatusConflict, ""),
			"Beleg konnte nicht gedruckt werden.")

		t.Log("the browser's ticket")
		ticket := shop.Admin.Get(fmt.Sprint(StaffPath(order), "/ticket?departments=", cooks[0])).Data()
		require.Equal(t, "5,00 €", ticket.Get(`lines.#(text=="1 × Suppe").value`).String())
		require.NotContains(t, ticket.Raw, "Saft")

		t.Log("a view's key prints its own branch's orders, and the kitchen's reads no contact data")
		shop.Admin.Put(StaffPath(order), JSON{"comment": "Rückruf: 0664 7654321"}).Data()
		require.Regexp(t, `7654321.*Anna Muster`, branch.Key("FRONTDESK").Get(StaffPath(order)+"/ticket").Data().Raw)
		cook := branch.Key("BACKOFFICE")
		ticket = cook.Get(StaffPath(order) + "/ticket").Data()
		require.Contains(t, ticket.Raw, "1 × Saft")
		require.NotRegexp(t, `Anna|436641234567|7654321|€`, ticket.Raw)
		require.NotContains(t, cook.Post(StaffPath(order)+"/print", JSON{"device": spare.ID}).Data().Raw, "Anna")
		require.Contains(t, spare.One().Text(), "KOPIE")
		other.Key("FRONTDESK").Get(StaffPath(order)+"/ticket").Refused(http.StatusNotFound, "")

		t.Log("a request for a quotation is no order yet")
		other.Order(Item(other.Product("Torte", 30), 1))
		require.Empty(t, elsewhere.All())
	})
}

func TestNoOrderSlipsBetweenDepartments(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		box := shop.Mailbox()
		branch := shop.Branch("mitte", JSON{"email": "mitte@example.com"})
		var catalog []JSON
		sell := func(name string) (item JSON, category int) {
			category = shop.Admin.Create("/categories", JSON{"name": name})
			product := shop.Admin.Create("/products", JSON{"name": name, "price": 3, "tax": 10})
			catalog = append(catalog, JSON{"category": category, "products": []int{product}})
			return Item(product, 1), category
		}
		soup, soups := sell("Suppe")
		juice, drinks := sell("Saft")
		cake, _ := sell("Torte")
		shop.Admin.Put(fmt.Sprint("/menus/", branch.MenuID), JSON{"catalog": catalog}).Data()
		cooks := shop.Admin.Create("/departments", JSON{"name": "Küche", "branch": branch.ID, "categories": []int{soups}})
		shop.Admin.Create("/departments", JSON{"name": "Bar", "branch": branch.ID, "categories": []int{drinks}})
		kitchen := branch.Printer(JSON{"departments": []int{cooks}})
		spare := branch.Printer(JSON{"printOn": "never"})
		addNotifiedDevice(shop, branch, "email", "koch@example.com", JSON{"departments": []int{cooks}})
		place := func(items ...JSON) gjson.Result {
			return shop.Guest.Post("/orders", Merge(branch.Draft(items...), JSON{"email": ""})).Data()
		}

		t.Log("a line of no department goes with every department's")
		order := place(soup, juice, cake)
		require.Regexp(t, `1 × Suppe.*\n1 × Torte.*\n\+ 1 Position anderer`, kitchen.One().Text())
		require.Equal(t, "koch@example.com", box.One().To)
		require.Contains(t, shop.Admin.Get(fmt.Sprint(StaffPath(order), "/ticket?departments=", cooks)).Data().Raw, "Torte")

		t.Log("an order that no device has asked for is printed whole, and mailed to the branch")
		place(juice)
		require.Contains(t, kitchen.One().Text(), "1 × Saft")
		require.Equal(t, "mitte@example.com", box.One().To)

		t.Log("beside a printer for everything, the kitchen's keeps to its department")
		shop.Admin.Put(spare.Path, JSON{"printOn": "arrival"}).Data()
		place(juice, cake)
		require.Regexp(t, `(?s)Saft.*Torte`, spare.One().Text())
		require.Empty(t, kitchen.All())
		require.Equal(t, "koch@example.com", box.One().To)
	})
}

func TestAFailingPrinterCatchesUp(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		soup := Item(branch.Product("Suppe", 5), 1)
		printer, healthy := branch.Printer(JSON{"name": "Küche"}), branch.Printer()
		board := shop.Staff(viewer.Employee, branch.ID).Subscribe(printerTroubles, nil)
		require.Empty(t, board.Next().Get("troubles").Array())
		failedJobs := func() gjson.Result { return shop.Admin.Get("/failed-jobs").Data() }

		t.Log("it shows on the board, and holds up no other printer")
		printer.Set(printertest.PaperOut)
		branch.Order(soup)
		require.JSONEq(t, `[{"name": "Küche", "reason": "Der Drucker hat kein Papier.", "waiting": 1}]`,
			board.Next().Get("troubles").Raw)
		canceled, completed, last := branch.Order(soup), branch.Order(soup), branch.Order(soup)
		require.Len(t, healthy.All(), 4)
		require.Equal(t, `["Bon Nr. 1 auf „Küche“"]`, failedJobs().Get("#.label").Raw)
		require.EqualValues(t, 4, branch.Key("BACKOFFICE").Subscribe(printerTroubles, nil).Next().Get("troubles.0.waiting").Int())
		stranger := shop.Branch("nord").Key("FRONTDESK")
		require.Empty(t, stranger.Subscribe(printerTroubles, nil).Next().Get("troubles").Array())

		t.Log("it is never given up, across a restart")
		moveOrder(shop, canceled, "cancel")
		moveOrder(shop, completed, "confirm")
		moveOrder(shop, completed, "completed")
		shop.Admin.Post(StaffPath(last)+"/print", JSON{"device": printer.ID}).Data()
		printer.Set(printertest.CoverOpen)
		for range 4 {
			shop.RetryJobs()
		}
		require.Contains(t, printer.Record().Get("lastError").String(), "nicht bereit")
		require.EqualValues(t, 5, failedJobs().Get("0.attempts").Int())
		printer.Set(printertest.Off)
		require.Contains(t, shop.Admin.Post(printer.Path+"/test/print", nil).Refused(http.StatusConflict, ""),
			"Test nicht erfolgreich. Der Drucker ist nicht erreichbar.")
		shop.Restart()

		t.Log("what is still wanted prints once and in order")
		printer.Set(printertest.PaperLow)
		shop.RetryJobs()
		printed := printer.All()
		require.Len(t, printed, 2)
		require.Contains(t, printed[0].Text(), "Nr. 1\n")
		require.Contains(t, printed[1].Text(), "Nr. 4\n")
		require.NotContains(t, printed[0].Text(), "WIEDERHOLUNG")
		require.JSONEq(t, `["failed", "delivered", "discarded", "discarded", "delivered"]`, printer.Log().Get("#.state").Raw)
		require.JSONEq(t, `["", null, true]`, printer.Record().Get("[lastError,failingSince,isPaperLow]").Raw)
		require.Empty(t, failedJobs().Array())

		t.Log("a ticket in doubt is repeated, and says so")
		printer.Set(printertest.DiesAfterCut)
		branch.Order(soup)
		printer.One()
		printer.Set(printertest.Ready)
		shop.RetryJobs()
		require.Regexp(t, `(?s)WIEDERHOLUNG.*Nr\. 5\n`, printer.One().Text())

		t.Log("a job that a killed server left running is rescued")
		printer.Set(printertest.Off)
		branch.Order(soup)
		shop.AwaitJobs()
		leaveJobsRunning(t, shop)
		printer.Set(printertest.Ready)
		shop.Restart()
		shop.RetryJobs()
		require.Contains(t, printer.One().Text(), "Nr. 6\n")

		t.Log("neither a discarded job nor a deleted order blocks the queue")
		printer.Set(printertest.Off)
		branch.Order(soup)
		deleted := branch.Order(soup)
		branch.Order(soup)
		shop.AwaitJobs()
		shop.Admin.Delete("/failed-jobs/" + failedJobs().Get("0.id").String()).Data()
		shop.AwaitJobs()
		shop.Admin.Delete(StaffPath(deleted)).Data()
		printer.Set(printertest.Ready)
		shop.RetryJobs()
		require.Contains(t, printer.One().Text(), "Nr. 9\n")

		t.Log("its failure and its return are noticed without a ticket")
		printer.Set(printertest.Off)
		shop.Advance(time.Minute)
		shop.RunPeriodic("printers")
		board = shop.Admin.Subscribe(printerTroubles, nil)
		require.Len(t, board.Next().Get("troubles").Array(), 1)
		printer.Set(printertest.Ready)
		shop.RunPeriodic("printers")
		require.Empty(t, board.Next().Get("troubles").Array())
	})
}
