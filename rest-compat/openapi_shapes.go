package restcompat

import (
	"maps"
	"slices"
)

// What shapes.go and orders.go do to values, done to their schemas.

var outputSchemaShapes = map[string]func(*description, object){
	"Product":      func(_ *description, product object) { nestPartsSchema(product) },
	"StoreProduct": func(_ *description, product object) { nestPartsSchema(product) },
	"Menu": func(_ *description, menu object) {
		setProperty(menu, "branches", listOf(leafSchema("ID")), "The ids of the branches that it is for.")
	},
	"Pricing": func(_ *description, pricing object) {
		taxes := object{"type": "object", "additionalProperties": leafSchema("Decimal")}
		setProperty(pricing, "taxes", taxes, "The tax for each rate, such as `{\"10\": 0.93}`.")
	},
	"Order": func(d *description, order object) {
		flattenCustomerSchema(d, order)
		setProperty(order, "deliveryArea", nullable(leafSchema("String")), "The name of the delivery area.")
	},
	"DeskOrder": flattenCustomerSchema,
}

var inputSchemaShapes = map[string]func(object){
	"ProductInput":    nestPartsSchema,
	"OrderPlaceInput": draftSchema,
	"OrderEntryInput": func(entry object) {
		draftSchema(entry)
		flattenCustomerInput(entry)
	},
	"OrderUpdateInput": flattenCustomerInput,
	"PartAnswerInput": func(answer object) {
		one := object{"anyOf": []object{leafSchema("String"), component("UploadReferenceInput")}}
		asShown := maps.Clone(answer)
		clear(answer)
		answer["anyOf"] = []object{one, listOf(one), asShown}
	},
}

func setProperty(schema object, name string, value object, text string) {
	schema["properties"].(object)[name] = described(value, text)
}

// takeProperty removes a property and returns its schema.
func takeProperty(schema object, name string) object {
	properties := schema["properties"].(object)
	taken := properties[name].(object)
	delete(properties, name)
	schema["required"] = slices.DeleteFunc(schema["required"].([]string), func(required string) bool { return required == name })
	return taken
}

func nestPartsSchema(product object) {
	setProperty(product, "config", record(object{"parts": takeProperty(product, "parts")}), "What a customer can choose.")
}

// flattenCustomerSchema does not require the customer's fields, which the kitchen does not get.
func flattenCustomerSchema(d *description, order object) {
	takeProperty(order, "customer")
	maps.Copy(order["properties"].(object), d.schemas["Customer"].(object)["properties"].(object))
}

func flattenCustomerInput(order object) {
	takeProperty(order, "customer")
	order["allOf"] = []object{component("CustomerInput")}
}

func draftSchema(draft object) {
	takeProperty(draft, "type")
	draft["properties"].(object)["appointmentDate"] = takeProperty(draft, "appointment")
	setProperty(draft, "branch", component("ReferenceInput"), "The branch.")
	setProperty(draft, "isDelivery", leafSchema("Boolean"), "Whether it is delivered. With neither flag it is taken away.")
	setProperty(draft, "isDineIn", leafSchema("Boolean"), "Whether it is served at a table.")
}
