package restcompat

// paths is one area's part of the API. Each has a file named after it.
type paths struct {
	resources []resource
	actions   []action
}

func areas() []paths {
	return []paths{
		accountPaths, catalogPaths, contentPaths, deskPaths, devicePaths, messagePaths, orderPaths, paymentPaths,
		privacyPaths, signagePaths, staffPaths, statisticsPaths, storePaths, systemPaths, webhookPaths,
	}
}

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

// action is a path that calls one root field. The field's arguments come from the query string,
// the body and the path, a later one winning; its input is the whole body.
type action struct {
	pattern string
	field   string
	// public is the root field that answers callers who may not use the one above.
	public string
	// prepare reshapes the body first.
	prepare func(*call, object) error
	// errorFields names the REST field behind an argument or input field, where the two differ.
	errorFields map[string]string
	creates     bool
}

func resourceAt(path string) resource {
	for _, area := range areas() {
		for _, candidate := range area.resources {
			if candidate.path == path {
				return candidate
			}
		}
	}
	panic("rest: no resource " + path)
}
