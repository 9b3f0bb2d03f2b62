package orders

import (
	"cmp"
	"strings"

	"theke/domain/civil"
	"theke/domain/fault"
	"theke/domain/text"
)

// Requirements is what checkout asks for with one order type at one branch.
type Requirements struct {
	Type    Type
	Email   bool
	Phone   bool
	Address bool
	Table   bool
}

// ShowsContact reports whether checkout asks who is ordering. A guest at a table need not say,
// unless the branch wants to reach them.
func (r Requirements) ShowsContact() bool { return !r.Table || r.Email || r.Phone }

// Customer is all the personal data of an order.
type Customer struct {
	FirstName   string        `json:"firstName,omitempty"`
	LastName    string        `json:"lastName,omitempty"`
	Email       string        `json:"email,omitempty"`
	Phone       string        `json:"phone,omitempty"`
	IsCompany   bool          `json:"isCompany,omitempty"`
	CompanyName string        `json:"companyName,omitempty"`
	VatNo       string        `json:"vatNo,omitempty"`
	Street      string        `json:"street,omitempty"`
	Floor       string        `json:"floor,omitempty"`
	Stairway    string        `json:"stairway,omitempty"`
	Door        string        `json:"door,omitempty"`
	ZipCode     string        `json:"zipCode,omitempty"`
	City        string        `json:"city,omitempty"`
	Country     civil.Country `json:"country"`

	IsDeliveryAddressDifferent bool          `json:"isDeliveryAddressDifferent,omitempty"`
	IsDeliveryCompany          bool          `json:"isDeliveryCompany,omitempty"`
	DeliveryCompanyName        string        `json:"deliveryCompanyName,omitempty"`
	DeliveryFirstName          string        `json:"deliveryFirstName,omitempty"`
	DeliveryLastName           string        `json:"deliveryLastName,omitempty"`
	DeliveryStreet             string        `json:"deliveryStreet,omitempty"`
	DeliveryFloor              string        `json:"deliveryFloor,omitempty"`
	DeliveryStairway           string        `json:"deliveryStairway,omitempty"`
	DeliveryDoor               string        `json:"deliveryDoor,omitempty"`
	DeliveryZipCode            string        `json:"deliveryZipCode,omitempty"`
	DeliveryCity               string        `json:"deliveryCity,omitempty"`
	DeliveryCountry            civil.Country `json:"deliveryCountry"`
}

// Name is the customer's full name.
func (c Customer) Name() string { return strings.TrimSpace(c.FirstName + " " + c.LastName) }

type customerField struct {
	name     string
	prompt   string // completes "Bitte geben Sie … an."
	value    *string
	required bool
}

func (c *Customer) fields(needs Requirements) []customerField {
	contact, elsewhere := needs.ShowsContact(), c.IsDeliveryAddressDifferent
	return []customerField{
		{"firstName", "Ihren Vornamen", &c.FirstName, contact},
		{"lastName", "Ihren Nachnamen", &c.LastName, contact},
		{"email", "Ihre E-Mail-Adresse", &c.Email, needs.Email},
		{"phone", "Ihre Telefonnummer", &c.Phone, needs.Phone},
		{"companyName", "den Firmennamen", &c.CompanyName, c.IsCompany},
		{"vatNo", "", &c.VatNo, false},
		{"street", "Straße und Hausnummer", &c.Street, needs.Address},
		{"floor", "", &c.Floor, false},
		{"stairway", "", &c.Stairway, false},
		{"door", "", &c.Door, false},
		{"zipCode", "die Postleitzahl", &c.ZipCode, needs.Address},
		{"city", "den Ort", &c.City, needs.Address},
		{"deliveryCompanyName", "den Firmennamen der Lieferadresse", &c.DeliveryCompanyName, elsewhere && c.IsDeliveryCompany},
		{"deliveryFirstName", "den Vornamen der Lieferadresse", &c.DeliveryFirstName, elsewhere},
		{"deliveryLastName", "den Nachnamen der Lieferadresse", &c.DeliveryLastName, elsewhere},
		{"deliveryStreet", "Straße und Hausnummer der Lieferadresse", &c.DeliveryStreet, elsewhere},
		{"deliveryFloor", "", &c.DeliveryFloor, false},
		{"deliveryStairway", "", &c.DeliveryStairway, false},
		{"deliveryDoor", "", &c.DeliveryDoor, false},
		{"deliveryZipCode", "die Postleitzahl der Lieferadresse", &c.DeliveryZipCode, elsewhere},
		{"deliveryCity", "den Ort der Lieferadresse", &c.DeliveryCity, elsewhere},
	}
}

// Checked tidies what a customer typed and checks it against what the branch asks for.
func (c Customer) Checked(needs Requirements) (Customer, error) {
	c.Country = cmp.Or(c.Country, civil.Austria)
	c.DeliveryCountry = cmp.Or(c.DeliveryCountry, civil.Austria)
	c.IsDeliveryAddressDifferent = c.IsDeliveryAddressDifferent && needs.Type == Delivery
	c.IsDeliveryCompany = c.IsDeliveryCompany && c.IsDeliveryAddressDifferent

	var failures fault.List
	for _, field := range c.fields(needs) {
		*field.value = text.OneLine(*field.value)
		if !c.IsDeliveryAddressDifferent && strings.HasPrefix(field.name, "delivery") {
			*field.value = ""
		}
		if field.required && *field.value == "" {
			failures.Add(field.name, fault.New(fault.Required, "Bitte geben Sie %s an.", field.prompt))
		}
		failures.Add(field.name, text.MaxLength(200)(*field.value))
	}

	var err error
	c.Phone, err = text.Phone(c.Phone)
	failures.Add("phone", err)
	failures.Add("email", text.Email(c.Email))
	return c, failures.Err()
}

// CheckedForStaff tidies what staff noted down. It asks for no contact data, and takes a phone number
// as people say it, without the country's code.
func (c Customer) CheckedForStaff(orderType Type, needsAddress bool) (Customer, error) {
	if rest, isNational := strings.CutPrefix(strings.TrimSpace(c.Phone), "0"); isNational && !strings.HasPrefix(rest, "0") {
		c.Phone = cmp.Or(c.Country, civil.Austria).DiallingCode() + rest
	}
	// The rules for a guest at a table are those that need no name.
	return c.Checked(Requirements{Type: orderType, Address: needsAddress, Table: true})
}

// Entrance says where in a house someone lives, as in "Stiege 2, Tür 14".
func Entrance(stairway, floor, door string) string {
	var parts []string
	for _, part := range [][2]string{{"Stiege", stairway}, {"Stock", floor}, {"Tür", door}} {
		if part[1] != "" {
			parts = append(parts, part[0]+" "+part[1])
		}
	}
	return strings.Join(parts, ", ")
}
