package server_test

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
	"github.com/xuri/excelize/v2"

	"theke/domain/viewer"
	"theke/server/apitest"
)

const priceList = `Artikelnummer;Name;Kategorie;Preis;MwSt;Allergene
01;Äpfel;Obst;3,20;10;keine
02;Birnen;obst;3,90;10;
;Tragtasche;;0,30;20;
`

func importCounts(report gjson.Result) string { return report.Get("[created,updated,unchanged]").Raw }

func TestImportCreatesProductsCategoriesAndAMenu(t *testing.T) {
	apitest.Run(t, func(t *testing.T, shop *apitest.Shop) {
		shop.Admin.Create("/branches", apitest.JSON{"identifier": "markt", "name": "Markt", "isPublic": true})
		manager := shop.Staff(viewer.Manager)

		preview := manager.Post("/products/import?isDryRun=true&newMenuName=Karte", priceList).Data()
		assert.Equal(t, "[3,0,0]", importCounts(preview))
		assert.JSONEq(t, `["Obst"]`, preview.Get("newCategories").Raw)
		assert.Empty(t, manager.Get("/products").Data().Array())

		manager.Post("/products/import?newMenuName=Karte", priceList).Data()
		menu := shop.Guest.GraphQL(`{ storeMenu(branch: "markt") { categories { name products { name price allergens } } } }`, nil)
		assert.JSONEq(t, `[
			{"name": "Obst", "products": [
				{"name": "Äpfel", "price": "3.20", "allergens": []}, {"name": "Birnen", "price": "3.90", "allergens": null}]},
			{"name": "Weitere Produkte", "products": [{"name": "Tragtasche", "price": "0.30", "allergens": null}]}
		]`, menu.Data().Get("storeMenu.categories").Raw)
		assert.Contains(t, shop.Admin.Get("/logs").Body, "Produkte importiert: 3 neu")

		found := manager.GraphQL(`{ products(filter: {search: "äpfel"}) { edges { node { name } } } }`, nil).Data()
		assert.JSONEq(t, `["Äpfel"]`, found.Get("products.edges.#.node.name").Raw)
	})
}

func TestImportUpdatesOnlyWhatItsFileHas(t *testing.T) {
	apitest.Run(t, func(t *testing.T, shop *apitest.Shop) {
		shop.Admin.Post("/products/import", priceList).Data()
		importing := func(file string) string { return importCounts(shop.Admin.Post("/products/import", file).Data()) }

		assert.Equal(t, "[0,1,1]", importing("Art.-Nr.;Preis\n01;3,50\n02;3,9"))
		assert.Equal(t, "[0,1,0]", importing("Artikelnummer;Name;Allergene\n02;Williams-Birnen;O"))
		assert.Equal(t, "[0,0,1]", importing("Artikelnummer;Name\n1;Äpfel"), "Excel dropped the leading zero")
		assert.Equal(t, "[0,1,0]", importing("Artikelnummer;Name\n03;Tragtasche"), "it gets a number")
		assert.Equal(t, "[1,0,0]", importing("Name;Kategorie;Preis;MwSt\nÄpfel;Säfte;4;20"), "only a namesake")

		assert.JSONEq(t, `[
			["01", "Äpfel", 3.5, []], ["02", "Williams-Birnen", 3.9, ["O"]], ["03", "Tragtasche", 0.3, null], [null, "Äpfel", 4, null]
		]`, shop.Admin.Get("/products").Data().Get("#.[uid,name,price,allergens]").Raw)
		assert.Contains(t, shop.Admin.Post("/products/import", "Name;Preis\nÄpfel;9").Refused(422, "rows.2"), "Mehrere Produkte")
	})
}

func TestImportStoresAllOrNothing(t *testing.T) {
	apitest.Run(t, func(t *testing.T, shop *apitest.Shop) {
		faulty := priceList + "04;Torte;Süßes;1.290;10;"
		assert.Contains(t, shop.Admin.Post("/products/import", faulty).Refused(422, "rows.5"), "Zeile 5, Preis: „1.290“")
		shop.Admin.Post("/products/import?menu=999", priceList).Refused(422, "menuId")
		shop.Admin.Post("/products/import?dryRun=true", priceList).Refused(422, "dryRun")
		assert.Contains(t, shop.Admin.Post("/products/import", make([]byte, 20<<20+1)).Refused(413, ""), "20 MB")

		shop.Guest.Post("/products/import", priceList).Refused(401, "")
		shop.Guest.Get("/products/export").Refused(401, "")
		for _, role := range []viewer.Role{viewer.Editor, viewer.Employee} {
			shop.Staff(role).Post("/products/import", priceList).Refused(403, "")
			shop.Staff(role).Get("/products/export").Refused(403, "")
		}
		assert.Empty(t, shop.Admin.Get("/products").Data().Array())
		assert.Empty(t, shop.Admin.Get("/categories").Data().Array())
	})
}

