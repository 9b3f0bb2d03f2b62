package orders

var paymentLabels = map[PaymentMethod]string{
	Cash:      "Barzahlung",
	Datatrans: "Online (Datatrans)",
	Stripe:    "Online (Stripe)",
	ATMCard:   "Bankomatkarte",
	Voucher:   "Hydro AG Gutschein",
}

// Label is the method's German name.
func (m PaymentMethod) Label() string { return paymentLabels[m] }
