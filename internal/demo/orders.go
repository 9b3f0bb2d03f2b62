package demo

import (
	"strings"
	"time"

	"theke/domain/goods"
	"theke/domain/money"
	"theke/domain/orders"
	"theke/internal/ordering"
)

const day = 24 * time.Hour

// recentOrders stands oldest first, as ticket numbers count.
var recentOrders = []story{
	{
		ago: day + 3*time.Hour, branch: mitte, orderType: orders.Takeaway, customer: guest("Paul", "Probe"),
		lines:  []line{{"gulasch", "2", nil}, {"bier", "2", nil}},
		states: []orders.State{orders.Confirmed, orders.InDelivery, orders.Completed},
		rating: &orders.Questionnaire{Rating: 5, FoodRating: 5, ServiceRating: 4, ProcessRating: 5, Comment: "Wie bei der Oma!"},
	},
	{
		ago: day, branch: mitte, orderType: orders.Takeaway, customer: guest("Vera", "Vorlage"),
		lines:  []line{{"saibling", "4", nil}},
		states: []orders.State{orders.Rejected}, reason: "Der Saibling ist für heute leider aus.",
	},
	{
		ago: 2 * time.Hour, branch: mitte, orderType: orders.Delivery, customer: guest("Berta", "Beispiel"),
		lines:  []line{{"menue-backhendl", "1", nil}, {"spaetzle", "1", nil}, {"apfelkuchen", "2", nil}},
		states: []orders.State{orders.Confirmed, orders.InDelivery, orders.Completed},
	},
	{
		ago: 90 * time.Minute, branch: baeckerei, orderType: orders.Takeaway, customer: guest("Emma", "Exempel"),
		isPreorder: true,
		lines: []line{{"wunschtorte", "1", []*goods.Answer{
			answer("12 Stücke"), answer("Schokolade"), answer("Frische Beeren", "Kerzen"), answer("Alles Gute, Mia!"),
		}}},
		states: []orders.State{orders.Confirmed},
	},
	{
		ago: 85 * time.Minute, branch: baeckerei, orderType: orders.Takeaway, customer: guest("Sepp", "Schablone"),
		isPreorder: true,
		lines:      []line{{"semmel", "30", nil}, {"kipferl", "12", nil}, {"fruehstueck", "4", nil}},
		states:     []orders.State{orders.Confirmed},
	},
	{
		ago: 80 * time.Minute, branch: baeckerei, orderType: orders.Takeaway, customer: guest("Erna", "Entwurf"),
		isPreorder: true,
		lines:      []line{{"semmel", "10", nil}, {"baguette", "4", nil}},
	},
	{
		ago: 70 * time.Minute, branch: mitte, orderType: orders.Takeaway, customer: guest("Fiona", "Fiktiv"),
		isPreorder: true,
		lines:      []line{{"trueffel", "40", nil}, {"backhendl", "6", nil}},
		comment:    "Für eine Geburtstagsfeier.",
		firstLine:  &ordering.ItemChanges{Price: new(money.Cents(1_20))},
		offer:      "Die Trüffel bekommen wir am selben Morgen frisch. Wir freuen uns auf Ihre Feier!",
	},
	{
		ago: 50 * time.Minute, branch: mitte, orderType: orders.Takeaway, customer: guest("Max", "Modell"),
		lines:     []line{{"bergkaese", "0.5", nil}, {"marmelade", "2", nil}},
		firstLine: &ordering.ItemChanges{Amount: new(number("0.537"))},
		states:    []orders.State{orders.Confirmed, orders.InDelivery, orders.Completed},
	},
	{
		ago: 35 * time.Minute, branch: mitte, orderType: orders.Delivery, customer: guest("Moritz", "Muster"),
		lines:   []line{{"rostbraten", "1", nil}, {"salat", "1", nil}},
		comment: "Bitte bei Muster läuten, der Lift ist links.",
		coupon:  "WILLKOMMEN", tip: 3_00,
		states: []orders.State{orders.Confirmed, orders.InDelivery},
	},
	{
		ago: 14 * time.Minute, branch: mitte, orderType: orders.DineIn,
		lines:  []line{{"burger", "2", []*goods.Answer{answer("Rind"), answer("Bergkäse")}}, {"limonade", "2", nil}},
		states: []orders.State{orders.Confirmed},
	},
	{
		ago: 8 * time.Minute, branch: pizzeria, orderType: orders.Delivery, customer: guest("Bruno", "Beispiel"),
		isPreorder: true,
		lines: []line{
			{"margherita", "1", []*goods.Answer{answer("Groß"), answer("Oliven")}},
			{"diavola", "1", []*goods.Answer{answer("Normal")}},
		},
	},
	{
		ago: 6 * time.Minute, branch: mitte, orderType: orders.Takeaway, customer: guest("Petra", "Platzhalter"),
		lines:     []line{{"backhendl", "6", nil}},
		proposeIn: 75 * time.Minute,
	},
	{
		ago: 2 * time.Minute, branch: mitte, orderType: orders.Takeaway, customer: guest("Dora", "Demo"),
		lines:   []line{{"schinken", "0.2", nil}, {"bergkaese", "0.25", nil}, {"marmelade", "1", nil}},
		comment: "Den Schinken bitte hauchdünn.",
	},
}

func guest(firstName, lastName string) orders.Customer {
	return orders.Customer{FirstName: firstName, LastName: lastName, Email: strings.ToLower(firstName) + "@example.com"}
}

func answer(values ...string) *goods.Answer { return &goods.Answer{Values: values} }
