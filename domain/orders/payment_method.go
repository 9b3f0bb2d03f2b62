package orders

import (
	"io"

	"theke/domain/enum"
	"theke/domain/money"
)

// PaymentMethod is how an order is paid.
type PaymentMethod string

// The payment methods.
const (
	Cash      PaymentMethod = "cash"
	Datatrans PaymentMethod = "datatrans"
	Stripe    PaymentMethod = "stripe"
	ATMCard   PaymentMethod = "atm-card"
	Voucher   PaymentMethod = "hydro-ag-voucher"
)

// PaymentMethods lists them so that the first one a branch accepts is its default.
var PaymentMethods = []PaymentMethod{Cash, Datatrans, Stripe, ATMCard, Voucher}

// Values lists the stored spellings.
func (PaymentMethod) Values() []string {
	return enum.Strings(PaymentMethods...)
}

// MarshalGQL writes the GraphQL enum value.
func (m PaymentMethod) MarshalGQL(w io.Writer) { enum.Write(w, m) }

// UnmarshalGQL reads the GraphQL enum value.
func (m *PaymentMethod) UnmarshalGQL(input any) error { return enum.Read(m, input) }

// IsOnline reports whether a provider takes the money. Every other method is paid on handover.
func (m PaymentMethod) IsOnline() bool { return m == Datatrans || m == Stripe }

// Minimum is the smallest total that can be paid this way.
func (m PaymentMethod) Minimum() money.Cents { return minimums[m] }

var minimums = map[PaymentMethod]money.Cents{Datatrans: 1, Stripe: 50}

var paymentLabels = map[PaymentMethod]string{
	Cash:      "Barzahlung",
	Datatrans: "Online (Datatrans)",
	Stripe:    "Online (Stripe)",
	ATMCard:   "Bankomatkarte",
	Voucher:   "Hydro AG Gutschein",
}

// Label is the method's German name.
func (m PaymentMethod) Label() string { return paymentLabels[m] }
