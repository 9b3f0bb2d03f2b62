package server_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"theke/domain/viewer"
	. "theke/server/apitest"
)

// SQLite's statistics are fixed, so a shop with one order plans as one with a million does.
func TestDailyWorkNeverReadsAllOrders(t *testing.T) {
	everyOrder := regexp.MustCompile(`(?m)^(SCAN orders.*|SEARCH orders .*\(branch_id=\?\))$`)
	Run(t, func(t *testing.T, shop *Shop) {
		if shop.App.DB.IsPostgres() {
			t.Skip("PostgreSQL plans by what is stored; `make bench` covers it")
		}
		branch := shop.Branch("mitte", JSON{"slotCapacity": JSON{"minutes": 15, "takeaway": 4}})
		item := Item(branch.Product("Semmel", 1), 1)
		staff := []*Client{shop.Admin, shop.Staff(viewer.Manager, branch.ID)}

		statements := shop.Statements(func() {
			order := branch.Order(item)
			shop.Guest.Get(PublicPath(order)).Data()
			shop.Admin.Post(StaffPath(order)+"/status/confirm", nil).Data()
			for _, client := range staff {
				client.GraphQL(fmt.Sprintf(`{ desk(branchId: %d) { orders { id } } }`, branch.ID), nil).Data()
				for _, path := range []string{
					"/orders", "/orders/current", "/orders/missed", "/orders?q=anna", "/orders?state=completed",
					fmt.Sprint("/orders?branch=", branch.ID), "/orders?from=2027-02-08&to=2027-02-08",
					"/orders?sort=updatedAt&updatedAtFrom=" + Instant("2027-02-08 00:00"),
				} {
					client.Get(path).Data()
				}
			}
		})

		assert.NotEmpty(t, statements)
		for _, statement := range statements {
			plan := shop.Plan(statement)
			stopsAtThePagesEnd := strings.Contains(statement, " LIMIT ") && !strings.Contains(plan, "TEMP B-TREE")
			if !stopsAtThePagesEnd {
				_, conditions, _ := strings.Cut(statement, " FROM ")
				assert.Empty(t, everyOrder.FindString(plan), conditions)
			}
		}
	})
}
