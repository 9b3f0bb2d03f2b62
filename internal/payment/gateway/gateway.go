// Package gateway is what the shop needs from a payment provider, whichever it is.
package gateway

import (
	"context"
	"net/http"
	"time"

	"theke/domain/money"
)

// Gateway is a provider's API. Every error that it returns is a *Failure.
type Gateway interface {
	// Start opens a payment page. Repeating it with the same charge opens no second one.
	Start(ctx context.Context, checkout Checkout) (Page, error)
	// Status asks what became of a charge.
	Status(ctx context.Context, charge Charge) (Report, error)
	// Close shuts a payment page, and reports true only if nothing can be paid on it any more.
	Close(ctx context.Context, chargeID string) bool
	// Refund pays money back. Repeating it with the same key within KeyLifetime pays nothing more.
	Refund(ctx context.Context, request RefundRequest) (Refund, error)
	// ReadCallback checks a callback's signature and says what it is about.
	ReadCallback(header http.Header, body []byte, now time.Time) (Notice, error)
	// Check tries the credentials without moving money.
	Check(ctx context.Context) error
}

// RefundTracker is a Gateway that can be asked about refunds afterwards, and that never pays back
// more than was paid.
type RefundTracker interface {
	RefundStatus(ctx context.Context, refundID string) (Refund, error)
	Refunds(ctx context.Context, captureID string) ([]Refund, error)
}

// KeyLifetime is how long every provider remembers an idempotency key, less a margin. Datatrans
// forgets first, after 60 minutes.
const KeyLifetime = 55 * time.Minute

// State is where a charge or a refund stands.
type State int

// The states.
const (
	// Open is a charge that the customer has not paid yet.
	Open State = iota
	// Processing is money on its way, which nobody can stop any more.
	Processing
	Succeeded
	Failed
)

// Charge is an attempt to take money.
type Charge struct {
	// ID is the provider's name for it, and Reference the shop's.
	ID, Reference string
	Amount        money.Cents
	Currency      string
}

// Checkout is what a payment page is opened with.
type Checkout struct {
	Charge

	Title     string
	ExpiresAt time.Time

	SuccessURL, CancelURL, ErrorURL, CallbackURL string
}

// Page is where the customer pays.
type Page struct{ ChargeID, URL string }

// Report is a charge as the provider sees it.
type Report struct {
	Charge

	State State
	// CaptureID is what refunds refer to.
	CaptureID string
}

// RefundRequest asks for some of a charge's money back.
type RefundRequest struct {
	CaptureID, Reference, Key string
	Amount                    money.Cents
	Currency                  string
}

// Refund is a refund as the provider sees it.
type Refund struct {
	ID     string
	Amount money.Cents
	State  State
}

// Notice names what a callback is about. What happened to it is for Status to say.
type Notice struct {
	ChargeID, Reference string
	// HasBounced says that a Processing charge has failed, which Status cannot see.
	HasBounced bool

	// Refund is as it was when the callback was made. It counts only if the provider will not be asked.
	Refund    Refund
	CaptureID string
}
