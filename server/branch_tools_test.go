package server_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"theke/domain/viewer"
	. "theke/server/apitest"
)

func TestCreatingARangeOfTables(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		own, other := shop.Branch("mitte"), shop.Branch("nord")
		manager := shop.Staff(viewer.Manager, own.ID)
		shop.Admin.Create("/tables", JSON{"identifier": "G2", "branch": own.ID})
		create := func(input JSON) *Response {
			return manager.GraphQL(`mutation($input: TableRangeInput!) {
				result: tableRangeCreate(input: $input) { tables { identifier } errors { field code } }
			}`, JSON{"input": Merge(JSON{"branchId": own.ID, "prefix": "G", "from": 1, "to": 3}, input)})
		}

		assert.Equal(t, `["G1","G3"]`, create(nil).Get("data.result.tables.#.identifier").Raw)

		for field, input := range map[string]JSON{"to": {"from": 5, "to": 4}, "from": {"from": -1}} {
			assert.Equal(t, field, create(input).Get("data.result.errors.0.field").String())
		}
		assert.Equal(t, "to", create(JSON{"to": 201}).Get("data.result.errors.0.field").String())
		assert.Contains(t, create(JSON{"branchId": other.ID}).Body, "FORBIDDEN")
		// Number 9 fits and number 10 is too long, so neither is kept.
		assert.Contains(t, create(JSON{"prefix": strings.Repeat("x", 63), "from": 9, "to": 10}).Body, "INVALID")
		assert.Len(t, shop.Admin.Get("/tables").Data().Array(), 3)
	})
}

func TestListingHolidays(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		answer := shop.Admin.GraphQL(`{
			holidays(country: DE, region: "BY", year: 2027) { date name isStatutory }
			holidayRegions(country: DE) { code name }
		}`, nil)
		assert.JSONEq(t, `{"date": "2027-01-06", "name": "Heilige Drei Könige", "isStatutory": true}`,
			answer.Get("data.holidays.1").Raw)
		assert.Equal(t, "Bayern", answer.Get(`data.holidayRegions.#(code=="BY").name`).String())

		for field, arguments := range map[string]string{"region": `region: "BY", year: 2027`, "year": "year: 27"} {
			refusal := shop.Admin.GraphQL(`{ holidays(country: AT, `+arguments+`) { date } }`, nil)
			assert.Equal(t, field, refusal.Get("errors.0.extensions.field").String())
		}
	})
}
