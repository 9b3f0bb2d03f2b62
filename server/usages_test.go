package server_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/domain/viewer"
	. "theke/server/apitest"
)

func askUsages(client *Client, apiType string, ids ...int) *Response {
	return client.GraphQL(`query($type: String!, $ids: [ID!]!) {
		usages(type: $type, ids: $ids) { type count records { name } }
	}`, JSON{"type": apiType, "ids": ids})
}

// usagesOf gives one line for each type, such as `Product 2 ["Semmel"]`.
func usagesOf(t *testing.T, client *Client, apiType string, ids ...int) []string {
	t.Helper()
	answer := askUsages(client, apiType, ids...)
	require.Empty(t, answer.ErrorCode(), answer.Body)
	var lines []string
	for _, usage := range answer.Get("data.usages").Array() {
		lines = append(lines, fmt.Sprint(usage.Get("type"), " ", usage.Get("count"), " ", usage.Get("records.#.name")))
	}
	return lines
}

func TestUsagesNameOnlyWhatTheCallerMayRead(t *testing.T) {
	const pixel = "data:image/gif;base64,R0lGODlhAQABAIAAAP///wAAACH5BAAAAAAALAAAAAABAAEAAAICRAEAOw=="
	Run(t, func(t *testing.T, shop *Shop) {
		image := shop.Admin.Create("/images", JSON{"data": pixel})
		spare := shop.Admin.Create("/images", JSON{"data": pixel})
		branch := shop.Branch("mitte", JSON{"name": "Mitte", "logo": image, "images": []int{image}})
		branch.Product("Semmel", 1, JSON{"images": []int{image}})
		branch.Product("Brot", 4)
		shop.Admin.Create("/sites", JSON{
			"name": "Galerie", "path": "galerie", "type": "custom_site",
			"content": JSON{"body": []JSON{{"type": "sectionGallery", "value": JSON{"images": []int{image}}}}},
		})

		everything := []string{`Product 1 ["Semmel"]`, `Branch 1 ["Mitte"]`, `Site 1 ["Galerie"]`}
		assert.Equal(t, everything, usagesOf(t, shop.Admin, "Image", image))
		assert.Equal(t, everything, usagesOf(t, shop.Admin, "Image", spare, image))
		assert.Empty(t, usagesOf(t, shop.Admin, "Image", spare))

		manager := shop.Staff(viewer.Manager, branch.ID)
		assert.Contains(t, usagesOf(t, manager, "Image", image), "Site 1 []")
		assert.Equal(t, "FORBIDDEN", askUsages(manager, "Branch", branch.ID).ErrorCode())
		assert.Equal(t, "FORBIDDEN", askUsages(shop.Staff(viewer.Editor), "Product", 1).ErrorCode())
		assert.Equal(t, "FORBIDDEN", askUsages(shop.Staff(viewer.Employee), "Image", image).ErrorCode())
	})
}

func TestUsagesLookIntoMenusBundlesAndNavigations(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		roll := branch.Product("Semmel", 1)
		branch.Product("Jause", 3, JSON{"type": "bundle", "components": []JSON{{"product": roll, "amount": 2}}})
		branch.Order(Item(roll, 1))
		shop.Admin.Create("/navigations", JSON{"identifier": "main", "items": []JSON{
			{"label": "Mehr", "children": []JSON{{"label": "Shop", "type": "branch", "target": branch.ID}}},
		}})

		ofRoll := usagesOf(t, shop.Admin, "Product", roll)
		require.Len(t, ofRoll, 2)
		assert.Contains(t, ofRoll[0], "Menu 1")
		assert.Equal(t, `Product 1 ["Jause"]`, ofRoll[1])
		assert.Subset(t, usagesOf(t, shop.Admin, "Branch", branch.ID), []string{"Order 1 []", `Navigation 1 ["main"]`})
		assert.Empty(t, usagesOf(t, shop.Admin, "Site", branch.ID), "a link to a branch is none to a page")
	})
}

// A misspelt column would show only when its statement runs.
func TestUsagesOfEveryTypeCanBeAskedFor(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		for _, apiType := range []string{
			"Division", "Branch", "Department", "Table", "User", "Donatee", "Project", "Tag", "Category", "Product",
			"Image", "File", "Site", "Block", "ImageTemplate", "SignageSegment", "SignageStream",
		} {
			assert.Empty(t, usagesOf(t, shop.Admin, apiType, 404), apiType)
		}
	})
}
