package demo_test

import (
	"testing"
	"time"

	"theke/domain/orders"
	"theke/domain/viewer"
	"theke/ent/order"
	"theke/internal/app"
	"theke/internal/database/scratch"
	"theke/internal/demo"
)

// The demo's orders pass the real checks, so they must fit the opening hours whenever it starts.
func TestFillsAtAnyTime(t *testing.T) {
	for name, start := range map[string]string{
		"on a weekday at noon":    "2027-02-10T12:00:00+01:00",
		"late on a Saturday":      "2027-02-13T23:58:00+01:00",
		"as the clocks go ahead":  "2027-03-28T03:05:00+02:00",
		"before dawn on a Monday": "2027-07-05T05:00:00+02:00",
	} {
		for _, kind := range scratch.Kinds {
			if kind.Available() {
				t.Run(name+"/"+string(kind), func(t *testing.T) { checkShop(t, fill(t, kind, start)) })
			}
		}
	}
}

func fill(t *testing.T, kind scratch.Kind, start string) *app.App {
	t.Helper()
	now, err := time.Parse(time.RFC3339, start)
	if err != nil {
		t.Fatal(err)
	}
	options, discard, err := scratch.New(t.Context(), kind)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(discard)
	a, err := app.Open(t.Context(), app.Config{Database: options, Clock: func() time.Time { return now }})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = a.Close() })
	if err := demo.Fill(t.Context(), a); err != nil {
		t.Fatal(err)
	}
	return a
}

func checkShop(t *testing.T, a *app.App) {
	t.Helper()
	ctx, now := viewer.Unrestricted(t.Context()), a.Clock.Now()
	snapshot, err := a.Catalog.Snapshot(ctx)
	if err != nil {
		t.Fatal(err)
	}

	shown := map[int]bool{}
	for _, identifier := range []string{"mitte", "baeckerei", "pizzeria"} {
		branch := snapshot.Branch(identifier)
		if warnings := branch.Warnings(); len(warnings) > 0 {
			t.Errorf("%s: %v", identifier, warnings)
		}
		for _, category := range branch.MenuAt(now, now).Categories {
			for _, product := range category.Products {
				shown[product.ID] = true
			}
		}
	}
	if stored := a.DB.Product.Query().CountX(ctx); len(shown) != stored {
		t.Errorf("the menus show %d of %d products", len(shown), stored)
	}

	for _, state := range append([]orders.State{orders.Completed, orders.Rejected}, orders.Current...) {
		if !a.DB.Order.Query().Where(order.StateEQ(state)).ExistX(ctx) {
			t.Errorf("no order is %s", state)
		}
	}
	if !a.DB.Order.Query().Where(order.CounterAppointmentGT(now)).ExistX(ctx) {
		t.Error("no order has an open proposal")
	}
	if a.DB.Order.Query().Where(order.Or(order.CreatedAtGT(now), order.ClosedAtGT(now), order.ReadyAtGT(now))).ExistX(ctx) {
		t.Error("something happened to an order in the future")
	}
}
