package orders_test

import (
	"strings"
	"testing"

	"theke/domain/civil"
	. "theke/domain/domaintest"
	"theke/domain/orders"
)

func TestWhatACustomerMustGive(t *testing.T) {
	anna := func(change func(*orders.Customer)) orders.Customer {
		customer := orders.Customer{FirstName: "Anna", LastName: "Muster"}
		change(&customer)
		return customer
	}
	for name, c := range map[string]struct {
		customer orders.Customer
		needs    orders.Requirements
		refused  []string
	}{
		"a name":             {orders.Customer{FirstName: " "}, orders.Requirements{}, []string{"firstName", "lastName"}},
		"nothing at a table": {orders.Customer{}, orders.Requirements{Table: true}, nil},
		"a name again once the branch wants an email": {
			orders.Customer{}, orders.Requirements{Table: true, Email: true}, []string{"firstName", "lastName", "email"},
		},
		"an address": {
			anna(func(*orders.Customer) {}), orders.Requirements{Phone: true, Address: true},
			[]string{"phone", "street", "zipCode", "city"},
		},
		"a phone number with digits": {
			anna(func(c *orders.Customer) { c.Phone = "-" }), orders.Requirements{Phone: true}, []string{"phone"},
		},
		"valid values where they are optional": {
			anna(func(c *orders.Customer) { c.Email, c.Phone, c.Door = "anna", "0664 1234567", strings.Repeat("1", 201) }),
			orders.Requirements{}, []string{"door", "phone", "email"},
		},
		"a company's name": {
			anna(func(c *orders.Customer) { c.IsCompany = true }), orders.Requirements{}, []string{"companyName"},
		},
		"all of another delivery address": {
			anna(func(c *orders.Customer) { c.IsDeliveryAddressDifferent, c.DeliveryCity = true, "Wien" }),
			orders.Requirements{Type: orders.Delivery},
			[]string{"deliveryFirstName", "deliveryLastName", "deliveryStreet", "deliveryZipCode"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := c.customer.Checked(c.needs)
			Refused(t, err, c.refused...)
		})
	}
}

func TestACustomerIsTidied(t *testing.T) {
	typed := orders.Customer{
		FirstName: " Anna\n Maria ", LastName: "Muster", Phone: "0043 664 123 45 67",
		IsDeliveryAddressDifferent: true, IsDeliveryCompany: true, DeliveryStreet: "Musterweg 5",
	}
	tidied, err := typed.Checked(orders.Requirements{Type: orders.Takeaway})

	Refused(t, err)
	Equal(t, "customer", tidied, orders.Customer{
		FirstName: "Anna Maria", LastName: "Muster", Phone: "+436641234567", Country: civil.Austria, DeliveryCountry: civil.Austria,
	})
}
