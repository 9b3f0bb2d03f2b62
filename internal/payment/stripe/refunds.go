package stripe

import (
	"context"
	"net/url"

	"theke/domain/money"
	"theke/internal/payment/gateway"
)

const refunds = "/v1/refunds"

type refund struct {
	ID     string
	Amount money.Cents
	Status string
}

func (r refund) read() gateway.Refund {
	state := gateway.Processing
	switch r.Status {
	case "succeeded":
		state = gateway.Succeeded
	case "failed", "canceled":
		state = gateway.Failed
	}
	return gateway.Refund{ID: r.ID, Amount: r.Amount, State: state}
}

func (r refund) checked(err error) (gateway.Refund, error) {
	if err == nil && r.ID == "" {
		err = gateway.Unreadable(Name)
	}
	return r.read(), err
}

// Refund creates a refund. Even one that has succeeded can fail in the weeks after.
func (c *Client) Refund(ctx context.Context, request gateway.RefundRequest) (gateway.Refund, error) {
	var created refund
	form := url.Values{"payment_intent": {request.CaptureID}, "amount": {minorUnits(request.Amount)}}
	err := c.post(ctx, refunds, request.Key, form, &created)
	return created.checked(err)
}

// RefundStatus fetches a refund.
func (c *Client) RefundStatus(ctx context.Context, refundID string) (gateway.Refund, error) {
	var found refund
	err := c.api.Get(ctx, refunds+"/"+url.PathEscape(refundID), &found)
	return found.checked(err)
}

// Refunds lists all refunds of a payment, also those made in Stripe's dashboard.
func (c *Client) Refunds(ctx context.Context, captureID string) ([]gateway.Refund, error) {
	var list struct {
		Data    []refund
		HasMore bool `json:"has_more"`
	}
	query := url.Values{"payment_intent": {captureID}, "limit": {"100"}}
	if err := c.api.Get(ctx, refunds+"?"+query.Encode(), &list); err != nil {
		return nil, err
	}
	// Callers conclude from a refund's absence, so anything but the whole list is none.
	if list.Data == nil || list.HasMore {
		return nil, gateway.Unreadable(Name)
	}
	found := make([]gateway.Refund, len(list.Data))
	for i, one := range list.Data {
		found[i] = one.read()
	}
	return found, nil
}
