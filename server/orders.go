package server

import (
	"log/slog"
	"net/http"
	"net/url"
	"strconv"

	"theke/domain/civil"
	"theke/domain/enum"
	"theke/domain/fault"
	"theke/domain/orders"
	"theke/domain/text"
	"theke/domain/viewer"
	"theke/ent"
	"theke/internal/app"
	"theke/internal/history"
	restcompat "theke/rest-compat"
)

func routeOrders(mux *http.ServeMux, a *app.App, callers *callers) {
	mux.Handle("GET /api/orders/export", callers.scoped(viewer.Orders.Read(), compressed(exportOrders(a.History))))
}

// exportOrders streams the order history as a download.
func exportOrders(service *history.Service) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		filter, err := historyFilter(r.URL.Query())
		switch caller := viewer.From(r.Context()); {
		case !caller.IsStaff() && !caller.IsKey():
			err = fault.ErrUnauthenticated
		case !caller.Has(viewer.Manager, viewer.Employee):
			err = fault.ErrForbidden
		}
		if err != nil {
			restcompat.WriteError(w, err)
			return
		}

		w.Header().Set("Content-Type", "text/csv; charset=utf-8")
		w.Header().Set("Content-Disposition", `attachment; filename="bestellungen.csv"`)
		w.Header().Set("Cache-Control", "no-store")
		if err := service.Export(r.Context(), w, filter); err != nil && r.Context().Err() == nil {
			slog.ErrorContext(r.Context(), "exporting orders", "error", err)
			// Breaking the connection keeps half a file from passing for a whole one.
			panic(http.ErrAbortHandler)
		}
	}
}

// historyFilter reads the parameters that GET /api/orders filters by.
func historyFilter(query url.Values) (*ent.OrderFilter, error) {
	p := &historyParameters{query: query}
	filter := &ent.OrderFilter{
		Search:            new(text.Storable(query.Get("q"))),
		BranchID:          historyParameter(p, "branch", parseBranchID),
		FulfilmentDayFrom: historyParameter(p, "from", civil.ParseDate),
		FulfilmentDayTo:   historyParameter(p, "to", civil.ParseDate),
		State:             historyParameter(p, "state", parseChoice[orders.State]),
		Type:              historyParameter(p, "type", parseChoice[orders.Type]),
		PaymentMethod:     historyParameter(p, "paymentMethod", parseChoice[orders.PaymentMethod]),
	}
	return filter, p.failures.Err()
}

type historyParameters struct {
	query    url.Values
	failures fault.List
}

func historyParameter[T any](p *historyParameters, name string, parse func(string) (T, error)) *T {
	if p.query.Get(name) == "" {
		return nil
	}
	value, err := parse(p.query.Get(name))
	p.failures.Add(name, err)
	return &value
}

func parseBranchID(given string) (int, error) {
	id, err := strconv.Atoi(given)
	if err != nil {
		return 0, fault.ErrInvalid
	}
	return id, nil
}

func parseChoice[T enum.Enum](given string) (choice T, err error) {
	err = enum.Read(&choice, enum.Name(given))
	return choice, err
}
