package sheet_test

import (
	"archive/zip"
	"bytes"
	"io"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"theke/domain/domaintest"
	"theke/internal/sheet"
)

var headings = []string{"Name", "Preis"}

func read(data []byte) (sheet.Table, error) {
	return sheet.Read(data, func(cell string) bool { return cell == headings[0] || cell == headings[1] })
}

// checkFile requires a reason, or rows in rising order whose cells both databases can store.
func checkFile(t *testing.T, data []byte) {
	t.Helper()
	table, err := read(data)
	if domaintest.IsRefusal(t, err) {
		return
	}
	require.NotEmpty(t, table.Header.Cells)
	previous := 0
	for _, row := range table.Rows {
		require.Greater(t, row.Number, previous)
		previous = row.Number
		require.NotEmpty(t, row.Cells[len(row.Cells)-1])
		for _, cell := range row.Cells {
			require.True(t, utf8.ValidString(cell) && !strings.ContainsAny(cell, "\x00\r"), "%q", cell)
		}
	}
}

func FuzzReadCSV(f *testing.F) {
	for _, seed := range []string{
		"Name;Preis\r\nSemmel;0,50\r\n", "Liste\n\nName,Preis\n\"zwei\nZeilen\",1\n12\" Pizza,9", "Name\tPreis\rK\xE4se\t2",
		"\xFF\xFEN\x00|\x00P\x00", "Name;Preis\n\"offen;1\n", "12\" Pizza;\"offen\n9", "%PDF-1.7", "",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(checkFile)
}

// The rows go into a sound workbook, since random bytes would never get past its checksums.
func FuzzReadXLSX(f *testing.F) {
	for _, seed := range []string{
		`<row r="1"><c r="A1" t="inlineStr"><is><t>Name</t></is></c><c r="B1" s="1"><v>4.9000000000000004</v></c></row>`,
		`<row r="3"><c t="s"><v>99</v></c><c s="99"><v>1e99</v></c></row><row r="2"><c t="b"><v>1</v></c></row>`,
		`<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>`, `<row><c t="str"><v>_x0000__x000D_a</v></c></row>`, `<row`,
	} {
		f.Add(seed)
	}
	var template bytes.Buffer
	layouts := []sheet.Layout{{Format: sheet.Text, Width: 10}, {Format: sheet.Money, Width: 10}}
	require.NoError(f, sheet.WriteXLSX(&template, "Produkte", layouts, [][]string{headings}))
	f.Fuzz(func(t *testing.T, rows string) { checkFile(t, withRows(t, template.Bytes(), rows)) })
}

func withRows(t *testing.T, workbook []byte, rows string) []byte {
	t.Helper()
	const worksheet = "xl/worksheets/sheet1.xml"
	source, err := zip.NewReader(bytes.NewReader(workbook), int64(len(workbook)))
	require.NoError(t, err)
	var changed bytes.Buffer
	target := zip.NewWriter(&changed)
	for _, file := range source.File {
		if file.Name != worksheet {
			require.NoError(t, target.Copy(file))
		}
	}
	entry, err := target.CreateHeader(&zip.FileHeader{Name: worksheet, Method: zip.Store})
	require.NoError(t, err)
	_, err = io.WriteString(entry, "<worksheet><sheetData>"+rows+"</sheetData></worksheet>")
	require.NoError(t, err)
	require.NoError(t, target.Close())
	return changed.Bytes()
}

// A cell that was read once survives being written and read again.
func FuzzCellsSurviveCSV(f *testing.F) {
	for _, seed := range []string{"Semmel", "=1+1", "'=1+1", "a;\"b\"\nc", "a,b,c,d", " e\u0301\u200b ", "-", "\x1a"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		row := []string{sheet.Tidy(typed), "1"}
		var file bytes.Buffer
		require.NoError(t, sheet.WriteExcelCSV(&file, [][]string{headings, row}))
		table, err := read(file.Bytes())
		require.NoError(t, err)
		require.Len(t, table.Rows, 2)
		require.Equal(t, row, table.Rows[1].Cells)
	})
}
