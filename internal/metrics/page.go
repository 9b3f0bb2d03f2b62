package metrics

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
)

// ContentType is that of a Page.
const ContentType = "text/plain; version=0.0.4; charset=utf-8"

var labelEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)

// Page is the answer to one scrape.
type Page struct {
	text   bytes.Buffer
	metric string
}

// Counter begins a metric that only grows.
func (p *Page) Counter(name, help string) *Page { return p.begin(name, "counter", help) }

// Gauge begins a metric that goes up and down.
func (p *Page) Gauge(name, help string) *Page { return p.begin(name, "gauge", help) }

// Value adds a sample to the metric that was begun last. Labels are names and values in turn.
func (p *Page) Value(value float64, labels ...string) { p.sample("", value, labels) }

// Bytes is the page's text.
func (p *Page) Bytes() []byte { return p.text.Bytes() }

func (p *Page) begin(name, kind, help string) *Page {
	p.metric = name
	fmt.Fprintf(&p.text, "# HELP %s %s\n# TYPE %[1]s %[3]s\n", name, help, kind)
	return p
}

// sample leaves out empty labels, which mean the same to Prometheus as missing ones.
func (p *Page) sample(suffix string, value float64, labels []string) {
	var pairs []string
	for i := 0; i < len(labels); i += 2 {
		if labels[i+1] != "" {
			pairs = append(pairs, labels[i]+`="`+labelEscaper.Replace(labels[i+1])+`"`)
		}
	}
	name := p.metric + suffix
	if len(pairs) > 0 {
		name += "{" + strings.Join(pairs, ",") + "}"
	}
	fmt.Fprintln(&p.text, name, number(value))
}

func number(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }
