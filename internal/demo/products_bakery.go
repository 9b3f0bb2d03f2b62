package demo

import (
	"theke/domain/goods"
	"theke/domain/units"
)

var bakeryCategories = []category{
	{
		key: "brot", name: "Brot & Gebäck",
		description: "Jeden Morgen frisch aus dem Steinofen.",
		products: []product{
			{
				key: "semmel", name: "Handsemmel", price: 95, allergens: "A",
				description: "Von Hand geschlagen, außen resch und innen flaumig.",
				traits:      []trait{staple},
			},
			{
				key: "bauernbrot", name: "Bauernbrot", price: 6_80, allergens: "A",
				description: "Roggensauerteig mit Brotgewürz. Ein Laib wiegt etwa 1,2 kg.",
				traits:      []trait{staple, loaf("1.2")},
			},
			{
				key: "baguette", name: "Baguette", price: 3_40, allergens: "A",
				description: "Mit 24 Stunden Teigruhe.",
				traits:      []trait{staple},
			},
			{
				key: "kipferl", name: "Butterkipferl", price: 2_20, allergens: "A C G",
				description: "Feinblättrig, mit Teebutter.",
			},
			{
				key: "breze", name: "Laugenbreze", price: 1_90, allergens: "A",
				description: "Mit grobem Salz.",
			},
			{
				key: "sesamring", name: "Sesam-Bagel", price: 4_40, allergens: "A G N",
				description: "Mit Frischkäse und Schnittlauch.",
			},
			{
				key: "fruehstueck", name: "Wiener Frühstück", price: 6_50,
				description: "Butterkipferl, Handsemmel und eine Melange.",
				contents:    []string{"kipferl", "semmel", "melange"},
			},
		},
	},
	{
		key: "torten", name: "Torten",
		products: []product{
			{
				key: "wunschtorte", name: "Wunschtorte", price: 38_00, allergens: "A C G H",
				description: "Sie wählen Größe, Füllung und Motiv. Bitte zwei Tage im Voraus bestellen.",
				traits: []trait{startingPrice, stepByStep, orderAhead(2, goods.Days), configurable(
					oneOf("Größe", included("8 Stücke"), costing("12 Stücke", 52_00), costing("20 Stücke", 79_00)),
					oneOf("Füllung", included("Schokolade"), included("Topfen-Marille"), plus("Himbeer-Pistazie", 4_00, "H")),
					anyOf("Verzierung", plus("Frische Beeren", 6_00), plus("Marzipanrosen", 8_00, "H"), plus("Kerzen", 2_00)),
					optional(goods.Text, "Aufschrift", "Etwa „Alles Gute!“"),
					optional(goods.Image, "Foto", "Wir drucken es auf Zuckerpapier."),
				)},
			},
			{
				key: "erdbeertorte", name: "Erdbeer-Obers-Torte", price: 5_20, allergens: "A C G",
				description: "Ein Stück, mit Biskuit und frischen Früchten.",
			},
			{
				key: "cupcakes", name: "Cupcakes mit Logo", price: 3_90, allergens: "A C G",
				description: "Für Firmenfeiern, ab sechs Stück. Bitte einen Tag im Voraus bestellen.",
				traits: []trait{soldBy(units.Piece, "6", "6", "120"), orderAhead(1, goods.Days), configurable(
					goods.Part{Name: "Logo", Description: "Als PDF, SVG oder Bild.", Type: goods.File},
				)},
			},
		},
	},
	{
		key: "catering", name: "Catering",
		description: "Für Büro, Geburtstag und Hochzeit.",
		products: []product{
			{
				key: "broetchen", name: "Belegte Brötchen", price: 2_40, allergens: "A C G M",
				description: "Bunt gemischt mit Schinken, Käse und Ei. Ab zehn Stück.",
				traits:      []trait{soldBy(units.Piece, "10", "5", "500"), orderAhead(4, goods.Hours)},
			},
			{
				key: "fondue", name: "Käsefondue für Gäste", price: 18_00, allergens: "A G O",
				description: "Mit Brot, Essiggemüse und Leihgeschirr. Wir rechnen nach Gewicht ab.",
				traits:      []trait{estimated, soldBy(units.Person, "4", "1", "40"), orderAhead(1, goods.Days)},
			},
			{
				key: "festtafel", name: "Festtagsbuffet", price: 34_00, allergens: "A C D G H L M",
				description: "Kalt und warm, nach Ihren Vorstellungen. Bitte eine Woche im Voraus bestellen.",
				traits: []trait{startingPrice, soldBy(units.Person, "15", "1", "200"), orderAhead(1, goods.Weeks), configurable(
					oneOf("Umfang", included("Kaltes Buffet"), plus("Kalt und warm", 12_00)),
					goods.Part{Name: "Anlass und Wünsche", Type: goods.Textarea},
					optional(goods.Images, "Fotos vom Saal", "Damit wir den Aufbau planen können."),
					optional(goods.Files, "Ablauf und Sitzplan", "Falls Sie schon etwas vorbereitet haben."),
				)},
			},
		},
	},
}
