package server

import (
	"net/http"

	"theke/domain/orders"
	"theke/domain/text"
	"theke/domain/viewer"
	"theke/ent"
	"theke/internal/history"
)

// exportOrders streams the order history as a download.
func exportOrders(service *history.Service) fallible {
	return func(w http.ResponseWriter, r *http.Request) error {
		if err := viewer.From(r.Context()).Require(viewer.Manager, viewer.Employee); err != nil {
			return err
		}
		filter, err := historyFilter(readQuery(r))
		if err != nil {
			return err
		}
		streamDownload(w, r, "bestellungen.csv", func() error { return service.Export(r.Context(), w, filter) })
		return nil
	}
}

// historyFilter reads the parameters that GET /api/orders filters by.
func historyFilter(query *queryParameters) (*ent.OrderFilter, error) {
	filter := &ent.OrderFilter{
		Search:            new(text.Storable(query.Get("q"))),
		BranchID:          query.id("branch"),
		FulfilmentDayFrom: query.date("from"),
		FulfilmentDayTo:   query.date("to"),
		State:             optionalParameter(query, "state", parseChoice[orders.State]),
		Type:              optionalParameter(query, "type", parseChoice[orders.Type]),
		PaymentMethod:     optionalParameter(query, "paymentMethod", parseChoice[orders.PaymentMethod]),
	}
	return filter, query.err()
}
