package rig

import (
	"context"
	"fmt"
	"net/http"
	"strconv"
)

// OrderLines is how many lines each order has.
const OrderLines = 3

const placeOrder = `mutation ($input: OrderPlaceInput!) { orderPlace(input: $input) {
	order { uid hash state pricing { totalGross } } errors { field code message } } }`

// Order is an acknowledged order.
type Order struct {
	UID     string
	Hash    string
	State   string
	Pricing struct{ TotalGross string }
}

// GuestEmail is the address of the nth order's customer.
func GuestEmail(n int) string { return fmt.Sprintf("guest%d@example.com", n) }

// productsOf numbers the products in the nth order, from 1.
func (s Shop) productsOf(n int) (products [OrderLines]int) {
	third := len(s.ProductIDs) / OrderLines
	for line := range products {
		products[line] = line*third + n%third + 1
	}
	return products
}

// OrderCents is the nth order's total.
func (s Shop) OrderCents(n int) (total int) {
	for _, product := range s.productsOf(n) {
		total += ProductCents(product)
	}
	return total
}

// OrderRequest is the GraphQL request for the nth order. The same n gives the same idempotency key.
func (s Shop) OrderRequest(n int) Object {
	var items []Object
	for _, product := range s.productsOf(n) {
		items = append(items, Object{"productId": strconv.Itoa(s.ProductIDs[product-1]), "amount": "1"})
	}
	return Object{"query": placeOrder, "variables": Object{"input": Object{
		"branch": Branch, "type": "TAKEAWAY", "paymentMethod": "CASH", "idempotencyKey": fmt.Sprintf("rig-order-%012d", n),
		"firstName": "Guest", "lastName": fmt.Sprintf("No%d", n), "email": GuestEmail(n),
		"legalInstructions": true, "privacyPolicy": true, "items": items,
	}}}
}

// ReadOrder checks the answer to the nth order's request. A refused order is a *Refusal.
func (s Shop) ReadOrder(n int, answer Answer) (Order, error) {
	var data struct{ OrderPlace struct{ Order *Order } }
	if err := answer.Data(&data); err != nil {
		return Order{}, err
	}
	order := data.OrderPlace.Order
	if order == nil {
		return Order{}, &Refusal{answer}
	}
	if want := Decimal(s.OrderCents(n)); order.Pricing.TotalGross != want || order.UID == "" || order.Hash == "" {
		return Order{}, fmt.Errorf("order %d should cost %s: %s", n, want, answer.Body)
	}
	return *order, nil
}

// Place places the nth order and checks the answer.
func (s Shop) Place(ctx context.Context, customer Client, n int) (Order, error) {
	answer, err := customer.Send(ctx, http.MethodPost, "/graphql", s.OrderRequest(n))
	if err != nil {
		return Order{}, err
	}
	return s.ReadOrder(n, answer)
}
