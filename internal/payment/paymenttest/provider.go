// Package paymenttest has local stand-ins for the payment providers. They keep state, and check
// authentication and fields as the providers' documentation describes.
package paymenttest

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"
)

// Status is what became of a payment.
type Status int

// The statuses. Delayed is money on its way at Stripe, and merely authorised at Datatrans.
const (
	Open Status = iota
	Delayed
	Paid
	Dead
)

// Payment is a transaction or a session. Amounts are in cents.
type Payment struct {
	ID, Reference, Currency string
	Amount                  int64
	Status                  Status
	SuccessURL, CancelURL   string
	Refunds                 []*Refund
}

// Refund is money paid back. Its status is one of Stripe's.
type Refund struct {
	ID, Status string
	Amount     int64
}

// Balance is what the shop has of the payment.
func (p *Payment) Balance() int64 {
	if p.Status != Paid {
		return 0
	}
	balance := p.Amount
	for _, refund := range p.Refunds {
		if refund.Status != "failed" {
			balance -= refund.Amount
		}
	}
	return balance
}

// Callback is a message for the shop, which a test delivers, repeats, holds back or loses.
type Callback struct {
	Body string
	// Header names the signature, and Sign makes it for the moment of delivery.
	Header string
	Sign   func() string
}

// Trouble is what goes wrong with one request.
type Trouble int

// The troubles.
const (
	// Unavailable answers 503 before the request is looked at.
	Unavailable Trouble = iota + 1
	// Refuse answers 400.
	Refuse
	// Crash answers 500 without doing the work. The idempotency key replays that answer.
	Crash
	// CrashAfter is Crash with the work done.
	CrashAfter
	// LoseAnswer does the work and breaks the connection.
	LoseAnswer
	// Hang does the work and never answers.
	Hang
)

type object = map[string]any

type answer struct {
	status int
	body   object
	header http.Header
}

type keptAnswer struct {
	answer

	request []byte
	at      time.Time
}

type pendingTrouble struct {
	match   string
	trouble Trouble
}

// Provider is a running stand-in.
type Provider struct {
	// Method is the payment method that it serves.
	Method string
	URL    string
	// Now is the provider's clock.
	Now func() time.Time

	protocol protocol
	mutex    sync.Mutex
	payments []*Payment
	keys     map[string]keptAnswer
	troubles []pendingTrouble
}

// protocol is what differs between the providers.
type protocol struct {
	settings      map[string]any
	authorization string
	contentType   string
	keyLifetime   time.Duration
	keyReused     int
	serve         func(r *http.Request, body []byte) answer
	callback      func(payment *Payment) Callback
}

func (p *Provider) start(t *testing.T) *Provider {
	p.Now, p.keys = time.Now, map[string]keptAnswer{}
	server := httptest.NewServer(p)
	t.Cleanup(server.Close)
	p.URL = server.URL
	return p
}

// Settings is the shop's configuration for this provider.
func (p *Provider) Settings() map[string]any { return maps.Clone(p.protocol.settings) }

// Next troubles the next request whose method and path, such as "POST /v1/refunds", contain match.
func (p *Provider) Next(match string, trouble Trouble) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.troubles = append(p.troubles, pendingTrouble{match, trouble})
}

// Recover forgets the troubles that have not happened yet.
func (p *Provider) Recover() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.troubles = nil
}

// Count is the number of payments that were started.
func (p *Provider) Count() int {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return len(p.payments)
}

// Edit looks at or changes the payment with a reference, and returns the callback that tells of it.
func (p *Provider) Edit(reference string, edit func(*Payment)) Callback {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	payment := p.find(func(payment *Payment) bool { return payment.Reference == reference })
	edit(payment)
	return p.protocol.callback(payment)
}

// Set gives a payment its status.
func (p *Provider) Set(reference string, status Status) Callback {
	return p.Edit(reference, func(payment *Payment) { payment.Status = status })
}

// Get is a copy of a payment.
func (p *Provider) Get(reference string) *Payment {
	var found Payment
	p.Edit(reference, func(payment *Payment) {
		found = *payment
		found.Refunds = nil
		for _, refund := range payment.Refunds {
			found.Refunds = append(found.Refunds, new(*refund))
		}
	})
	return &found
}

func (p *Provider) find(matches func(*Payment) bool) *Payment {
	for _, payment := range p.payments {
		if matches(payment) {
			return payment
		}
	}
	return nil
}

func (p *Provider) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	p.mutex.Lock()
	trouble := p.takeTrouble(r.Method + " " + r.URL.Path)
	reply := p.answer(r, body, trouble)
	encoded, _ := json.Marshal(reply.body)
	p.mutex.Unlock()

	maps.Copy(w.Header(), reply.header)
	switch {
	case trouble == Hang:
		<-r.Context().Done()
	case trouble == LoseAnswer:
		w.Header().Set("Content-Length", "1000")
		w.WriteHeader(http.StatusOK)
	case reply.body == nil:
		w.WriteHeader(reply.status)
	default:
		w.WriteHeader(reply.status)
		_, _ = w.Write(encoded)
	}
}

func (p *Provider) takeTrouble(request string) Trouble {
	for i, pending := range p.troubles {
		if strings.Contains(request, pending.match) {
			p.troubles = append(p.troubles[:i], p.troubles[i+1:]...)
			return pending.trouble
		}
	}
	return 0
}

func (p *Provider) answer(r *http.Request, body []byte, trouble Trouble) answer {
	key := r.Header.Get("Idempotency-Key")
	kept, isKept := p.keys[key]
	isKept = isKept && p.Now().Sub(kept.at) < p.protocol.keyLifetime
	switch {
	case trouble == Unavailable:
		return refusal(http.StatusServiceUnavailable, "")
	case r.Header.Get("Authorization") != p.protocol.authorization:
		return refusal(http.StatusUnauthorized, "UNAUTHORIZED")
	case r.Method == http.MethodPost && r.Header.Get("Content-Type") != p.protocol.contentType:
		return refusal(http.StatusUnsupportedMediaType, "")
	case isKept && !bytes.Equal(kept.request, body):
		return refusal(p.protocol.keyReused, "idempotency_error")
	case isKept:
		return kept.answer
	}

	reply := refusal(http.StatusBadRequest, "DECLINED")
	if trouble != Refuse && trouble != Crash {
		reply = p.protocol.serve(r, body)
	}
	if trouble == Crash || trouble == CrashAfter {
		reply = refusal(http.StatusInternalServerError, "")
	}
	if key != "" {
		p.keys[key] = keptAnswer{answer: reply, request: body, at: p.Now()}
	}
	return reply
}

func ok(body object) answer { return answer{status: http.StatusOK, body: body} }

func refusal(status int, code string) answer {
	return answer{status: status, body: object{"error": object{"code": code, "message": "refused"}}}
}

func encode(body object) string {
	encoded, _ := json.Marshal(body)
	return string(encoded)
}

func sign(key []byte, message string) string {
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte(message))
	return hex.EncodeToString(mac.Sum(nil))
}
