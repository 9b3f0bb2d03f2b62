package demo

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"theke/domain/civil"
	"theke/domain/orders"
	"theke/ent"
	storefront "theke/internal/catalog"
)

// historyDays always covers the whole of last month and the one before.
const historyDays = 92

// habits is how one branch's customers behave. Whatever is listed more often is chosen more often.
type habits struct {
	branch       string
	ordersPerDay float64
	// hours all lie within the opening hours of every day.
	hours []int
	types []orders.Type
	mains []string
	sides []string
}

var branchHabits = []habits{
	{
		branch: mitte, ordersPerDay: 4,
		hours: []int{9, 11, 11, 12, 12, 12, 12, 12, 13, 13, 13, 14, 16, 17, 18, 18, 18, 19, 19, 19, 19, 20, 20, 21, 22},
		types: []orders.Type{orders.Takeaway, orders.Takeaway, orders.Delivery, orders.Delivery, orders.DineIn},
		mains: []string{
			"backhendl", "backhendl", "backhendl", "gulasch", "gulasch", "spaetzle", "burger", "burger", "rostbraten",
			"bowl", "menue-backhendl",
		},
		sides: []string{"limonade", "limonade", "bier", "salat", "pommes", "apfelkuchen"},
	},
	{
		branch: baeckerei, ordersPerDay: 1.5,
		hours: []int{7, 7, 8, 8, 8, 9, 9, 10, 11, 12},
		types: []orders.Type{orders.Takeaway},
		mains: []string{"kipferl", "kipferl", "baguette", "sesamring", "erdbeertorte", "breze"},
		sides: []string{"melange", "melange", "marmelade", "donut"},
	},
	{
		branch: pizzeria, ordersPerDay: 2.5,
		hours: []int{17, 18, 18, 19, 19, 19, 20, 20, 20, 21, 21, 22},
		types: []orders.Type{orders.Delivery, orders.Delivery, orders.Delivery, orders.Takeaway, orders.DineIn},
		mains: []string{"margherita", "margherita", "margherita", "salami", "diavola", "funghi", "spaghetti"},
		sides: []string{"wein", "limonade", "panna-cotta", "caprese"},
	},
}

// demand is how busy each weekday is, from Sunday on.
var demand = [7]float64{1, 0.7, 0.8, 0.9, 1, 1.35, 1.3}

// history invents past trade. Placing each order would take too long, so it is priced by the same
// rules and stored in bulk.
type history struct {
	*shop

	random   *rand.Rand
	now      time.Time
	snapshot *storefront.Snapshot

	orders []*pastOrder
	visits []*ent.AnalyticsEventCreate
}

func (s *shop) addHistory(ctx context.Context) (err error) {
	h := &history{shop: s, random: rand.New(rand.NewPCG(1070, 1020)), now: s.app.Clock.Now()}
	if h.snapshot, err = s.app.Catalog.Snapshot(ctx); err != nil {
		return err
	}
	today := civil.DateOf(h.now, h.snapshot.Zone())
	for ago := historyDays; ago >= 0; ago-- {
		growth := 1.15 - 0.4*float64(ago)/historyDays
		if err := h.inventDay(today.AddDays(-ago), growth, ago == 0); err != nil {
			return err
		}
	}
	if err := s.app.Statistics.Import(ctx, h.storeOrders); err != nil {
		return err
	}
	_, err = inBatches(ctx, h.visits, s.db.AnalyticsEvent.CreateBulk)
	return err
}

// inventDay gives today only visitors, since its orders are placed for real.
func (h *history) inventDay(day civil.Date, growth float64, isToday bool) error {
	for _, habits := range branchHabits {
		branch := h.snapshot.Branch(habits.branch)
		expected := habits.ordersPerDay * growth * demand[day.Weekday()]
		times := make([]time.Time, int(expected*(0.7+0.6*h.random.Float64())+h.random.Float64()))
		for i := range times {
			times[i] = day.At(60*pick(h, habits.hours)+h.random.IntN(60), branch.Zone())
		}
		slices.SortFunc(times, time.Time.Compare)

		for i, placedAt := range times {
			h.inventVisits(branch, placedAt)
			if isToday {
				continue
			}
			order, err := h.inventOrder(habits, branch, placedAt, i+1)
			if err != nil {
				return err
			}
			h.orders = append(h.orders, order)
		}
	}
	return nil
}

func pick[T any](h *history, choices []T) T { return choices[h.random.IntN(len(choices))] }

func (h *history) happens(percent int) bool { return h.random.IntN(100) < percent }

// inBatches stores many records with few statements.
func inBatches[Create, Record any, Bulk interface {
	Save(context.Context) ([]*Record, error)
}](ctx context.Context, creates []*Create, bulk func(...*Create) Bulk) (stored []*Record, err error) {
	for batch := range slices.Chunk(creates, 100) {
		saved, err := bulk(batch...).Save(ctx)
		if err != nil {
			return nil, err
		}
		stored = append(stored, saved...)
	}
	return stored, nil
}
