package enum_test

import (
	"strings"
	"testing"

	. "theke/domain/domaintest"
	"theke/domain/enum"
	"theke/domain/orders"
)

func TestGraphQLNames(t *testing.T) {
	for stored, want := range map[string]string{
		"squareMeter": "SQUARE_METER", "hydro-ag-voucher": "HYDRO_AG_VOUCHER", "custom_home": "CUSTOM_HOME", "ROLE_ADMIN": "ROLE_ADMIN",
	} {
		Equal(t, stored, enum.Name(stored), want)
	}
}

func TestReadAndWrite(t *testing.T) {
	var method orders.PaymentMethod
	Refused(t, enum.Read(&method, "atm-card"), "")
	Refused(t, enum.Read(&method, "ATM_CARD"))
	Refused(t, enum.Read(&method, nil))
	Equal(t, "read", method, orders.ATMCard)

	var written strings.Builder
	enum.Write(&written, method)
	Equal(t, "written", written.String(), `"ATM_CARD"`)
}
