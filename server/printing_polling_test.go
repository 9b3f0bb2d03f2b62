package server_test

import (
	"encoding/xml"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "theke/server/apitest"
)

func TestTheCloudPRNTCycle(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		dish := Item(branch.Product("Käsespätzle", 9.5), 1)
		printer := branch.PollingPrinter("cloudprnt")
		poll := func(status string) *Response {
			return printer.Call(http.MethodPost, "", JSON{"statusCode": status, "printerMAC": nil, "jobToken": nil})
		}
		fetch := func(mediaType, token string) *Response {
			return printer.Call(http.MethodGet, "?mac=00:11:62:00:00:01&type="+mediaType+"&token="+token, nil)
		}
		confirm := func(method, code, token string) {
			require.Equal(t, http.StatusOK, printer.Call(method, "?mac=x&code="+code+"&token="+token, nil).Status)
		}
		states := func() string { return printer.Log().Get("#.state|@reverse").Raw }
		const ready = "200%20OK"

		require.JSONEq(t, `{"jobReady": false}`, poll(ready).Body)
		require.Equal(t, http.StatusNotFound, fetch("text/plain", "").Status)
		require.Equal(t, http.StatusBadRequest, printer.PostForm("ConnectionType=GetRequest").Status)

		t.Log("a download may repeat, and so may its confirmation")
		branch.Order(dish)
		branch.Order(dish)
		offer := poll(ready)
		token := offer.Get("jobToken").String()
		require.True(t, offer.Get("jobReady").Bool())
		require.Contains(t, offer.Get("mediaTypes").Raw, "text/plain")
		require.Equal(t, http.StatusUnsupportedMediaType, fetch("image/png", token).Status)
		first := fetch("application/vnd.star.starprnt", token)
		require.Equal(t, "application/vnd.star.starprnt", first.Header.Get("Content-Type"))
		require.True(t, strings.HasPrefix(first.Body, "\x1b@\x1b\x1d\x29\x55\x02\x00\x30\x01"), "%q", first.Body)
		require.True(t, strings.HasSuffix(first.Body, "Kein Kassenbeleg\n\x1b\x64\x03"), "%q", first.Body)
		require.Regexp(t, `1 × Käsespätzle +9,50 €`, first.Body)
		require.Equal(t, first.Body, fetch("application/vnd.star.starprnt", token).Body)
		busy := printer.Call(http.MethodPost, "", JSON{"statusCode": ready, "printingInProgress": true})
		require.False(t, busy.Get("jobReady").Bool())
		confirm(http.MethodDelete, ready, token)
		confirm(http.MethodDelete, ready, token)
		confirm(http.MethodDelete, ready, "")
		require.Equal(t, http.StatusNotFound, fetch("text/plain", token).Status)
		require.JSONEq(t, `["delivered", "pending"]`, states())

		t.Log("no paper; then old firmware without tokens, confirming with GET")
		fetch("text/plain", "")
		confirm(http.MethodDelete, "410%20Out%20of%20paper", "")
		require.False(t, poll("410%20Out%20of%20paper").Get("jobReady").Bool())
		require.Equal(t, "Der Drucker hat kein Papier.", printer.Record().Get("lastError").String())
		require.True(t, poll(ready).Get("jobReady").Bool())
		require.Empty(t, printer.Record().Get("lastError").String())
		require.Regexp(t, `^ +Filiale mitte\n +Nr\. 2\n`, fetch("text/plain", "").Body)
		confirm(http.MethodGet, "OK", "")
		require.JSONEq(t, `["delivered", "delivered"]`, states())

		t.Log("an unconfirmed ticket is repeated, and an unreadable one given up")
		branch.Order(dish)
		require.Contains(t, fetch("application/vnd.star.line", "").Body, "K\x84sesp\x84tzle")
		shop.Advance(time.Minute)
		for range 3 {
			token = poll(ready).Get("jobToken").String()
			require.Contains(t, fetch("text/plain", token).Body, "WIEDERHOLUNG")
			confirm(http.MethodDelete, "511%20Media%20Decoding%20Error", token)
		}
		require.False(t, poll(ready).Get("jobReady").Bool())
		require.JSONEq(t, `["delivered", "delivered", "failed"]`, states())

		t.Log("silence is a failure")
		shop.RunPeriodic("printers")
		require.Empty(t, printer.Record().Get("lastError").String())
		shop.Advance(3 * time.Minute)
		shop.RunPeriodic("printers")
		require.Contains(t, printer.Record().Get("lastError").String(), "meldet sich nicht")
		poll(ready)
		require.Empty(t, printer.Record().Get("lastError").String())

		t.Log("a new address ends the old one, and neither is stored")
		secret := printer.PollingPath[strings.LastIndex(printer.PollingPath, "/")+1:]
		require.NotContains(t, printer.Record().Raw+shop.Admin.Get("/logs").Body, secret)
		require.NotEqual(t, secret, *shop.App.DB.Device.GetX(shop.Unrestricted(), printer.ID).SecretHash)
		shop.Admin.Post(printer.Path+"/polling-url", nil).Data()
		require.Equal(t, http.StatusForbidden, poll(ready).Status)
	})
}

