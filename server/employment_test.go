package server_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"theke/domain/viewer"
	. "theke/server/apitest"
)

func TestTargetsCountOnlyTheDaysOfEmployment(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte").ID
		anna := shop.Staff(viewer.Employee, branch).UserID
		path := fmt.Sprint("/users/", anna)
		shop.SetTime("2027-11-15 12:00")
		// A Wednesday, with twelve working days left in its month.
		hired := shop.Admin.Put(path, JSON{"firstName": "Anna", "weeklyHours": 40, "employedFrom": "2027-09-15"}).Data()
		assert.Equal(t, "2027-09-15", hired.Get("employedFrom").String())

		sheet := func(month string) string { return shop.Admin.Get("/time-sheets/export?month=" + month).Body }
		planned := func(week string) string {
			return shop.Admin.GraphQL(`query($branch: ID!, $week: Date!) {
				shiftPlan(branchId: $branch, week: $week) { rows { targetSeconds } }
			}`, JSON{"branch": branch, "week": week}).Data().Get("shiftPlan.rows.#.targetSeconds").Raw
		}
		assert.NotContains(t, sheet("2027-08"), "Anna")
		assert.Contains(t, sheet(fmt.Sprint("2027-08&user=", anna)), "Anna;08/2027;0,00;")
		assert.Contains(t, sheet("2027-09"), "Anna;09/2027;96,00;")
		assert.Contains(t, sheet("2027-10"), "Anna;10/2027;160,00;")
		assert.Equal(t, "[]", planned("2027-09-06"))
		assert.Equal(t, fmt.Sprintf("[%d]", 24*3600), planned("2027-09-13"))

		t.Log("both ends")
		assert.Contains(t, shop.Admin.Put(path, JSON{"expiresOn": "2027-09-14"}).Refused(422, "employedFrom"), "Enddatum")
		shop.Admin.Put(path, JSON{"expiresOn": "2027-09-16"}).Data()
		assert.Contains(t, sheet("2027-09"), "Anna;09/2027;16,00;")

		t.Log("a lock keeps the target")
		september := JSON{"branch": branch, "month": "2027-09"}
		shop.Admin.Post("/time-sheets/lock", september).Data()
		shop.Admin.Put(path, JSON{"employedFrom": nil}).Data()
		assert.Contains(t, sheet("2027-09"), "Anna;09/2027;16,00;")
		shop.Admin.Post("/time-sheets/unlock", september).Data()
		assert.Contains(t, sheet("2027-09"), "Anna;09/2027;96,00;")
	})
}
