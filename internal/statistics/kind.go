package statistics

import (
	"context"
	"io"

	"theke/domain/enum"
)

// Kind is what a statistic is about.
type Kind string

// The kinds, documented in the GraphQL enum StatisticKind. Their values stand in REST paths.
const (
	Revenue                Kind = "revenue"
	Orders                 Kind = "orders"
	CanceledOrders         Kind = "canceled-orders"
	AverageOrderValue      Kind = "average-order-value"
	Items                  Kind = "items"
	UniqueVisitors         Kind = "unique-visitors"
	PageViews              Kind = "page-views"
	WorkingActivities      Kind = "working-activities"
	WorkingSchedules       Kind = "working-schedules"
	Tips                   Kind = "tips"
	Discounts              Kind = "discounts"
	PopularItems           Kind = "popular-items"
	RevenueByOrderType     Kind = "revenue-by-order-type"
	RevenueByPaymentMethod Kind = "revenue-by-payment-method"
	OrderTimes             Kind = "order-times"
	Ratings                Kind = "ratings"
	RatingStars            Kind = "rating-stars"
	Pages                  Kind = "pages"
	Events                 Kind = "events"
	Funnel                 Kind = "funnel"
	VisitorTimes           Kind = "visitor-times"
)

// timelines are the kinds that run along time.
var timelines = []Kind{
	Revenue, Orders, CanceledOrders, AverageOrderValue, Items, UniqueVisitors, PageViews,
	WorkingActivities, WorkingSchedules, Tips, Discounts,
}

// definition is how a kind is worked out, and what its labels and values are headed by in a file.
type definition struct {
	labels string
	values string
	fill   func(context.Context, *Service, *Statistic) error
}

var definitions = map[Kind]definition{
	Revenue:                {"Datum", "Umsatz", along(revenueByDay, asMoney)},
	Orders:                 {"Datum", "Bestellungen", along(ordersByDay, asCount)},
	CanceledOrders:         {"Datum", "Stornierungen", along(canceledByDay, asCount)},
	AverageOrderValue:      {"Datum", "Durchschnittlicher Bestellwert", along(revenueByDay, asMoneyEach)},
	Items:                  {"Datum", "Verkaufte Artikel", along(itemsByDay, asCount)},
	UniqueVisitors:         {"Datum", "Besucher", along(visitorsByDay, asCount)},
	PageViews:              {"Datum", "Seitenaufrufe", along(pageViewsByDay, asCount)},
	WorkingActivities:      {"Datum", "Gearbeitete Stunden", along(workedByDay, asHours)},
	WorkingSchedules:       {"Datum", "Geplante Stunden", along(plannedByDay, asHours)},
	Tips:                   {"Datum", "Trinkgeld", along(tipsByDay, asMoney)},
	Discounts:              {"Datum", "Gutscheinrabatte", along(discountsByDay, asMoney)},
	PopularItems:           {"Produkt", "Verkauft", popularItems},
	RevenueByOrderType:     {"Bestellart", "Umsatz", revenueByOrderType},
	RevenueByPaymentMethod: {"Zahlungsart", "Umsatz", revenueByPaymentMethod},
	OrderTimes:             {"Stunde", "Bestellungen", overTheWeek(ordersByHour)},
	Ratings:                {"Frage", "Sterne", averageRatings},
	RatingStars:            {"Sterne", "Bewertungen", ratingStars},
	Pages:                  {"Seite", "Aufrufe", popularPages},
	Events:                 {"Ereignis", "Anzahl", frequentEvents},
	Funnel:                 {"Schritt", "Besucher", funnel},
	VisitorTimes:           {"Stunde", "Besucher", overTheWeek(visitorsByHour)},
}

// Values lists the kinds.
func (Kind) Values() []string {
	return append(enum.Strings(timelines...), enum.Strings(
		PopularItems, RevenueByOrderType, RevenueByPaymentMethod, OrderTimes, Ratings, RatingStars,
		Pages, Events, Funnel, VisitorTimes,
	)...)
}

// MarshalGQL writes the GraphQL enum value.
func (k Kind) MarshalGQL(w io.Writer) { enum.Write(w, k) }

// UnmarshalGQL reads the GraphQL enum value.
func (k *Kind) UnmarshalGQL(input any) error { return enum.Read(k, input) }
