package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/internal/database"
)

func TestImportAndExportProducts(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, db database.Options) {
		theke := func(arguments ...string) (string, error) {
			return printedBy(t, append(arguments, "--data", db.DataDir, "--database-url", db.URL)...)
		}
		importing := func(content string, flags ...string) (string, error) {
			file := filepath.Join(t.TempDir(), "produkte.csv")
			require.NoError(t, os.WriteFile(file, []byte(content), 0o600))
			return theke(append([]string{"import", "products", file}, flags...)...)
		}
		const file = "name,preis,mwst\n=1+1,€ 4.90,10 %\n"

		understood, err := importing(file, "--dry-run")
		require.NoError(t, err)
		assert.True(t, strings.HasPrefix(understood,
			"Artikelnummer;Name;Beschreibung;Kategorie;Preis;Einheit;MwSt;MwSt Abholung;MwSt Vor Ort;Allergene;Aktiv;"))
		assert.Contains(t, understood, "\n;'=1+1;;;4,90;Stück;10;;;;ja;")

		printed, err := importing(file + "Torte,1.290,10\n")
		require.Error(t, err)
		assert.Contains(t, printed, "Zeile 3, Preis: „1.290“ ist nicht eindeutig")

		printed, err = importing(file)
		require.NoError(t, err)
		assert.Contains(t, printed, "1 neu, 0 geändert, 0 unverändert")
		exported, err := theke("export", "products")
		require.NoError(t, err)
		assert.Equal(t, understood, exported)

		printed, err = importing(exported)
		require.NoError(t, err)
		assert.Contains(t, printed, "0 neu, 0 geändert, 1 unverändert")
	})
}
