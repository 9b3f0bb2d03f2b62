package server_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	. "theke/server/apitest"
)

func priceAtBranch(branch *Branch, price any) JSON { return JSON{"branch": branch.ID, "price": price} }

func withBranchPrices(prices ...JSON) JSON { return JSON{"branchPrices": prices} }

func TestBranchPricesCount(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		mitte, airport := shop.Branch("mitte"), shop.Branch("flughafen")
		planned := shop.Branch("geplant", JSON{"isPublic": false})
		shop.Admin.Delete(fmt.Sprint("/menus/", airport.MenuID))
		shop.Admin.Put(fmt.Sprint("/menus/", mitte.MenuID), JSON{"branches": []int{mitte.ID, airport.ID}}).Data()
		dish := mitte.Product("Gulasch", 10)
		drink := mitte.Product("Bier", 4, JSON{"tax": 20, "netContent": 0.5, "netContentUnit": "liter"},
			withBranchPrices(priceAtBranch(airport, 10), priceAtBranch(planned, 3.33)))
		bundle := mitte.Product("Menü", 12, JSON{"type": "bundle", "components": []JSON{{"product": dish}, {"product": drink}}})
		truffle := mitte.Product("Trüffel", 77.77, JSON{"isPriceHidden": true}, withBranchPrices(priceAtBranch(airport, 88.88)))

		menuPrices := func(branch *Branch) string {
			return shop.Guest.GraphQL(`query($branch: String!) { storeMenu(branch: $branch) { categories { products { price } } } }`,
				JSON{"branch": branch.Identifier}).Get("data.storeMenu.categories.0.products.#.price").Raw
		}
		assert.Equal(t, `["10.00","4.00","12.00",null]`, menuPrices(mitte))
		assert.Equal(t, `["10.00","10.00","12.00",null]`, menuPrices(airport))
		assert.Equal(t, `[[],[10],[],[]]`, shop.Guest.Get("/products").Data().Get("#.branchPrices.#.price").Raw,
			"neither a hidden price nor a hidden branch shows")

		assert.Equal(t, `{"10":0.78,"20":0.57}`, mitte.Order(Item(bundle, 1)).Get("pricing.taxes").Raw)
		assert.Equal(t, `{"10":0.55,"20":1}`, airport.Order(Item(bundle, 1)).Get("pricing.taxes").Raw)
		assert.Equal(t, `[20,null]`, airport.Order(Item(drink, 2), Item(truffle, 1)).Get("items.#.gross").Raw)

		byPhone := shop.Admin.Post("/orders/enter", airport.Draft(Item(drink, 1))).Data()
		shop.Admin.Put(fmt.Sprint("/products/", drink), withBranchPrices(priceAtBranch(airport, 11), priceAtBranch(planned, 3))).Data()
		shop.Admin.Put(StaffPath(byPhone)+"/items/0", JSON{"amount": 2}).Data()
		assert.Equal(t, `[20,11]`, shop.Admin.Post(StaffPath(byPhone)+"/items", Item(drink, 1)).Data().Get("items.#.gross").Raw)

		label := func(query string) *Response {
			return shop.Admin.Get(fmt.Sprintf("/labels?products=%d&%s", drink, query))
		}
		assert.Equal(t, "8,00 € / l|4,00 €|Bier", label("").PDF()[0].Text())
		assert.Equal(t, "6,00 € / l|3,00 €|Bier", label(fmt.Sprint("branch=", planned.ID)).PDF()[0].Text())
		label("branch=9999").Refused(422, "branch")

		shown := shop.Admin.GraphQL(`query($id: ID!, $branch: ID) {
			imageTemplateProduct(id: $id, branchId: $branch) { price }
			labels(productIds: [$id], branchId: $branch) { price }
		}`, JSON{"id": fmt.Sprint(drink), "branch": fmt.Sprint(airport.ID)})
		assert.Equal(t, "11.00", shown.Get("data.imageTemplateProduct.price").String())
		assert.Contains(t, shown.Get("data.labels.0.price").String(), "11,00")
	})
}

