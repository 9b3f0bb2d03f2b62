package restcompat

import (
	"slices"
)

// The two paths that are made of several operations.

var initialResources = []string{
	"divisions", "branches", "menus", "categories", "products", "tags", "tables",
	"sites", "navigations", "blocks", "donatees",
}

// initialData answers what a client would otherwise ask for in 13 requests.
func initialData(c *call) (any, error) {
	configField := "settings"
	if c.may(configField) != nil {
		configField = "storeSettings"
	}
	config, err := c.run(configField, nil)
	if err != nil {
		return nil, err
	}
	me, err := c.run("me", nil)
	if err != nil {
		return nil, err
	}

	entries := []object{{"url": "/api/config", "data": config}, {"url": "/api/users/me", "data": me}}
	for _, path := range initialResources {
		records, err := resourceAt(path).all(c, nil)
		if err != nil {
			return nil, err
		}
		entries = append(entries, object{"url": "/api/" + path, "data": records})
	}
	return entries, nil
}

func branchMenus(c *call) (any, error) {
	branch, err := resourceAt("branches").serveOne(c)
	if err != nil {
		return nil, err
	}
	menus, err := resourceAt("menus").all(c, nil)
	return slices.DeleteFunc(menus, func(menu any) bool {
		return !slices.Contains(property(menu, "branches").([]any), property(branch, "id"))
	}), err
}
