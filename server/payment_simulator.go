package server

import (
	_ "embed"
	"html/template"
	"net/http"

	"theke/domain/fault"
	"theke/domain/orders"
	"theke/internal/payment"
	restcompat "theke/rest-compat"
)

//go:embed payment_simulator.html
var simulatorMarkup string

var simulatorPage = template.Must(template.New("simulator").Parse(simulatorMarkup))

// simulatePayment is the demo shop's stand-in for a provider's payment page.
func simulatePayment(payments *payment.Service) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		link := paymentLink(w, r)
		simulation, err := payments.Simulation(r.Context(), link)
		if err != nil {
			restcompat.WriteError(w, err)
			return
		}
		if r.Method != http.MethodPost {
			w.Header().Set("Content-Type", "text/html; charset=utf-8")
			_ = simulatorPage.Execute(w, map[string]any{
				"Order":    simulation.Order,
				"Provider": simulation.Provider,
				"Amount":   simulation.Charge.Amount.Format(simulation.Charge.Currency),
				"IsOpen":   simulation.Order.State == orders.AwaitingPayment,
			})
			return
		}

		r.Body = http.MaxBytesReader(w, r.Body, 1<<10)
		switch outcome := payment.Outcome(r.PostFormValue("outcome")); outcome {
		case payment.Success, payment.Error, payment.Cancel:
			if err := payments.Simulate(r.Context(), simulation, outcome); err != nil {
				restcompat.WriteError(w, err)
				return
			}
			http.Redirect(w, r, payment.ReturnPath(link, outcome), http.StatusSeeOther)
		default:
			restcompat.WriteError(w, fault.ErrUnknownChoice.At("outcome"))
		}
	}
}
