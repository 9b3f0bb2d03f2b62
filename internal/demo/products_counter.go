package demo

import (
	"theke/domain/goods"
	"theke/domain/units"
)

var counterCategories = []category{
	{
		key: "feinkost", name: "Feinkost",
		description: "Frisch für Sie aufgeschnitten und abgewogen.",
		products: []product{
			{
				key: "schinken", name: "Beinschinken", price: 24_90,
				description: "Mild gepökelt und über Buchenholz geräuchert.",
				traits:      []trait{weighed()},
			},
			{
				key: "bergkaese", name: "Bergkäse", price: 27_50, allergens: "G",
				description: "Aus Heumilch, zwölf Monate im Keller gereift.",
				traits:      []trait{weighed(pieceOf("0.25"))},
			},
			{
				key: "speck", name: "Karreespeck", price: 32_00,
				description: "Luftgetrocknet, mit Wacholder und Pfeffer.",
				traits:      []trait{weighed()},
			},
			{
				key: "oliven", name: "Marinierte Oliven", price: 18_90, allergens: notEntered,
				description: "Mit Paprika gefüllt, in Kräuteröl.",
				traits:      []trait{weighed()},
			},
			{
				key: "aufstrich", name: "Liptauer", price: 14_50, allergens: "G M",
				description: "Topfenaufstrich mit Paprika, Kapern und Kümmel.",
				traits:      []trait{weighed(pieceOf("0.18"))},
			},
			{
				key: "trueffel", name: "Frische Trüffel", price: 1_20,
				description: "Zum Tagespreis. Wir wiegen die Knolle und nennen Ihnen dann den Preis.",
				traits:      []trait{priceOnRequest, soldBy(units.Gram, "20", "10", "200")},
			},
			{
				key: "marmelade", name: "Marillenmarmelade", price: 5_90,
				description: "Hausgemacht, im Glas zu 250 g.",
				traits:      []trait{holding("250", units.Gram)},
			},
			{
				key: "eier", name: "Freilandeier", price: 3_60, allergens: "C",
				description: "Sechs Stück, Größe L.",
				traits:      []trait{staple, soldBy(units.Package, "1", "1", "10")},
			},
		},
	},
	{
		key: "mehlspeisen", name: "Mehlspeisen",
		products: []product{
			{
				key: "apfelkuchen", name: "Gedeckter Apfelkuchen", price: 4_80, atBakery: 4_20, allergens: "A C G H",
				description: "Säuerliche Äpfel, Rosinen und Zimt in Mürbteig.",
			},
			{
				key: "dalken", name: "Böhmische Dalken", price: 8_90, allergens: "A C G",
				description: "Flaumige Germküchlein mit Weichselröster.",
			},
			{
				key: "donut", name: "Schoko-Donut", price: 2_60, allergens: "A C F G",
				description: "Mit dunkler Glasur und buntem Streusel.",
			},
			{
				key: "fotokeks", name: "Fotokeks", price: 4_50, allergens: "A C G",
				description: "Ein handtellergroßer Butterkeks, bedruckt mit Ihrem Bild.",
				traits: []trait{configurable(
					goods.Part{Name: "Ihr Bild", Description: "Am besten ein helles, quadratisches Foto.", Type: goods.Image},
					optional(goods.Text, "Gruß", "Ein paar Worte für den Anhänger."),
				)},
			},
			{
				key: "kuerbiskuchen", name: "Kürbisküchlein", price: 4_20, allergens: "A C G H",
				description: "Mit Muskatkürbis und Walnüssen. Wieder zur nächsten Ernte.",
				traits:      []trait{outOfSeason},
			},
		},
	},
}

var drinkCategories = []category{
	{
		key: "getraenke", name: "Getränke",
		products: []product{
			{
				key: "limonade", name: "Hausgemachte Limonade", price: 4_20,
				description: "Zitrone, Holunder und Minze, 0,5 l.",
				traits:      []trait{drink, holding("0.5", units.Liter)},
			},
			{
				key: "apfelsaft", name: "Apfelsaft naturtrüb", price: 3_40,
				description: "Direkt gepresst, 0,33 l.",
				traits:      []trait{drink, holding("0.33", units.Liter)},
			},
			{
				key: "wasser", name: "Mineralwasser", price: 2_80,
				description: "Prickelnd, 0,5 l.",
				traits:      []trait{drink, holding("0.5", units.Liter)},
			},
			{
				key: "bier", name: "Zwickl", price: 4_60, allergens: "A",
				description: "Naturtrübes Kellerbier, 0,5 l. Ab 16 Jahren.",
				traits:      []trait{drink, holding("0.5", units.Liter)},
			},
			{
				key: "wein", name: "Zweigelt", price: 6_40, allergens: "O",
				description: "Trocken und fruchtig, 1/4 l. Ab 16 Jahren.",
				traits:      []trait{drink, holding("0.25", units.Liter)},
			},
		},
	},
	{
		key: "kaffee", name: "Kaffee & Tee",
		products: []product{
			{
				key: "melange", name: "Wiener Melange", price: 4_10, atBakery: 3_60, allergens: "G",
				description: "Verlängerter Mokka mit Milchschaum.",
				traits:      []trait{drink},
			},
			{
				key: "tee", name: "Bergkräutertee", price: 3_80,
				description: "Melisse, Minze und Lindenblüte.",
				traits: []trait{drink, configurable(
					anyOf("Dazu", included("Zitrone"), plus("Honig", 50)),
				)},
			},
		},
	},
}
