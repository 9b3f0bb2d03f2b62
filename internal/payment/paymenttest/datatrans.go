package paymenttest

import (
	"bytes"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"
)

const datatransMerchant, datatransPassword, datatransKey = "1100000001", "server-passwort", "00ff17ab"

var datatransStatuses = map[Status]string{Open: "initialized", Delayed: "authorized", Paid: "settled", Dead: "failed"}

type datatrans struct {
	*Provider

	lastID int
}

// Datatrans starts a stand-in for Datatrans.
func Datatrans(t *testing.T) *Provider {
	d := &datatrans{Provider: &Provider{Method: "datatrans"}}
	d.protocol = protocol{
		settings: object{
			"enablePluginDatatrans": true, "enableDatatrans": true,
			"datatransMerchantId": datatransMerchant, "datatransPassword": datatransPassword, "datatransHmacKey": datatransKey,
		},
		authorization: "Basic " + base64.StdEncoding.EncodeToString([]byte(datatransMerchant+":"+datatransPassword)),
		contentType:   "application/json",
		keyLifetime:   time.Hour,
		keyReused:     http.StatusUnprocessableEntity,
		serve:         d.serve,
		callback:      d.callback,
	}
	return d.start(t)
}

type datatransRequest struct {
	Amount          int64
	Currency, Refno string
	AutoSettle      *bool
	Language        string
	Redirect        struct{ SuccessURL, CancelURL, ErrorURL string }
	Webhook         struct{ URL string }
}

func (d *datatrans) serve(r *http.Request, body []byte) answer {
	var request datatransRequest
	if r.Method == http.MethodPost {
		decoder := json.NewDecoder(bytes.NewReader(body))
		decoder.DisallowUnknownFields()
		if decoder.Decode(&request) != nil {
			return refusal(http.StatusBadRequest, "UNRECOGNIZED_PROPERTY")
		}
		if request.Amount <= 0 || len(request.Currency) != 3 || request.Refno == "" || len(request.Refno) > 20 {
			return refusal(http.StatusBadRequest, "INVALID_PROPERTY")
		}
	}
	if r.Method+" "+r.URL.Path == "POST /v1/transactions" {
		return d.initialise(request)
	}

	id, action, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/v1/transactions/"), "/")
	payment := d.find(func(payment *Payment) bool { return payment.ID == id })
	if payment == nil {
		return refusal(http.StatusNotFound, "TRANSACTION_NOT_FOUND")
	}
	return d.act(r.Method+" "+action, payment, request)
}

func (d *datatrans) act(action string, payment *Payment, request datatransRequest) answer {
	switch {
	case action == "GET ":
		return ok(d.status(payment))
	case action == "POST settle" && payment.Status == Delayed && request.Amount == payment.Amount:
		payment.Status = Paid
		return answer{status: http.StatusNoContent}
	// Only each credit is held to the settled sum, so that paying twice is the shop's to prevent.
	case action == "POST credit" && payment.Status == Paid && request.Amount <= payment.Amount:
		refund := &Refund{ID: d.newID(), Status: "succeeded", Amount: request.Amount}
		payment.Refunds = append(payment.Refunds, refund)
		return ok(object{"transactionId": refund.ID})
	}
	return refusal(http.StatusBadRequest, "INVALID_TRANSACTION_STATUS")
}

func (d *datatrans) initialise(request datatransRequest) answer {
	redirect := request.Redirect
	if request.AutoSettle == nil || slices.Contains([]string{redirect.SuccessURL, redirect.CancelURL, redirect.ErrorURL}, "") ||
		!strings.HasSuffix(request.Webhook.URL, "/api/payments/datatrans/webhook") {
		return refusal(http.StatusBadRequest, "INVALID_PROPERTY")
	}
	if d.find(func(payment *Payment) bool { return payment.Reference == request.Refno }) != nil {
		return refusal(http.StatusBadRequest, "DUPLICATE_REFNO")
	}
	id := d.newID()
	d.payments = append(d.payments, &Payment{
		ID: id, Reference: request.Refno, Currency: request.Currency, Amount: request.Amount,
		SuccessURL: redirect.SuccessURL + "?datatransTrxId=" + id, CancelURL: redirect.CancelURL + "?datatransTrxId=" + id,
	})
	location := http.Header{"Location": {d.URL + "/v1/start/" + id}}
	return answer{status: http.StatusCreated, body: object{"transactionId": id}, header: location}
}

func (d *datatrans) newID() string {
	d.lastID++
	return fmt.Sprintf("270208%012d", d.lastID)
}

func (d *datatrans) status(payment *Payment) object {
	detail := object{}
	if payment.Status == Delayed || payment.Status == Paid {
		detail["authorize"] = object{"amount": payment.Amount}
	}
	if payment.Status == Paid {
		detail["settle"] = object{"amount": payment.Amount}
	}
	return object{
		"transactionId": payment.ID, "type": "payment", "status": datatransStatuses[payment.Status],
		"currency": payment.Currency, "refno": payment.Reference, "paymentMethod": "VIS", "detail": detail,
	}
}

func (d *datatrans) callback(payment *Payment) Callback {
	body := encode(d.status(payment))
	return Callback{Body: body, Header: "Datatrans-Signature", Sign: func() string {
		key, _ := hex.DecodeString(datatransKey)
		now := fmt.Sprint(d.Now().UnixMilli())
		return "t=" + now + ",s0=" + sign(key, now+body)
	}}
}
