package server_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"theke/domain/viewer"
	"theke/internal/printing/printertest"
	. "theke/server/apitest"
)

func TestDevicesAreCheckedAndKeptToTheirBranch(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch, other := shop.Branch("mitte"), shop.Branch("nord")
		printer := branch.Printer()

		t.Log("the documented shape, with its defaults")
		record := printer.Record()
		require.JSONEq(t, `["print", "escpos", "cp858", 42, "arrival", "full", true]`,
			record.Get("[type,protocol,codePage,lineWidth,printOn,ticketLayout,isEnabled]").Raw)
		require.Equal(t, record.Raw, shop.Admin.Put(printer.Path, record.Raw).Data().Raw)

		t.Log("type, protocol and address go together")
		create := func(fields JSON) *Response {
			return shop.Admin.Post("/devices", Merge(JSON{"identifier": "neu", "branch": other.ID, "isEnabled": false}, fields))
		}
		foreign := shop.Admin.Create("/departments", JSON{"name": "Küche", "branch": branch.ID})
		for _, c := range []struct {
			field  string
			fields JSON
		}{
			{"address", JSON{"type": "print"}},
			{"address", JSON{"address": "http://localhost/"}},
			{"address", JSON{"address": "localhost:70000"}},
			{"address", JSON{"address": "127.0.0"}},
			{"address", JSON{"protocol": "email", "address": "kueche"}},
			{"address", JSON{"protocol": "sms", "address": "0664 123"}},
			{"protocol", JSON{"type": "notification", "protocol": "escpos"}},
			{"lineWidth", JSON{"protocol": "cloudprnt", "lineWidth": 5}},
			{"departments", JSON{"protocol": "cloudprnt", "departments": []int{foreign}}},
		} {
			create(c.fields).Refused(http.StatusUnprocessableEntity, c.field)
		}
		for expected, fields := range map[string]JSON{
			`["print","escpos","localhost:9100"]`:      {"address": " localhost "},
			`["notification","sms","+436641234567"]`:   {"type": "notification", "address": "0043 664 1234567"},
			`["notification","email","k@example.com"]`: {"protocol": "email", "address": "k@example.com"},
			`["notification","webPush",""]`:            {"type": "notification"},
		} {
			created := create(fields).Data()
			require.JSONEq(t, expected, created.Get("[type,protocol,address]").Raw)
			path := "/devices/" + created.Get("id").String()
			shop.Admin.Post(path+"/polling-url", nil).Refused(http.StatusConflict, "")
			shop.Admin.Delete(path).Data()
		}

		t.Log("who may do what")
		employee, stranger := shop.Staff(viewer.Employee, branch.ID), shop.Staff(viewer.Manager, other.ID)
		employee.Post(printer.Path+"/test/print", nil).Data()
		employee.Put(printer.Path, JSON{"name": "Meiner"}).Refused(http.StatusForbidden, "")
		shop.Guest.Get("/devices").Refused(http.StatusUnauthorized, "")
		require.Empty(t, stranger.Get("/devices").Data().Array())
		for _, action := range []string{"/test/print", "/request-device-logs", "/polling-url"} {
			stranger.Post(printer.Path+action, nil).Refused(http.StatusNotFound, "")
		}
		stranger.Put(printer.Path, JSON{"branch": other.ID}).Refused(http.StatusNotFound, "")
		stranger.Delete(printer.Path).Refused(http.StatusNotFound, "")
		require.Contains(t, printer.One().Text(), "Testdruck")
		require.EqualValues(t, 1, printer.Record().Get("revision").Int(), "contact is no change")

		t.Log("waiting tickets follow a printer to its new address, and end when it is disabled")
		soup := Item(branch.Product("Suppe", 5), 1)
		printer.Set(printertest.Off)
		open := branch.Order(soup)
		shop.AwaitJobs()
		stranger.Post(fmt.Sprintf("/device-deliveries/%s/discard", printer.Log().Get("0.id")), nil).
			Refused(http.StatusNotFound, "")
		replacement := printertest.Start(t)
		shop.Admin.Put(printer.Path, JSON{"address": replacement.Address}).Data()
		shop.RetryJobs()
		require.Len(t, replacement.Take(), 1)
		replacement.Set(printertest.Off)
		ended := branch.Order(soup)
		shop.AwaitJobs()
		require.Empty(t, shop.Admin.Put(printer.Path, JSON{"isEnabled": false}).Data().Get("lastError").String())
		require.JSONEq(t, `["discarded", "delivered", "delivered"]`, printer.Log().Get("#.state").Raw)

		t.Log("old deliveries go, except an open order's")
		moveOrder(shop, ended, "cancel")
		shop.Advance(31 * 24 * time.Hour)
		shop.RunPeriodic("deliveries")
		require.Equal(t, "["+open.Get("id").Raw+"]", printer.Log().Get("#.order.id").Raw)
	})
}