func TestImportTakesCorrectedColumnsAndTellsItsProgress(t *testing.T) {
	apitest.Run(t, func(t *testing.T, shop *apitest.Shop) {
		var file strings.Builder
		for i := range 60 {
			fmt.Fprintf(&file, "Brot %d;intern;4,20\n", i)
		}
		answer := shop.Admin.With("Accept", "application/x-ndjson").
			Post("/products/import?headerRow=0&columns=Name,,Preis&defaultTax=4.9", file.String())

		lines := strings.Split(strings.TrimSpace(answer.Body), "\n")
		assert.JSONEq(t, `{"progress": {"done": 25, "total": 60}}`, lines[0])
		assert.Equal(t, "[60,0,0]", importCounts(gjson.Get(lines[len(lines)-1], "data")))
		assert.JSONEq(t, `["Brot 0", 4.2, 4.9]`, shop.Admin.Get("/products").Data().Get("0.[name,price,tax]").Raw)
	})
}

func TestImportingAnUntouchedExportChangesNothing(t *testing.T) {
	apitest.Run(t, func(t *testing.T, shop *apitest.Shop) {
		branch := shop.Branch("mitte")
		twinCategory := shop.Admin.Create("/categories", apitest.JSON{"name": "Speisen"})
		soup := branch.Product("Suppe", 4.5, apitest.JSON{"category": twinCategory, "allergens": []string{"L", "A"}})
		branch.Product("Suppe", 5.5, apitest.JSON{"category": branch.CategoryID, "description": "Zeile 1\r\n\"Zeile\"; 2"})
		branch.Product("Suppe", 5.5)
		branch.Product("Suppe", 5.5, apitest.JSON{"netContent": 1.125, "netContentUnit": "liter"})
		branch.Product("=1+1", 1290, apitest.JSON{"uid": "007", "description": "'-x", "tax": 0.5, "takeawayTax": 0})
		branch.Product("1.5", 80, apitest.JSON{"isPriceHidden": true, "unit": "kilogram", "minimumQuantity": 1.125})
		branch.Product("Menü", 9, apitest.JSON{"type": "bundle", "components": []apitest.JSON{{"product": soup, "amount": 2}}})
		branch.Product("Pizza", 9, apitest.JSON{"type": "configurable", "config": apitest.JSON{"parts": []apitest.JSON{
			{"name": "Größe", "type": "select", "options": []apitest.JSON{{"name": "Groß", "modifier": "add", "value": 2}}},
		}}})
		before := shop.Admin.Get("/products").Body + shop.Admin.Get("/categories").Body

		csv, workbook := shop.Admin.Get("/products/export"), shop.Admin.Get("/products/export?format=xlsx")
		require.Equal(t, http.StatusOK, workbook.Status)
		assert.Contains(t, csv.Body, "\n007;'=1+1;")
		book, err := excelize.OpenReader(strings.NewReader(workbook.Body))
		require.NoError(t, err)
		name, _ := book.GetCellValue("Produkte", "B6")
		formula, _ := book.GetCellFormula("Produkte", "B6")
		assert.Equal(t, []string{"=1+1", ""}, []string{name, formula})

		for _, file := range []string{csv.Body, workbook.Body} {
			assert.Equal(t, "[0,0,8]", importCounts(shop.Admin.Post("/products/import", file).Data()))
		}
		for _, data := range []string{
			shop.Admin.GraphQL(`{ productsExport }`, nil).Data().Get("productsExport").String(),
			"data:;base64," + base64.StdEncoding.EncodeToString([]byte(workbook.Body)),
		} {
			answer := shop.Admin.GraphQL(`mutation($data: String!) {
				productsImport(data: $data) { report { created updated unchanged } }
			}`, apitest.JSON{"data": data})
			assert.Equal(t, "[0,0,8]", importCounts(answer.Data().Get("productsImport.report")))
		}
		assert.Equal(t, before, shop.Admin.Get("/products").Body+shop.Admin.Get("/categories").Body)
	})
}
