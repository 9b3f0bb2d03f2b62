package rig

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
)

// Branch is the identifier of the shop's one branch, which is always open.
const Branch = "mitte"

const productsPerCategory = 15

// Shop is what Node.OpenShop made.
type Shop struct {
	// Token acts as the administrator.
	Token      string
	BranchID   int
	ProductIDs []int
}

// ProductName is what the nth product is called, counting from 1.
func ProductName(n int) string { return fmt.Sprintf("Dish %d", n) }

// ProductDescription is the nth product's description.
func ProductDescription(n int) string {
	return fmt.Sprintf("House dish number %d, cooked to order with seasonal vegetables, fresh herbs and our own sauce.", n)
}

// ProductCents is the nth product's price.
func ProductCents(n int) int { return 550 + 11*n }

// CategoryName is what the nth product's category is called.
func CategoryName(n int) string { return fmt.Sprintf("Category %d", (n-1)/productsPerCategory+1) }

// Decimal writes cents as the API does.
func Decimal(cents int) string { return fmt.Sprintf("%d.%02d", cents/100, cents%100) }

// OpenShop fills a running, empty node through its commands and its API. It needs three products or more.
func (n *Node) OpenShop(ctx context.Context, products int) (shop Shop, err error) {
	_, err = n.Run(ctx, "a password for the rig", "user", "create", "chef", "--role", "ROLE_ADMIN", "--password-stdin")
	if err != nil {
		return shop, err
	}
	if shop.Token, err = n.Run(ctx, "", "token", "create", "chef"); err != nil {
		return shop, err
	}

	admin := n.Client(shop.Token)
	create := func(path string, record Object) int {
		var created struct{ ID int }
		if err == nil {
			err = admin.REST(ctx, http.MethodPost, path, record, &created)
		}
		return created.ID
	}
	create("/config", Object{"enableCash": true})
	shop.BranchID = create("/branches", Object{
		"identifier": Branch, "name": "Mitte", "isPublic": true, "isTakeawayEnabled": true, "isCashEnabled": true,
		"openingHours": []Object{{"type": "daily", "from": "00:00", "to": "24:00"}},
	})
	for i := 1; i <= products; i++ {
		shop.ProductIDs = append(shop.ProductIDs, create("/products", Object{
			"name": ProductName(i), "description": ProductDescription(i),
			"price": json.Number(Decimal(ProductCents(i))), "tax": 10,
		}))
	}
	var catalog []Object
	for i := 0; i < products; i += productsPerCategory {
		catalog = append(catalog, Object{
			"category": create("/categories", Object{"name": CategoryName(i + 1)}),
			"products": shop.ProductIDs[i:min(i+productsPerCategory, products)],
		})
	}
	create("/menus", Object{"name": "Karte", "branches": []int{shop.BranchID}, "catalog": catalog})
	return shop, err
}
