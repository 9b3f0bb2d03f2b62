package restcompat

import (
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/vektah/gqlparser/v2/ast"

	"theke/domain/fault"
	"theke/graph"
)

var (
	orderFields  = map[string]string{"appointment": "appointmentDate", "type": "isDelivery", "customer": ""}
	changeFields = map[string]string{"customer": ""}
	reasonFields = map[string]string{"message": "rejectionMessage"}
)

func prepareReason(_ *call, body object) error {
	body["message"] = body["rejectionMessage"]
	return nil
}

// prepareOrder turns the checkout's draft into OrderPlaceInput.
func prepareOrder(c *call, draft object) (err error) {
	var failures fault.List
	isDelivery, isDineIn := flag(draft, "isDelivery", &failures), flag(draft, "isDineIn", &failures)
	switch {
	case len(failures) > 0:
		return failures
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

// prepareEntry takes a checkout's draft from staff.
func prepareEntry(c *call, draft object) error {
	draft["customer"] = maps.Clone(draft)
	return prepareOrder(c, draft)
}

// prepareChanges lays the body's flat customer fields over the stored ones, so omitted ones are kept.
func prepareChanges(c *call, body object) error {
	delete(body, "customer")
	isGiven := func(field *ast.FieldDefinition) bool { _, is := body[field.Name]; return is }
	if slices.ContainsFunc(graph.Schema().Types["CustomerInput"].Fields, isGiven) && c.may("order") == nil {
		stored, err := found(c.run("order", object{"id": c.request.PathValue("id")}))
		if err != nil {
			return err
		}
		customer, _ := stored.(object)
		maps.Copy(customer, body)
		body["customer"] = customer
	}
	return chooseAppointment(c, body)
}

// flag reads a boolean that GraphQL will not see, and so cannot refuse.
func flag(body object, name string, failures *fault.List) bool {
	value := body[name]
	if text, isText := value.(string); isText {
		value = incomingText(text, graph.Schema().Types["Boolean"])
	}
	if _, isBoolean := value.(bool); !isBoolean && value != nil {
		failures.Add(name, fault.ErrInvalid)
	}
	return value == true
}

// chooseAppointment serves a body with both names of an order's time: the one that was changed counts.
func chooseAppointment(c *call, body object) error {
	alias(body, "appointmentDate", "appointment")
	wished, isGiven := body["appointmentDate"]
	if !isGiven || reflect.DeepEqual(wished, body["appointment"]) {
		return nil
	}
	read := "order"
	if c.may(read) != nil {
		read = "deskOrder"
	}
	stored, err := found(c.run(read, object{"id": c.request.PathValue("id")}))
	if err == nil && reflect.DeepEqual(property(stored, "appointment"), body["appointment"]) {
		body["appointment"] = wished
	}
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
