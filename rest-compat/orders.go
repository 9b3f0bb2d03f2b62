package restcompat

import (
	"fmt"

	"theke/domain/fault"
)

var (
	orderFields  = map[string]string{"appointment": "appointmentDate", "type": "isDelivery"}
	reasonFields = map[string]string{"message": "rejectionMessage"}
)

func prepareReason(_ *call, body object) error {
	body["message"] = body["rejectionMessage"]
	return nil
}

// prepareOrder turns the checkout's draft into OrderPlaceInput.
func prepareOrder(c *call, draft object) (err error) {
	switch isDelivery, isDineIn := draft["isDelivery"] == true, draft["isDineIn"] == true; {
	case isDelivery && isDineIn:
		return fault.Invalidf("Eine Bestellung kann nicht zugleich geliefert und vor Ort serviert werden.").At("isDineIn")
	case isDelivery:
		draft["type"] = "delivery"
	case isDineIn:
		draft["type"] = "dineIn"
	default:
		draft["type"] = "takeaway"
	}
	if wished := draft["appointmentDate"]; wished != nil {
		draft["appointment"] = wished
	}
	alias(draft, "company", "companyName")
	draft["deliveryArea"] = property(draft["deliveryArea"], "area")
	draft["idempotencyKey"] = c.request.Header.Get("Idempotency-Key")
	draft["branch"], err = branchIdentifier(c, property(draft["branch"], "id"))
	return err
}

// branchIdentifier passes on what is no public branch's id, for orderPlace to judge.
func branchIdentifier(c *call, id any) (any, error) {
	result, err := c.run("storeBranches", nil)
	branches, _ := result.([]any)
	for _, branch := range branches {
		if fmt.Sprint(property(branch, "id")) == fmt.Sprint(id) {
			return property(branch, "identifier"), nil
		}
	}
	return id, err
}