func TestTheServerDirectPrintCycle(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		dish := Item(branch.Product("Fish & <Chips>", 9.5), 1)
		printer := branch.PollingPrinter("serverDirectPrint")

		type job struct {
			Version string `xml:"Version,attr"`
			Device  string `xml:"ePOSPrint>Parameter>devid"`
			ID      string `xml:"ePOSPrint>Parameter>printjobid"`
			Print   struct {
				XMLName xml.Name
				Rows    []string   `xml:"text"`
				Cuts    []struct{} `xml:"cut"`
			} `xml:"ePOSPrint>PrintData>epos-print"`
		}
		poll := func() (offered job, text string) {
			answer := printer.PostForm("ConnectionType=GetRequest&ID=theke")
			require.Equal(t, http.StatusOK, answer.Status)
			require.Equal(t, "text/xml; charset=utf-8", answer.Header.Get("Content-Type"))
			if answer.Body != "" {
				require.NoError(t, xml.Unmarshal([]byte(answer.Body), &offered))
			}
			return offered, strings.Join(offered.Print.Rows, "")
		}
		respond := func(id, code string, encode func(string) string) {
			file := fmt.Sprintf(`<?xml version="1.0" encoding="utf-8"?><PrintResponseInfo Version="2.00"><ePOSPrint>`+
				`<Parameter><devid>a&amp;b 100%%</devid><printjobid>%s</printjobid></Parameter><PrintResponse>`+
				`<response xmlns="http://www.epson-pos.com/schemas/2011/03/epos-print" success="%t" code="%s"/>`+
				`</PrintResponse></ePOSPrint></PrintResponseInfo>`, id, code == "", code)
			answer := printer.PostForm("ConnectionType=SetResponse&ID=theke&ResponseFile=" + encode(file))
			require.Equal(t, http.StatusOK, answer.Status)
			require.Empty(t, answer.Body)
		}
		unencoded := func(file string) string { return file }

		idle, _ := poll()
		require.Empty(t, idle.ID)

		t.Log("a ticket is handed over once, and its result may repeat")
		order := branch.Order(dish)
		shop.Admin.Post(printer.Path+"/test/print", nil).Data()
		first, text := poll()
		require.Equal(t, []string{"2.00", "local_printer"}, []string{first.Version, first.Device})
		require.Regexp(t, `^[0-9A-Za-z]{1,30}$`, first.ID)
		require.Equal(t, "http://www.epson-pos.com/schemas/2011/03/epos-print", first.Print.XMLName.Space)
		require.Len(t, first.Print.Cuts, 1)
		require.Regexp(t, `(?s)1 × Fish & <Chips> +9,50 €\n.*Kein Kassenbeleg\n$`, text)
		idle, _ = poll()
		require.Empty(t, idle.ID)
		respond(first.ID, "", url.QueryEscape)
		trial, text := poll()
		require.Contains(t, text, "Testdruck")
		respond(first.ID, "", url.QueryEscape)
		require.JSONEq(t, `["pending", "delivered"]`, printer.Log().Get("#.state").Raw)

		t.Log("an open cover is waited out, however long")
		for range 6 {
			respond(trial.ID, "EPTR_COVER_OPEN", unencoded)
			again, _ := poll()
			require.Equal(t, trial.ID, again.ID)
			require.Equal(t, "Die Abdeckung des Druckers ist offen.", printer.Record().Get("lastError").String())
		}
		respond(trial.ID, "", unencoded)
		require.Empty(t, printer.Record().Get("lastError").String())

		t.Log("a result that never comes")
		moveOrder(shop, order, "cancel")
		_, text = poll()
		require.Regexp(t, `^ +STORNO\n`, text)
		shop.Advance(time.Minute)
		_, text = poll()
		require.Regexp(t, `(?s)WIEDERHOLUNG.*STORNO`, text)

		require.Equal(t, http.StatusBadRequest, printer.PostForm("ConnectionType=SetResponse&ResponseFile=<kaputt").Status)
		shop.Admin.Post(fmt.Sprintf("/device-deliveries/%s/discard", printer.Log().Get("0.id")), nil).Data()
		shop.Advance(time.Minute)
		idle, _ = poll()
		require.Empty(t, idle.ID)
	})
}
