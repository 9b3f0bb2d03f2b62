package server_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/domain/viewer"
	"theke/internal/database/scratch"
	. "theke/server/apitest"
)

// Each documented limit is met exactly and then passed by one. The numbers are spelled out, so that
// changing a constant fails here. The other limits are in TestUploadSizeLimit, TestGraphQLLimits,
// TestOrderRateLimit, TestUploadRateLimit, TestTenContactFormsAnHour and TestLoginThrottle.

const limitsOrderPlace = `mutation($items: [CartItemInput!]!, $comment: String) {
	orderPlace(input: {branch: "mitte", type: TAKEAWAY, paymentMethod: CASH, items: $items, comment: $comment,
		firstName: "Anna", lastName: "Muster", email: "anna@example.com", legalInstructions: true, privacyPolicy: true
	}) { order { uid } errors { message } }
}`

func TestContractLimitsOfRequests(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		for path, body := range map[string]string{
			"/api/categories": `{"name": "Brot"}`, "/graphql": `{"query": "{ __typename }"}`,
		} {
			full := body + strings.Repeat(" ", 2<<20-len(body))
			shop.Admin.Do("POST", path, full).Data()
			refused := shop.Admin.Do("POST", path, full+" ")
			assert.Equal(t, 413, refused.Status, path)
			assert.Contains(t, refused.Body, "höchstens 2 MB", path)
		}

		ask := func(query string) *Response { return shop.Admin.GraphQL(query, nil) }
		deep := func(levels int) string {
			return `{ __type(name: "Query") ` + nestedIn(levels-2, "{ ofType ", "{ name }") + `}`
		}
		ask(deep(15)).Data()
		assert.Contains(t, ask(deep(16)).Body, "höchstens 15 Ebenen")

		pages := func(aliases, rows int) string {
			return `{ ` + numbered(aliases, fmt.Sprintf(`a%%d_%%d: products(first: %d) { edges { node { id } } } `, rows)) + `}`
		}
		ask(pages(1, 500)).Data()
		assert.Contains(t, ask(pages(1, 501)).Body, "bis 500 Zeilen")
		shop.Admin.Get("/orders?limit=500").Data()
		assert.Contains(t, shop.Admin.Get("/orders?limit=501").Refused(422, "limit"), "500")

		// Neither many aliases nor large pages pass the cost cap alone.
		ask(pages(90, 10)).Data()
		assert.Contains(t, ask(pages(90, 500)).Body, "Kostengrenze von 250000")
	})
}

func TestContractLimitsOfOrders(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte")
		roll := branch.Product("Semmel", 1)
		overREST := func(lines, characters int) *Response {
			draft := branch.Draft(slices.Repeat([]JSON{Item(roll, 1)}, lines)...)
			return shop.Guest.Post("/orders", Merge(draft, JSON{"comment": strings.Repeat("ä", characters)}))
		}
		overGraphQL := func(lines, characters int) *Response {
			items := slices.Repeat([]JSON{{"productId": roll, "amount": "1"}}, lines)
			return shop.Guest.GraphQL(limitsOrderPlace, JSON{"items": items, "comment": strings.Repeat("ä", characters)})
		}

		for _, place := range []func(int, int) *Response{overREST, overGraphQL} {
			assert.Contains(t, place(200, 2000).Data().Raw, `"uid"`)
			assert.Contains(t, place(201, 0).Body, "höchstens 200 Positionen")
			assert.Regexp(t, `2\.?000 Zeichen`, place(1, 2001).Body)
		}
		assert.Equal(t, "[200,200]", shop.Admin.Get("/orders").Data().Get("#.pricing.totalGross").Raw)

		// Both APIs draw on the same 60 orders a minute, and refused ones count.
		for range 60 - 6 {
			overGraphQL(0, 0)
		}
		assert.Contains(t, overGraphQL(1, 0).Body, "60 Bestellungen pro Minute")
		overREST(1, 0).Refused(429, "")
	}, WithRateLimits)
}

// Files are large and slow, and the database plays no part in their limits.
func limitsShopForFiles(t *testing.T) *Shop {
	t.Helper()
	t.Parallel()
	shop := NewEmpty(t, scratch.SQLite)
	shop.Admin = shop.Staff(viewer.Admin)
	return shop
}

func TestContractLimitOfPixels(t *testing.T) {
	shop := limitsShopForFiles(t)
	send := func(width, height int) *Response {
		dot := image.NewPaletted(image.Rect(0, 0, 1, 1), color.Palette{color.White, color.Black})
		canvas := image.Config{ColorModel: dot.Palette, Width: width, Height: height}
		var file bytes.Buffer
		require.NoError(t, gif.EncodeAll(&file, &gif.GIF{Image: []*image.Paletted{dot}, Delay: []int{0}, Config: canvas}))
		return shop.Admin.Post("/images", JSON{"data": dataURL("image/gif", file.Bytes())})
	}
	assert.Equal(t, "[10000,5000]", send(10_000, 5_000).Data().Get("[width,height]").Raw)
	assert.Contains(t, send(10_000, 5_001).Refused(413, "data"), "höchstens 50 Megapixel")
}

func TestContractLimitsOfImports(t *testing.T) {
	shop := limitsShopForFiles(t)
	preview := func(file string) *Response { return shop.Admin.Post("/products/import?isDryRun=true", file) }

	rows := "Name;Preis;MwSt\n" + numbered(20_000, "Brot %d-%d;1;10\n")
	// Old programs fill a file up with the end-of-file character.
	full := rows + strings.Repeat("\x1a", 20<<20-len(rows))
	assert.EqualValues(t, 20_000, preview(full).Data().Get("created").Int())
	assert.Contains(t, preview(full+"\x1a").Refused(413, ""), "höchstens 20 MB")
	assert.Contains(t, preview(rows+"Semmel;1;10").Refused(413, ""), "höchstens 20.000")
}

type endlessFiller struct{}

func (endlessFiller) Read(buffer []byte) (int, error) { return len(buffer), nil }

func TestContractLimitOfVideos(t *testing.T) {
	const limit, unknown = 200 << 20, -1
	shop := limitsShopForFiles(t)
	send := func(size, declared int64) *Response {
		video := io.LimitReader(io.MultiReader(strings.NewReader(signageMP4), endlessFiller{}), size)
		return shop.Admin.With("Expect", "100-continue").Stream(http.MethodPost, "/api/videos", video, declared)
	}
	assert.EqualValues(t, limit, send(limit, limit).Data().Get("size").Int())
	assert.Contains(t, send(limit+1, limit+1).Refused(413, ""), "höchstens 200 MB")
	assert.Contains(t, send(limit+1, unknown).Refused(413, ""), "höchstens 200 MB")
	assert.Equal(t, 1, filesOnDisk(shop))
}
