package sdl

import (
	"fmt"
	"path"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"

	"theke/domain/viewer"
)

// These stand beside the areas that a token can be given.
const (
	// Credentials is closed to a token with any limit, which could otherwise hand out access without it.
	Credentials viewer.Area = "credentials"
	// everywhere reads from all areas at once, so it takes a token without scopes.
	everywhere viewer.Area = "everywhere"
	// nowhere holds nothing that a scope would keep from a token.
	nowhere viewer.Area = "nowhere"
)

// fileAreas gives a staff root field the area of the file that declares it.
var fileAreas = map[string]viewer.Area{
	"account":         Credentials,
	"assortment":      viewer.Catalog,
	"branches":        viewer.Branches,
	"checklist":       viewer.Settings,
	"content":         viewer.Content,
	"coupons":         viewer.Catalog,
	"desk":            viewer.Orders,
	"devices":         viewer.Devices,
	"donatees":        viewer.Catalog,
	"employees":       viewer.Staff,
	"holidays":        nowhere,
	"image_templates": viewer.Signage,
	"inbox":           viewer.Inbox,
	"jobs":            viewer.Logs,
	"labels":          viewer.Catalog,
	"leave":           viewer.Staff,
	"logs":            viewer.Logs,
	"media":           viewer.Media,
	"menus":           viewer.Catalog,
	"messages":        viewer.Orders,
	"order_editing":   viewer.Orders,
	"orders":          viewer.Orders,
	"payments":        viewer.Orders,
	"printing":        viewer.Devices,
	"privacy":         everywhere,
	"product_files":   viewer.Catalog,
	"production":      viewer.Orders,
	"products":        viewer.Catalog,
	"projects":        viewer.Staff,
	"publishing":      viewer.Content,
	"settings":        viewer.Settings,
	"shift_plan":      viewer.Staff,
	"signage":         viewer.Signage,
	"sold_out":        viewer.Catalog,
	"statistics":      viewer.Statistics,
	"tables":          viewer.Branches,
	"throttles":       viewer.Orders,
	"time_sheets":     viewer.Staff,
	"tokens":          Credentials,
	"usages":          everywhere,
	"users":           viewer.Users,
	"webhooks":        viewer.Webhooks,
}

// fieldAreas lists the root fields whose area is not their file's.
var fieldAreas = map[string]viewer.Area{
	"deviceNotificationTest": viewer.Devices,
	"devicePushState":        viewer.Devices,
	"devicePushSubscribe":    viewer.Devices,
	"devicePushUnsubscribe":  viewer.Devices,
	"orderPrint":             viewer.Orders,
	"orderPrinters":          viewer.Orders,
	"orderTicket":            viewer.Orders,
	"paymentProviderCheck":   viewer.Settings,
	"paymentProviders":       viewer.Settings,
	"smsTestSend":            viewer.Settings,
	"timeClockLinkCreate":    Credentials,
	"userCreate":             Credentials,
	"userDelete":             Credentials,
	"userUpdate":             Credentials,
	"viewKeyCreate":          Credentials,
}

// typeAreas binds records by whichever path they are reached. Any other type is a part of what
// leads to it.
var typeAreas = map[string]viewer.Area{
	"Block":             viewer.Content,
	"Branch":            viewer.Branches,
	"Category":          viewer.Catalog,
	"Coupon":            viewer.Catalog,
	"Department":        viewer.Branches,
	"DeskOrder":         viewer.Orders,
	"Device":            viewer.Devices,
	"DeviceDelivery":    viewer.Devices,
	"Division":          viewer.Branches,
	"Donatee":           viewer.Catalog,
	"Employee":          viewer.Staff,
	"File":              nowhere, // The library is public, and the policy binds what customers sent.
	"FormRequest":       viewer.Inbox,
	"Image":             nowhere,
	"ImageTemplate":     viewer.Signage,
	"LeaveRequest":      viewer.Staff,
	"LogEntry":          viewer.Logs,
	"Menu":              viewer.Catalog,
	"Navigation":        viewer.Content,
	"Order":             viewer.Orders,
	"Payment":           viewer.Orders,
	"Product":           viewer.Catalog,
	"Project":           viewer.Staff,
	"Settings":          viewer.Settings,
	"SignageDevice":     viewer.Signage,
	"SignageSegment":    viewer.Signage,
	"SignageStream":     viewer.Signage,
	"Site":              viewer.Content,
	"Table":             viewer.Branches,
	"Tag":               nowhere, // Tags are public.
	"Task":              viewer.Staff,
	"Token":             Credentials,
	"User":              viewer.Users,
	"Webhook":           viewer.Webhooks,
	"WebhookDelivery":   viewer.Webhooks,
	"WorkingActivity":   viewer.Staff,
	"WorkingCorrection": viewer.Staff,
	"WorkingSchedule":   viewer.Staff,
}

func areaOf(root *ast.FieldDefinition) viewer.Area {
	if area, isListed := fieldAreas[root.Name]; isListed {
		return area
	}
	return fileAreas[strings.TrimSuffix(path.Base(root.Position.Src.Name), ".graphql")]
}

// RootScope is the scope that a root field needs, if any: its area's for writing if it is a
// mutation, else for reading. Where no such scope exists, the field is closed to scoped tokens.
func RootScope(schema *ast.Schema, root *ast.FieldDefinition) (viewer.Scope, bool) {
	if _, isStaff := Roles(root); !isStaff {
		return "", false
	}
	area := areaOf(root)
	if schema.Mutation.Fields.ForName(root.Name) != nil {
		return area.Write(), true
	}
	return area.Read(), area != nowhere
}

// FieldScope is the scope that a field of a type needs, if any. What merely names a record needs none.
func FieldScope(typeName, fieldName string) (viewer.Scope, bool) {
	switch fieldName {
	case "__typename", "id", "name", "identifier":
		return "", false
	}
	area, isListed := typeAreas[typeName]
	return area.Read(), isListed && area != nowhere
}

// RequireAreas fails for a staff root field or a record without an area, and for a listed field
// that no longer exists.
func RequireAreas(schema *ast.Schema) error {
	roots := RootFields(schema)
	for _, root := range roots {
		if _, isStaff := Roles(root); isStaff && areaOf(root) == "" {
			return fmt.Errorf("sdl: root field %s needs an area in graph/sdl/areas.go", root.Name)
		}
	}
	for name := range fieldAreas {
		if roots.ForName(name) == nil {
			return fmt.Errorf("sdl: graph/sdl/areas.go lists %s, which is no root field", name)
		}
	}
	for name, definition := range schema.Types {
		if !definition.BuiltIn && IsRecord(definition) && definition.Fields.ForName("id") != nil && typeAreas[name] == "" {
			return fmt.Errorf("sdl: type %s needs an area in graph/sdl/areas.go", name)
		}
	}
	return nil
}

func describeScope(scope viewer.Scope) string {
	switch {
	case scope.Area() == Credentials:
		return "Closed to tokens with any limit."
	case !scope.Exists():
		return "Closed to tokens with scopes."
	}
	return fmt.Sprintf("Token scope: `%s`.", scope.Name())
}
