package demo

import (
	"theke/domain/goods"
	"theke/domain/hours"
)

var kitchenCategories = []category{
	{
		key: "wirtshaus", name: "Wiener Küche",
		products: []product{
			{
				key: "backhendl", name: "Wiener Backhendl", price: 15_90, allergens: "A C M",
				description: "Goldbraun gebacken, mit Erdäpfel-Vogerlsalat und Zitrone.",
			},
			{
				key: "gulasch", name: "Rindsgulasch", price: 13_50, allergens: "A L",
				description: "Stundenlang mit Zwiebeln und Paprika geschmort, dazu eine Handsemmel.",
			},
			{
				key: "spaetzle", name: "Käsespätzle", price: 11_50, allergens: "A C G",
				description: "Mit würzigem Bergkäse, Röstzwiebeln und Schnittlauch. Vegetarisch.",
			},
			{
				key: "rostbraten", name: "Zwiebelrostbraten", price: 21_90, allergens: "A L M O",
				description: "Von der Beiried, mit Braterdäpfeln und Senfgurke.",
			},
			{
				key: "kasnudeln", name: "Kärntner Kasnudeln", price: 12_90, allergens: "A C G",
				description: "Mit Topfen und Minze gefüllt, in brauner Butter geschwenkt. Vegetarisch.",
			},
			{
				key: "saibling", name: "Gebratener Saibling", price: 19_50, allergens: "D G",
				description: "Filet mit Kräuterbutter und Petersilerdäpfeln.",
			},
			{
				key: "suppe", name: "Frittatensuppe", price: 5_50, allergens: "A C G L",
				description: "Kräftige Rindsuppe mit Wurzelgemüse und Schnittlauch.",
			},
		},
	},
	{
		key: "mittag", name: "Mittagstisch",
		description: "Täglich von 11 bis 14 Uhr.",
		schedule:    open("11:00", "14:00", hours.Daily),
		products: []product{
			{
				key: "mittag-curry", name: "Gemüsecurry", price: 9_90, allergens: "F L",
				description: "Mild, mit Kokosmilch und Basmatireis. Vegan.",
			},
			{
				key: "mittag-groestl", name: "Tiroler Gröstl", price: 10_50, allergens: "C",
				description: "Erdäpfel, Speck und Zwiebeln aus der Pfanne, mit Spiegelei.",
			},
		},
	},
	{
		key: "snacks", name: "Burger & Snacks",
		products: []product{
			{
				key: "burger", name: "Muster-Burger", price: 11_90, allergens: "A C G M N",
				description: "Weiderind, Salat, Paradeiser und Haussauce im Briocheweckerl.",
				traits: []trait{configurable(
					oneOf("Laibchen", included("Rind"), plus("Doppelt Rind", 3_50), minus("Gemüse", 1_00)),
					anyOf("Extras", plus("Bergkäse", 1_20, "G"), plus("Speck", 1_50), plus("Spiegelei", 1_00, "C")),
				)},
			},
			{
				key: "kaesekrainer", name: "Käsekrainer-Hotdog", price: 6_20, allergens: "A G M",
				description: "Wie am Würstelstand, mit Senf und frischem Kren.",
			},
			{
				key: "falafel", name: "Falafel-Tasche", price: 8_50, allergens: "A N",
				description: "Mit Hummus, Rotkraut und Sesamsauce. Vegan.",
			},
			{
				key: "pommes", name: "Pommes frites", price: 4_20,
				description: "Handgeschnitten und zweimal frittiert.",
			},
		},
	},
	{
		key: "salate", name: "Salate",
		products: []product{
			{
				key: "salat", name: "Gemischter Salat", price: 5_90, allergens: "M O",
				description: "Blattsalate, Gurke, Karotte und Erdäpfel mit Kernöl. Vegan.",
			},
			{
				key: "bowl", name: "Grüne Bowl", price: 12_50, allergens: "M N",
				description: "Quinoa, Avocado, Falafel und junger Spinat. Vegan.",
				traits: []trait{configurable(
					oneOf("Dressing", included("Zitrone"), included("Sesam", "N"), included("Balsamico", "O")),
					optional(goods.Text, "Bitte ohne", "Was sollen wir weglassen?"),
				)},
			},
			{
				key: "caprese", name: "Caprese", price: 10_90, allergens: "G",
				description: "Ochsenherzparadeiser, Büffelmozzarella, Oliven und Basilikum.",
			},
		},
	},
}

var setMeals = []category{
	{
		key: "menues", name: "Menüs",
		description: "Zusammen günstiger als einzeln.",
		products: []product{
			{
				key: "menue-backhendl", name: "Wirtshaus-Menü", price: 22_90,
				description: "Frittatensuppe, Backhendl und ein Zwickl.",
				contents:    []string{"suppe", "backhendl", "bier"},
			},
			{
				key: "menue-wuerstel", name: "Würstelstand-Menü", price: 12_90,
				description: "Käsekrainer-Hotdog, Pommes frites und hausgemachte Limonade.",
				contents:    []string{"kaesekrainer", "pommes", "limonade"},
			},
		},
	},
}
