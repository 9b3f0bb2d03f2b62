// Package datatrans takes payments on Datatrans' payment page.
package datatrans

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"net/http"
	"net/url"
	"time"

	"theke/domain/money"
	"theke/internal/payment/gateway"
)

// Name is what people call the provider.
const Name = "Datatrans"

// Account is a merchant's access.
type Account struct {
	MerchantID, Password string
	// HMACKey signs callbacks, and is written in hex.
	HMACKey string
	IsTest  bool
	// URL replaces Datatrans' own addresses.
	URL     string
	Timeout time.Duration
}

// Client is a gateway.Gateway.
type Client struct {
	api     gateway.API
	pageURL string
	hmacKey string
}

// New makes a Client.
func New(account Account) *Client {
	domain := "datatrans.com"
	if account.IsTest {
		domain = "sandbox.datatrans.com"
	}
	login := base64.StdEncoding.EncodeToString([]byte(account.MerchantID + ":" + account.Password))
	return &Client{
		api: gateway.API{
			Provider:      Name,
			URL:           cmp.Or(account.URL, "https://api."+domain),
			Authorization: "Basic " + login,
			ContentType:   "application/json",
			Timeout:       account.Timeout,
		},
		pageURL: cmp.Or(account.URL, "https://pay."+domain) + "/v1/start/",
		hmacKey: account.HMACKey,
	}
}

type object = map[string]any

func (c *Client) post(ctx context.Context, path, key string, body object, answer any) (http.Header, error) {
	encoded, err := json.Marshal(body)
	if err != nil {
		return nil, gateway.Refusal("Die Anfrage an %s ist fehlerhaft.", Name)
	}
	return c.api.Post(ctx, path, key, encoded, answer)
}

func pathOf(transactionID string) string { return "/v1/transactions/" + url.PathEscape(transactionID) }

// Start initialises a transaction, whose page stays open for 30 minutes.
func (c *Client) Start(ctx context.Context, checkout gateway.Checkout) (gateway.Page, error) {
	var created transaction
	header, err := c.post(ctx, "/v1/transactions", checkout.Reference, object{
		"currency":   checkout.Currency,
		"amount":     int64(checkout.Amount),
		"refno":      checkout.Reference,
		"autoSettle": true,
		"language":   "de",
		"redirect": object{
			"successUrl": checkout.SuccessURL,
			"cancelUrl":  checkout.CancelURL,
			"errorUrl":   checkout.ErrorURL,
		},
		"webhook": object{"url": checkout.CallbackURL},
	}, &created)
	if err != nil {
		return gateway.Page{}, err
	}
	if created.ID == "" {
		return gateway.Page{}, gateway.Unreadable(Name)
	}
	page := gateway.Page{ChargeID: created.ID, URL: header.Get("Location")}
	if !gateway.IsWebAddress(page.URL) {
		page.URL = c.pageURL + url.PathEscape(created.ID)
	}
	return page, nil
}

// Status also settles a transaction that is merely authorised, since reserved money lapses.
func (c *Client) Status(ctx context.Context, charge gateway.Charge) (gateway.Report, error) {
	report, err := c.fetch(ctx, charge)
	if err != nil || report.State != gateway.Processing || report.Charge != charge {
		return report, err
	}
	// A refusal means that it was settled in between. Either way the status tells.
	_, _ = c.post(ctx, pathOf(charge.ID)+"/settle", "", object{
		"amount": int64(charge.Amount), "currency": charge.Currency, "refno": charge.Reference,
	}, nil)
	return c.fetch(ctx, charge)
}

type transaction struct {
	ID       string `json:"transactionId"`
	Status   string
	Currency string
	Refno    string
	Detail   struct{ Authorize, Settle struct{ Amount money.Cents } }
}

var states = map[string]gateway.State{
	"authorized":  gateway.Processing,
	"settled":     gateway.Succeeded,
	"transmitted": gateway.Succeeded,
	"canceled":    gateway.Failed,
	"failed":      gateway.Failed,
}

func (c *Client) fetch(ctx context.Context, charge gateway.Charge) (gateway.Report, error) {
	var found transaction
	if err := c.api.Get(ctx, pathOf(charge.ID), &found); err != nil {
		return gateway.Report{}, err
	}
	if found.Status == "" {
		return gateway.Report{}, gateway.Unreadable(Name)
	}
	// Of the two amounts, one that differs from the charge's is the one to report.
	authorized, settled := found.Detail.Authorize.Amount, found.Detail.Settle.Amount
	amount := cmp.Or(authorized, settled)
	if amount == charge.Amount {
		amount = cmp.Or(settled, amount)
	}
	return gateway.Report{
		Charge:    gateway.Charge{ID: charge.ID, Reference: found.Refno, Amount: amount, Currency: found.Currency},
		State:     states[found.Status],
		CaptureID: charge.ID,
	}, nil
}

// Close reports false, because Datatrans keeps a page open until its time is up.
func (*Client) Close(context.Context, string) bool { return false }

// Refund credits a settled transaction.
func (c *Client) Refund(ctx context.Context, request gateway.RefundRequest) (gateway.Refund, error) {
	var credit transaction
	_, err := c.post(ctx, pathOf(request.CaptureID)+"/credit", request.Key, object{
		"amount": int64(request.Amount), "currency": request.Currency, "refno": request.Reference,
	}, &credit)
	if err == nil && credit.ID == "" {
		err = gateway.Unreadable(Name)
	}
	return gateway.Refund{ID: credit.ID, Amount: request.Amount, State: gateway.Succeeded}, err
}

// ReadCallback accepts a signature of any age: a repeated callback only causes another look.
func (c *Client) ReadCallback(header http.Header, body []byte, _ time.Time) (gateway.Notice, error) {
	fields := gateway.SignatureFields(header.Get("Datatrans-Signature"))
	key, err := hex.DecodeString(c.hmacKey)
	if err != nil || len(fields["t"]) != 1 || !gateway.IsSigned(key, fields["t"][0], body, fields["s0"]) {
		return gateway.Notice{}, gateway.ErrSignature
	}
	// What is no transaction names none, and is passed over.
	var about transaction
	_ = json.Unmarshal(body, &about)
	return gateway.Notice{ChargeID: about.ID, Reference: about.Refno}, nil
}

// Check asks for a transaction that does not exist. Only a known merchant is told so.
func (c *Client) Check(ctx context.Context) error {
	err := c.api.Get(ctx, pathOf("000000000000000000"), nil)
	if failure := gateway.FailureOf(err); failure != nil && !isUnknownTransaction(failure) {
		return err
	}
	if key, err := hex.DecodeString(c.hmacKey); err != nil || len(key) == 0 {
		return gateway.Refusal(
			"Die Anmeldung klappt, aber der Signaturschlüssel fehlt oder enthält andere Zeichen als 0–9 und a–f.")
	}
	return nil
}

func isUnknownTransaction(failure *gateway.Failure) bool {
	return failure.Code == "TRANSACTION_NOT_FOUND" || failure.Code == "INVALID_PROPERTY"
}
