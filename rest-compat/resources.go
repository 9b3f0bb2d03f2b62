package restcompat

// resource is a collection below /api. Its methods follow from the schema: beside the query for one
// record, such as product, it looks for productCreate, productUpdate and productDelete.
type resource struct {
	path string
	one  string
	list string
	// public is the root field that answers reads for callers who may not use the two above.
	public string
	// isPaged answers with one page instead of the whole list.
	isPaged bool
	// checksRevision makes PUT refuse a body with an outdated revision.
	checksRevision bool
	// prepare reshapes the body of a write first.
	prepare func(*call, object) error
	// parameters names the filter field behind a query parameter, where the two differ.
	parameters map[string]string
	// errorFields names the REST field behind an input field, where the two differ.
	errorFields map[string]string
	limit       bodyLimit
	// create serves POST where one mutation is not enough.
	create func(*call) (any, error)
}

var resources = []resource{
	{path: "blocks", one: "block", list: "blocks", public: "storeBlocks"},
	{path: "branches", one: "branch", list: "branches", public: "storeBranches"},
	{path: "categories", one: "category", list: "categories", public: "storeCategories"},
	{path: "departments", one: "department", list: "departments"},
	{path: "divisions", one: "division", list: "divisions", public: "storeDivisions"},
	{path: "donatees", one: "donatee", list: "donatees", public: "storeDonatees"},
	{path: "images", one: "image", list: "images", limit: fileLimit},
	{
		path: "logs", one: "logEntry", list: "logEntries", isPaged: true,
		parameters: map[string]string{"from": "createdAtFrom", "to": "createdAtTo"},
	},
	{path: "menus", one: "menu", list: "menus", public: "storeCatalogs"},
	{path: "navigations", one: "navigation", list: "navigations", public: "storeNavigations"},
	{
		path: "orders", one: "order", list: "orders", isPaged: true, checksRevision: true, prepare: chooseAppointment,
		parameters: map[string]string{"from": "fulfilmentDayFrom", "to": "fulfilmentDayTo"},
	},
	{
		path: "products", one: "product", list: "products", public: "storeProducts",
		errorFields: map[string]string{"parts": "config.parts"},
	},
	{path: "sites", one: "site", list: "sites", public: "storeSites"},
	{path: "tables", one: "table", list: "tables", public: "storeTables"},
	{path: "tags", one: "tag", list: "tags", public: "storeTags"},
	{path: "tokens", one: "token", list: "tokens"},
	{path: "uploads", one: "file", list: "files", limit: fileLimit, create: createUpload},
	{path: "users", one: "user", list: "users"},
}

func resourceAt(path string) resource {
	for _, candidate := range resources {
		if candidate.path == path {
			return candidate
		}
	}
	panic("rest: no resource " + path)
}
