package graph_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"theke/domain/viewer"
	"theke/graph"
	"theke/internal/app"
	"theke/internal/database/scratch"
	"theke/internal/productfile"
)

const benchmarkProducts = 5000

func onEachDatabase(b *testing.B, run func(*testing.B, scratch.Kind)) {
	b.Helper()
	for _, kind := range scratch.Kinds {
		if kind.Available() {
			b.Run(string(kind), func(b *testing.B) { run(b, kind) })
		}
	}
}

// emptyShop returns a shop, and a context with a manager's rights.
func emptyShop(b *testing.B, kind scratch.Kind) (*app.App, context.Context) {
	b.Helper()
	options, discard, err := scratch.New(b.Context(), kind)
	require.NoError(b, err)
	b.Cleanup(discard)
	a, err := app.Open(b.Context(), app.Config{Database: options})
	require.NoError(b, err)
	b.Cleanup(func() { _ = a.Close() })
	return a, viewer.With(b.Context(), viewer.Viewer{UserID: 1, Roles: []viewer.Role{viewer.Manager}})
}

// importRange imports all products onto a new menu. Each edition has other prices.
func importRange(ctx context.Context, b *testing.B, a *app.App, edition int) {
	b.Helper()
	var file strings.Builder
	file.WriteString("Artikelnummer;Name;Beschreibung;Kategorie;Preis;Einheit;MwSt;Allergene\n")
	for i := range benchmarkProducts {
		fmt.Fprintf(&file, "%05d;Käsegebäck %d;Mit Sauerteig und Bergkäse;Gruppe %d;%d,%02d;Stk.;10;A, G\n",
			i, i, i%40, edition+i%20, i%100)
	}
	report, err := a.ProductFiles.Import(ctx, []byte(file.String()), productfile.Options{NewMenuName: new("Karte")})
	require.NoError(b, err)
	require.Equal(b, benchmarkProducts, report.Created+report.Updated)
}

func BenchmarkImportOfNewProducts(b *testing.B) {
	onEachDatabase(b, func(b *testing.B, kind scratch.Kind) {
		for b.Loop() {
			b.StopTimer()
			a, ctx := emptyShop(b, kind)
			b.StartTimer()
			importRange(ctx, b, a, 0)
		}
	})
}

func BenchmarkImportOfChangedPrices(b *testing.B) {
	onEachDatabase(b, func(b *testing.B, kind scratch.Kind) {
		a, ctx := emptyShop(b, kind)
		importRange(ctx, b, a, 0)
		for edition := 1; b.Loop(); edition++ {
			importRange(ctx, b, a, edition)
		}
	})
}

func BenchmarkProductList(b *testing.B) {
	const page = `query($search: String) {
		products(first: 50, filter: {search: $search}, sort: {field: NAME}) {
			totalCount
			edges { node { id uid name price unit isEnabled updatedAt category { name } menus { id } images { id } } }
		}
	}`
	onEachDatabase(b, func(b *testing.B, kind scratch.Kind) {
		a, ctx := emptyShop(b, kind)
		importRange(ctx, b, a, 0)
		api, err := graph.New(a)
		require.NoError(b, err)
		for name, search := range map[string]string{"all": "", "search": "käse 49"} {
			b.Run(name, func(b *testing.B) {
				for b.Loop() {
					require.Empty(b, api.Execute(ctx, page, map[string]any{"search": search}, nil).Errors)
				}
			})
		}
	})
}
