package sdl

import (
	"cmp"
	"fmt"
	"maps"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"
)

// The enums that are generated from ent/schema have no place for descriptions of their values.
var enumValues = map[string]map[string]string{
	"CodePage": {"CP858": "Western European with the euro sign.", "WINDOWS1252": "Windows Latin 1."},
	"DeviceDeliveryKind": {
		"TICKET":       "An order's first ticket.",
		"REPRINT":      "A ticket printed again.",
		"CHANGE":       "A slip about a changed order.",
		"CANCELLATION": "A slip about an order that was called off.",
		"NOTIFICATION": "News of a new order.",
		"MISSED_ORDER": "A reminder of an unconfirmed order.",
		"ALERT":        "A problem that staff have to look at.",
		"TEST":         "A test page or message.",
	},
	"DeviceDeliveryState": {
		"PENDING":   "Waiting for its next attempt.",
		"DELIVERED": "The device took it.",
		"FAILED":    "It could not be delivered.",
		"DISCARDED": "It was taken out of the queue.",
	},
	"DeviceProtocol": {
		"ESCPOS":              "A printer that the server connects to.",
		"CLOUDPRNT":           "A Star printer that polls the server.",
		"SERVER_DIRECT_PRINT": "An Epson printer that polls the server.",
		"WEB_PUSH":            "Notifications in a browser.",
		"EMAIL":               "Notifications by mail.",
		"SMS":                 "Notifications by text message.",
	},
	"DeviceType": {"PRINT": "Prints tickets.", "NOTIFICATION": "Tells staff of orders and problems."},
	"FileOrigin": {
		"LIBRARY": "Uploaded by staff.",
		"ORDER":   "Uploaded by a customer for an order.",
		"FORM":    "Sent with a contact request.",
	},
	"LogEntryType": {
		"CREATED":      "A record was created.",
		"UPDATED":      "A record was changed.",
		"DELETED":      "A record was deleted.",
		"IMPORTED":     "A file was imported.",
		"LOGIN":        "Someone signed in.",
		"LOGIN_FAILED": "A login was refused.",
		"JOB_FAILED":   "A background job failed.",
	},
	"MailSecurity": {
		"STARTTLS": "Encrypted after the greeting, usually on port 587.",
		"TLS":      "Encrypted from the start, usually on port 465.",
		"NONE":     "Not encrypted.",
	},
	"PrintTrigger": {
		"ARRIVAL":      "When the order reaches the branch.",
		"CONFIRMATION": "When the order is confirmed.",
		"NEVER":        "Only when someone asks for it.",
	},
	"ScreenOrientation": {
		"LANDSCAPE":        "Wider than high.",
		"PORTRAIT":         "Upright.",
		"PORTRAIT_FLIPPED": "Upright, turned the other way.",
	},
	"SegmentLook": {"DARK": "Light on dark.", "LIGHT": "Dark on light.", "BRAND": "In the shop's colours."},
	"SegmentType": {
		"TEXT":           "A title and a text.",
		"IMAGE":          "A picture.",
		"VIDEO":          "A video.",
		"IMAGE_TEMPLATE": "An image template, which may show a product.",
		"MENU_BOARD":     "A category's products and prices.",
	},
	"SmsProvider":  {"TWILIO": "Twilio.", "SEVEN": "seven.io."},
	"TaskStatus":   {"OPEN": "Not begun.", "IN_PROGRESS": "Being worked on.", "DONE": "Finished."},
	"TicketLayout": {"FULL": "With prices and contact data.", "KITCHEN": "Items and times only."},
	"TokenKind": {
		"API":           "The API, for a program.",
		"SESSION":       "A browser's login.",
		"LOGIN_LINK":    "A one-time link that signs in.",
		"PASSWORD_LINK": "A one-time link to choose a password.",
		"SETUP_LINK":    "The one-time link that creates the first administrator.",
		"TIME_TRACKING": "An employee's time clock.",
		"FRONTDESK":     "A branch's front desk view.",
		"BACKOFFICE":    "A branch's kitchen view.",
	},
	"WebhookDeliveryState": {
		"PENDING":   "Waiting for its next attempt.",
		"DELIVERED": "The receiver took it.",
		"FAILED":    "It was given up.",
	},
}

func describeValues(enum *ast.Definition) {
	for _, value := range enum.EnumValues {
		value.Description = cmp.Or(value.Description, enumValues[enum.Name][value.Name])
		if strings.HasSuffix(enum.Name, "SortField") {
			words := strings.ToLower(strings.ReplaceAll(value.Name, "_", " "))
			value.Description = fmt.Sprintf("By %s, then by id.", cmp.Or(sortKeys[value.Name], words))
		}
	}
}

var sortKeys = map[string]string{
	"CREATED_AT": "time of creation",
	"UPDATED_AT": "time of the last change",
	"DUE_AT":     "the time it is due",
	"STARTED_AT": "start",
	"STARTS_AT":  "start",
}

// dropUnreachable removes generated types that no field leads to, since a released name stays for ever.
func dropUnreachable(schema *ast.Schema) {
	reached := map[string]bool{}
	var reach func(name string)
	reach = func(name string) {
		if reached[name] {
			return
		}
		reached[name] = true
		for _, field := range schema.Types[name].Fields {
			reach(field.Type.Name())
			for _, argument := range field.Arguments {
				reach(argument.Type.Name())
			}
		}
	}
	for _, root := range []*ast.Definition{schema.Query, schema.Mutation, schema.Subscription} {
		reach(root.Name)
	}
	maps.DeleteFunc(schema.Types, func(name string, definition *ast.Definition) bool {
		return !reached[name] && !definition.BuiltIn
	})
}
