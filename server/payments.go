package server

import (
	"log/slog"
	"net/http"
	"net/url"

	"theke/domain/fault"
	"theke/domain/orders"
	"theke/graph"
	"theke/internal/ordering"
	"theke/internal/payment"
	"theke/internal/payment/gateway"
	restcompat "theke/rest-compat"
)

func receiveCallback(payments *payment.Service) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, err := graph.ReadBody(w, r, graph.MaxBody, graph.ErrBodyTooLarge)
		if err != nil {
			restcompat.WriteError(w, err)
			return
		}
		err = payments.Callback(r.Context(), orders.PaymentMethod(r.PathValue("provider")), r.Header, body)
		switch failure := gateway.FailureOf(err); {
		case failure != nil:
			// This asks the provider to tell again.
			restcompat.WriteError(w, fault.New(fault.Internal, "%s", failure.Message))
		case err != nil:
			restcompat.WriteError(w, err)
		default:
			restcompat.WriteData(w, http.StatusOK, nil)
		}
	}
}

// receiveCustomer sends a browser on by what the provider says. Whatever goes wrong, the status
// page is the place to wait or to learn that the link is wrong.
func receiveCustomer(payments *payment.Service) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		link := paymentLink(w, r)
		order, err := payments.Return(withAddress(r.Context(), r), link, payment.Outcome(r.PathValue("outcome")))
		if _, isExpected := fault.From(err); err != nil && !isExpected {
			slog.ErrorContext(r.Context(), "could not check a returning customer's payment", "error", err)
		}
		next := "/status/" + url.PathEscape(link.UID) + "/" + url.PathEscape(link.Hash)
		if err == nil && order.IsFailed() {
			next = "/store/" + order.BranchSnapshot.Identifier + "/checkout/error"
		}
		http.Redirect(w, r, next, http.StatusSeeOther)
	}
}

// paymentLink reads an order's secret from the address, and keeps it out of caches and referrers.
func paymentLink(w http.ResponseWriter, r *http.Request) ordering.Link {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Referrer-Policy", "no-referrer")
	w.Header().Set("X-Robots-Tag", "noindex")
	return ordering.Link{UID: r.PathValue("uid"), Hash: r.PathValue("hash")}
}
