package apitest

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"theke/internal/printing/printertest"
)

var printerCount atomic.Int64

// Device is a device in a shop.
type Device struct {
	ID   int
	Path string

	shop *Shop
}

func (b *Branch) printer(fields JSON, overrides []JSON) Device {
	b.shop.t.Helper()
	base := JSON{"identifier": fmt.Sprint("drucker-", printerCount.Add(1)), "name": "Bondrucker", "branch": b.ID}
	id := b.shop.Admin.Create("/devices", Merge(Merge(base, fields), overrides...))
	return Device{ID: id, Path: fmt.Sprint("/devices/", id), shop: b.shop}
}

// Record is the device as REST shows it.
func (d Device) Record() gjson.Result { return d.shop.Admin.Get(d.Path).Data() }

// Log is the device's deliveries, newest first.
func (d Device) Log() gjson.Result {
	return d.shop.Admin.Post(d.Path+"/request-device-logs", nil).Data()
}

// Printer is an ESC/POS printer that a branch prints on.
type Printer struct {
	*printertest.Printer
	Device
}

// Printer starts an ESC/POS printer and enters it as a device.
func (b *Branch) Printer(overrides ...JSON) *Printer {
	b.shop.t.Helper()
	standIn := printertest.Start(b.shop.t)
	fields := JSON{"type": "print", "protocol": "escpos", "address": standIn.Address}
	return &Printer{Printer: standIn, Device: b.printer(fields, overrides)}
}

// All waits for the jobs, and returns the tickets that were printed since the last look.
func (p *Printer) All() []printertest.Ticket {
	p.shop.t.Helper()
	p.shop.AwaitJobs()
	return p.Take()
}

// One is All, and requires that exactly one ticket was printed.
func (p *Printer) One() printertest.Ticket {
	p.shop.t.Helper()
	printed := p.All()
	require.Len(p.shop.t, printed, 1)
	return printed[0]
}

// PollingPrinter is a printer that fetches its tickets.
type PollingPrinter struct {
	Device

	// PollingPath is the secret address, without the shop's.
	PollingPath string
}

// PollingPrinter enters a printer with this protocol, and gives it its address.
func (b *Branch) PollingPrinter(protocol string, overrides ...JSON) *PollingPrinter {
	b.shop.t.Helper()
	device := b.printer(JSON{"protocol": protocol}, overrides)
	url := b.shop.Admin.Post(device.Path+"/polling-url", nil).Data().Get("url").String()
	return &PollingPrinter{Device: device, PollingPath: strings.TrimPrefix(url, b.shop.URL)}
}

// Call is a request of the printer's.
func (p *PollingPrinter) Call(method, query string, body any) *Response {
	return p.shop.Guest.Do(method, p.PollingPath+query, body)
}

// PostForm is a form that the printer posts.
func (p *PollingPrinter) PostForm(form string) *Response {
	return p.shop.Guest.With("Content-Type", "application/x-www-form-urlencoded").Do(http.MethodPost, p.PollingPath, form)
}
