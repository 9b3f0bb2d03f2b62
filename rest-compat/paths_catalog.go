package restcompat

var catalogPaths = paths{
	resources: []resource{
		{path: "branches", one: "branch", list: "branches", public: "storeBranches"},
		{path: "categories", one: "category", list: "categories", public: "storeCategories"},
		{path: "coupons", one: "coupon", list: "coupons"},
		{path: "departments", one: "department", list: "departments"},
		{path: "divisions", one: "division", list: "divisions", public: "storeDivisions"},
		{path: "donatees", one: "donatee", list: "donatees", public: "storeDonatees"},
		{path: "menus", one: "menu", list: "menus", public: "storeCatalogs"},
		{
			path: "products", one: "product", list: "products", public: "storeProducts",
			errorFields: map[string]string{"parts": "config.parts"},
		},
		{path: "tables", one: "table", list: "tables", public: "storeTables"},
		{path: "tags", one: "tag", list: "tags", public: "storeTags"},
	},
	actions: []action{
		{pattern: "POST /products/{id}/duplicate", field: "productDuplicate", creates: true},
		{pattern: "POST /menus/{id}/duplicate", field: "menuDuplicate", creates: true},
	},
}
