package restcompat

import (
	"fmt"
	"maps"
	"strings"
)

// Where REST's documented shape differs from GraphQL's by more than spelling, by GraphQL type.

var outgoingShapes = map[string]func(object){
	"Product":      nestParts,
	"StoreProduct": nestParts,
	"Menu":         func(menu object) { menu["branches"] = idsOf(menu["branches"]) },
	"Pricing":      taxesByRate,
	"Order":        flattenOrder,
	"DeskOrder":    flattenCustomer,
}

var incomingShapes = map[string]func(any) any{
	"ProductInput":        onObject(incomingProduct),
	"ProductPartInput":    onObject(incomingPart),
	"NavigationItemInput": onObject(func(item object) { item["target"] = property(item["target"], "id") }),
	"MenuInput":           onObject(dayAsInstant("availableFrom")),
	"BranchInput":         onObject(dayAsInstant("orderableFrom")),
	"PartAnswerInput":     incomingAnswer,
}

func onObject(reshape func(object)) func(any) any {
	return func(value any) any {
		if given, isObject := value.(object); isObject {
			reshape(given)
		}
		return value
	}
}

// alias lets a field stand in for another that is not given.
func alias(given object, from, to string) {
	if _, isGiven := given[to]; !isGiven {
		if value, hasAlias := given[from]; hasAlias {
			given[to] = value
		}
	}
}

// property reads from a value that may be sent whole or as just that property.
func property(value any, name string) any {
	if whole, isObject := value.(object); isObject {
		return whole[name]
	}
	return value
}

func idsOf(records any) []any {
	ids := records.([]any)
	for i, record := range ids {
		ids[i] = property(record, "id")
	}
	return ids
}

func nestParts(product object) {
	product["config"] = object{"parts": product["parts"]}
	delete(product, "parts")
}

func incomingProduct(product object) {
	if config, isObject := product["config"].(object); isObject {
		if parts, isGiven := config["parts"]; isGiven {
			product["parts"] = parts
		}
	}
	if letters, isText := product["allergens"].(string); isText {
		product["allergens"] = allergenLetters(letters)
	}
}

// allergenLetters reads a list that is written like "A, C G".
func allergenLetters(list string) []any {
	letters := []any{}
	for letter := range strings.FieldsSeq(strings.ReplaceAll(list, ",", " ")) {
		letters = append(letters, letter)
	}
	return letters
}

func incomingPart(part object) {
	if optional, isGiven := part["optional"]; isGiven {
		part["isOptional"] = optional
	}
}

// dayAsInstant lets a field that says when something starts take a plain date too.
func dayAsInstant(field string) func(object) {
	return func(record object) {
		if given, isText := record[field].(string); isText {
			record[field] = boundOfDay(given, false)
		}
	}
}

func taxesByRate(pricing object) {
	taxes := object{}
	for _, share := range pricing["taxes"].([]any) {
		taxes[fmt.Sprint(property(share, "rate"))] = property(share, "tax")
	}
	pricing["taxes"] = taxes
}

func flattenCustomer(order object) {
	customer, _ := order["customer"].(object)
	maps.Copy(order, customer)
	delete(order, "customer")
}

func flattenOrder(order object) {
	flattenCustomer(order)
	order["deliveryArea"] = property(order["deliveryArea"], "area")
}

// incomingAnswer takes an option's name or a text, an upload, or a list of either. It also takes a
// part as an order shows it.
func incomingAnswer(value any) any {
	given, isList := value.([]any)
	if !isList {
		if part, isObject := value.(object); isObject && (part["values"] != nil || part["uploads"] != nil) {
			return part
		}
		given = []any{value}
	}
	values, uploads := []any{}, []any{}
	for _, item := range given {
		if upload, isObject := item.(object); isObject && upload["publicHash"] != nil {
			uploads = append(uploads, upload)
		} else {
			values = append(values, property(item, "name"))
		}
	}
	return object{"values": values, "uploads": uploads}
}
