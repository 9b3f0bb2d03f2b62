package records

import "theke/ent"

// kind describes an entity whose changes are logged.
type kind struct {
	// apiType is its GraphQL type.
	apiType string
	label   string
	// title is SQL that selects what people call the record with the id $1.
	title      string
	storefront bool
}

const (
	shownInStorefront = true
	staffOnly         = false
)

// uploadTitle keeps what a customer called their file out of the log.
const uploadTitle = `SELECT CASE origin WHEN 'LIBRARY' THEN name ELSE 'Kundendatei ' || id END FROM uploads WHERE id = $1`

func titled(table, column string) string {
	return `SELECT "` + column + `" FROM "` + table + `" WHERE id = $1`
}

var kinds = map[string]kind{
	ent.TypeBlock:       {"Block", "Inhalt", titled("blocks", "identifier"), shownInStorefront},
	ent.TypeBranch:      {"Branch", "Filiale", titled("branches", "name"), shownInStorefront},
	ent.TypeCategory:    {"Category", "Kategorie", titled("categories", "name"), shownInStorefront},
	ent.TypeCoupon:      {"Coupon", "Gutschein", titled("coupons", "code"), staffOnly},
	ent.TypeDepartment:  {"Department", "Abteilung", titled("departments", "name"), staffOnly},
	ent.TypeDevice:      {"Device", "Gerät", titled("devices", "identifier"), staffOnly},
	ent.TypeDiningTable: {"Table", "Tisch", titled("dining_tables", "identifier"), shownInStorefront},
	ent.TypeDivision:    {"Division", "Organisation", titled("divisions", "identifier"), shownInStorefront},
	ent.TypeDonatee:     {"Donatee", "Spendenempfänger", titled("donatees", "name"), shownInStorefront},
	ent.TypeImage:       {"Image", "Bild", titled("images", "name"), shownInStorefront},
	ent.TypeMenu:        {"Menu", "Produktkatalog", titled("menus", "name"), shownInStorefront},
	ent.TypeNavigation:  {"Navigation", "Navigation", titled("navigations", "identifier"), shownInStorefront},
	ent.TypeProduct:     {"Product", "Produkt", titled("products", "name"), shownInStorefront},
	ent.TypeProject:     {"Project", "Projekt", titled("projects", "name"), staffOnly},
	ent.TypeRedirect:    {"Redirect", "Weiterleitung", titled("redirects", "path"), shownInStorefront},
	ent.TypeSettings:    {"Settings", "Einstellungen", titled("settings", "shop_name"), shownInStorefront},
	ent.TypeSite:        {"Site", "Seite", titled("sites", "name"), shownInStorefront},
	ent.TypeTag:         {"Tag", "Tag", titled("tags", "name"), shownInStorefront},
	ent.TypeTask:        {"Task", "Aufgabe", titled("tasks", "name"), staffOnly},
	ent.TypeUpload:      {"File", "Datei", uploadTitle, staffOnly},
	ent.TypeUser:        {"User", "Benutzer", titled("users", "username"), staffOnly},
	ent.TypeWebhook:     {"Webhook", "Webhook", titled("webhooks", "name"), staffOnly},

	ent.TypeImageTemplate:  {"ImageTemplate", "Bildvorlage", titled("image_templates", "name"), staffOnly},
	ent.TypeSignageDevice:  {"SignageDevice", "TV", titled("signage_devices", "name"), staffOnly},
	ent.TypeSignageSegment: {"SignageSegment", "Filmsequenz", titled("signage_segments", "name"), staffOnly},
	ent.TypeSignageStream:  {"SignageStream", "Stream", titled("signage_streams", "name"), staffOnly},
}
