package demo

var pizzaChoices = configurable(
	oneOf("Größe", included("Normal"), plus("Groß", 3_00)),
	upTo(3, anyOf("Extras",
		plus("Oliven", 1_00), plus("Rucola", 1_00), plus("Büffelmozzarella", 2_50, "G"), plus("Sardellen", 1_50, "D"),
		included("Knoblauchöl"),
	)),
)

var pizzeriaCategories = []category{
	{
		key: "pizza", name: "Pizza",
		description: "Aus dem Holzofen, mit 30 oder 36 cm Durchmesser.",
		products: []product{
			{
				key: "margherita", name: "Pizza Margherita", price: 9_50, allergens: "A G",
				description: "Paradeiser, Mozzarella und Basilikum. Vegetarisch.",
				traits:      []trait{pizzaChoices},
			},
			{
				key: "salami", name: "Pizza Salami", price: 11_50, allergens: "A G",
				description: "Paradeiser, Mozzarella und Mailänder Salami.",
				traits:      []trait{pizzaChoices},
			},
			{
				key: "funghi", name: "Pizza Funghi", price: 11_00, allergens: "A G",
				description: "Paradeiser, Mozzarella, Champignons und Thymian. Vegetarisch.",
				traits:      []trait{pizzaChoices},
			},
			{
				key: "diavola", name: "Pizza Diavola", price: 12_50, allergens: "A G",
				description: "Scharfe Salami, Pfefferoni und rote Zwiebeln.",
				traits:      []trait{pizzaChoices},
			},
			{
				key: "formaggi", name: "Pizza Quattro Formaggi", price: 13_00, allergens: "A G",
				description: "Mozzarella, Gorgonzola, Taleggio und Parmesan.",
				traits:      []trait{pizzaChoices},
			},
			{
				key: "verdure", name: "Pizza Verdure", price: 12_00, allergens: "A G",
				description: "Gegrillte Melanzani, Brokkoli und Paprika. Vegetarisch.",
				traits:      []trait{pizzaChoices},
			},
		},
	},
	{
		key: "pasta", name: "Pasta",
		products: []product{
			{
				key: "spaghetti", name: "Spaghetti Bolognese", price: 12_50, allergens: "A C G L",
				description: "Mit langsam geschmortem Ragù und Parmesan.",
			},
			{
				key: "aglio", name: "Spaghetti Aglio e Olio", price: 9_90, allergens: "A",
				description: "Knoblauch, Olivenöl und Chili. Vegan.",
			},
			{
				key: "menue-pasta", name: "Pasta-Menü", price: 21_50,
				description: "Spaghetti Bolognese, gemischter Salat und ein Viertel Zweigelt.",
				contents:    []string{"spaghetti", "salat", "wein"},
			},
		},
	},
	{
		key: "dolci", name: "Dolci",
		products: []product{
			{
				key: "panna-cotta", name: "Panna cotta", price: 5_50, allergens: "G",
				description: "Mit Karamell und Erdbeeren.",
			},
			{
				key: "gelato", name: "Gelato", price: 5_20, allergens: "C G",
				description: "Drei Kugeln nach Ihrer Wahl.",
				traits: []trait{configurable(exactly(3, "Sorten",
					included("Vanille"), included("Schokolade", "F"), included("Erdbeere"), included("Haselnuss", "H"),
					included("Zitrone"),
				))},
			},
		},
	},
}