func TestBranchPricesOnTVsAndPages(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		airport, mitte := shop.Branch("flughafen"), shop.Branch("mitte")
		shop.Admin.Delete(fmt.Sprint("/menus/", airport.MenuID))
		shop.Admin.Put(fmt.Sprint("/menus/", mitte.MenuID), JSON{"branches": []int{mitte.ID, airport.ID}}).Data()
		beer := mitte.Product("Bier", 4, withBranchPrices(priceAtBranch(airport, 10)))

		board := shop.Admin.Create(signageSegments, JSON{"name": "Tafel", "type": "menuBoard", "category": mitte.CategoryID})
		stream := shop.Admin.Create(signageStreams, JSON{"name": "Tag", "entries": []JSON{{"segment": board}}})
		for price, branch := range map[string]*Branch{"4.00": mitte, "10.00": airport} {
			tv := newSignageTV(shop)
			shop.Admin.Create(signageDevices, JSON{"name": branch.Identifier, "branch": branch.ID, "stream": stream, "pairingCode": tv.code()})
			assert.Equal(t, price, tv.screen().Get("program.slides.0.category.products.0.price").String())
		}

		shop.Admin.Create("/blocks", JSON{"identifier": "tipp", "name": "Tipp", "content": JSON{
			"body": []JSON{{"type": "sectionProducts", "value": JSON{"products": []int{beer}}}},
		}})
		onPage := func() string {
			block := shop.Guest.GraphQL(`{ storeBlock(identifier: "tipp") { content { body { value } } } }`, nil).Data()
			return block.Get("storeBlock.content.body.0.value.products.0.[price,url]").Raw
		}
		assert.Equal(t, `["4.00","/store/mitte"]`, onPage())
		shop.Admin.Post(soldOutPath, JSON{"branch": mitte.ID, "product": beer}).Data()
		assert.Equal(t, `["10.00","/store/flughafen"]`, onPage(), "the price is the one behind the link")
	})
}

func TestBranchPricesLast(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		north, south := shop.Branch("nord"), shop.Branch("sued")
		path := fmt.Sprint("/products/", north.Product("Melange", 4, withBranchPrices(priceAtBranch(north, 5), priceAtBranch(south, 3))))
		prices := func(path string) string { return shop.Admin.Get(path).Data().Get("[price,branchPrices.#.price]").Raw }

		shop.Admin.Put(path, withBranchPrices(priceAtBranch(north, -1))).Refused(422, "branchPrices.0.price")
		shop.Admin.Put(path, withBranchPrices(priceAtBranch(north, 1), priceAtBranch(north, 2))).Refused(422, "branchPrices.1.branch")
		shop.Admin.Put(path, withBranchPrices(JSON{"branch": 9999, "price": 1})).Refused(422, "branchPrices.0.branch")
		stored := shop.Admin.Get(path).Data()
		assert.Equal(t, stored.Raw, shop.Admin.Put(path, stored.Raw).Data().Raw)

		shop.Admin.Post("/products/import", shop.Admin.Get("/products/export").Body).Data()
		assert.Equal(t, stored.Raw, shop.Admin.Get(path).Data().Raw)
		shop.Admin.Post("/products/import", "Name;Preis\nMelange;4,50\n").Data()
		assert.Equal(t, `[4.5,[5,3]]`, prices(path))

		reprice := func(change string) *Response {
			return shop.Admin.GraphQL(`mutation { productsReprice(input: {filter: {}, `+change+`}) {
				repricing { changes { changedBranchPrices } } errors { message }
			} }`, nil)
		}
		for _, step := range [][2]string{
			{`type: PERCENT, value: "10", rounding: TEN_CENTS`, `[5,[5.5,3.3]]`},
			{`type: AMOUNT, value: "1", includesBranchPrices: false`, `[6,[5.5,3.3]]`},
			{`type: FIXED, value: "7"`, `[7,[5.5,3.3]]`},
		} {
			reprice(step[0])
			assert.Equal(t, step[1], prices(path), step[0])
		}
		assert.Contains(t, reprice(`type: AMOUNT, value: "-4"`).Get("data.productsReprice.errors.0.message").String(), "Filialpreis")

		copied := "/products/" + shop.Admin.Post(path+"/duplicate", nil).Data().Get("id").String()
		assert.Equal(t, `[7,[5.5,3.3]]`, prices(copied))

		north.Order(Item(int(stored.Get("id").Int()), 1))
		shop.Admin.Delete(fmt.Sprint("/branches/", north.ID)).Refused(409, "")
		shop.Admin.Delete(fmt.Sprint("/branches/", south.ID))
		assert.Equal(t, `[7,[5.5]]`, prices(path))
		assert.Equal(t, `[7,[5.5]]`, prices(copied))
	})
}
