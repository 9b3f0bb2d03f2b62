package productfile

import (
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"theke/domain/fault"
	"theke/internal/sheet"
)

const clean = `Artikelnummer;Name;Kategorie;Preis;Einheit;MwSt;Allergene;Aktiv
007;Nusskipferl;Süßes;2,40;Stück;4,9;A, G, H;ja
12;"Platte ""Jubiläum""; groß";Büfett;1.480,00;Packung;10;;nein
13;Äpfel;Obst;3,00;kg;10;keine;ja
`

// understand reads a file as an import into an empty shop would.
func understand(data []byte) (*Report, error) {
	f, err := readFile(data, Options{})
	if err != nil {
		return nil, err
	}
	p := &plan{file: f, categories: map[string]*categoryRef{}}
	p.collectLines()
	match(f, p.lines, nil)
	p.readLines(Options{})
	report := p.report()
	return report, report.Err()
}

func asCSV(t *testing.T, data []byte) string {
	t.Helper()
	report, err := understand(data)
	require.NoError(t, err)
	var csv strings.Builder
	require.NoError(t, report.WriteCSV(&csv))
	return csv.String()
}

func encoded(e encoding.Encoding, content string) string {
	result, err := e.NewEncoder().String(content)
	if err != nil {
		panic(err)
	}
	return result
}

func replaced(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }

var savedAs = map[string]string{
	"byte order mark":   "\ufeff" + clean,
	"Windows-1252":      encoded(charmap.Windows1252, replaced("\n", "\r\n", "2,40", "€ 2,40")),
	"Macintosh":         encoded(charmap.Macintosh, replaced("\n", "\r")),
	"UTF-16 with tabs":  encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), replaced("; ", "; ", ";", "\t")),
	"UTF-16 big-endian": encoded(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), clean),
	"decomposed":        norm.NFD.String(clean),
	"commas": replaced("; ", "; ", ";", ",", "2,40", "2.40", "4,9", "4.9", "1.480,00", `"1,480.00"`,
		"3,00", "3", "A, G, H", `"A,G,H"`),
	"title and gaps":  "sep=;\nPreisliste;Mai\n\n" + replaced("ja\n12", "ja\n;;;\nKaltes;;\n\n12") + "\n;;\nStand: Mai\n",
	"other headings":  replaced("Artikelnummer", "ART.-NR.", "Name", "bezeichnung", "Preis", "Preis (€)", "MwSt", "USt. in %"),
	"other spellings": replaced("Stück", "Stk.", "Packung", "PKG", ";10;", ";10 %;", "3,00", "3,- EUR", "A, G, H", "h a Milch", "ja", "X", "nein", "FALSCH"),
	"typed loosely":   replaced("Nusskipferl", "\"Nusskipferl\x00\n\"", "; groß", ";\ngroß", ";10;", ";1.0E+01;", "ja", "Ja."),
	"Swiss":           replaced("1.480,00", "CHF 1'480.–", "A, G, H", "AGH"),
	"spaces":          replaced("; ", "; ", ";", "; ", "1.480,00", "1\u00a0480,00\u00a0€"),
}

func TestFilesAsPeopleSaveThemReadLikeACleanOne(t *testing.T) {
	want := asCSV(t, []byte(clean))
	assert.Contains(t, want, "\n007;Nusskipferl;;Süßes;2,40;Stück;4,9;;;A, G, H;ja;nein;;;;\n")
	assert.Contains(t, want, "\n"+`12;"Platte ""Jubiläum""; groß";;Büfett;1480,00;Packung;10;;;;nein;`)
	for name, content := range savedAs {
		t.Run(name, func(t *testing.T) { assert.Equal(t, want, asCSV(t, []byte(content))) })
	}
}

// workbook is the clean file as a second sheet, with these cells formatted.
func workbook(t *testing.T, formats map[string]string) []byte {
	t.Helper()
	book := excelize.NewFile()
	_, err := book.NewSheet("Karte")
	require.NoError(t, err)
	require.NoError(t, book.SetCellValue("Sheet1", "A1", "Notizen"))
	for address, row := range map[string][]any{
		"A1": {"Preisliste"},
		"A3": {"Artikelnummer", "Name", "Kategorie", "Preis", "Einheit", "MwSt", "Allergene", "Aktiv"},
		"A4": {7, "Nusskipferl", "Süßes", 2.4000000000000004, "Stück", 0.049, "A, G, H", true},
		"A5": {12, `Platte "Jubiläum"; groß`, "Büfett", 1480, "Packung", 10, nil, false},
		"A7": {"13", "Äpfel", "Obst", "3.00", "kg", "10", "keine", "ja"},
	} {
		require.NoError(t, book.SetSheetRow("Karte", address, &row))
	}
	for address, format := range formats {
		style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &format})
		require.NoError(t, err)
		require.NoError(t, book.SetCellStyle("Karte", address, address, style))
	}
	file, err := book.WriteToBuffer()
	require.NoError(t, err)
	return file.Bytes()
}

func TestWorkbookNumbersMeanWhatTheyShow(t *testing.T) {
	formatted := workbook(t, map[string]string{"A4": "000", "F4": "0%", "D5": `#,##0.00 "€"`, "F5": `0 "%"`})
	assert.Equal(t, asCSV(t, []byte(clean)), asCSV(t, formatted))

	_, err := understand(workbook(t, map[string]string{"D5": "d-mmm"}))
	assert.ErrorContains(t, err, "Zeile 5, Preis", "a price that Excel turned into a date")
}

func TestDoubtfulFilesAreRefusedWithRowAndCause(t *testing.T) {
	for content, want := range map[string]string{
		replaced("1.480,00", "1.290"):                  "Zeile 3, Preis: „1.290“ ist nicht eindeutig: Es kann 1290 oder 1,29 bedeuten.",
		replaced("2,40", "2,405"):                      "Zeile 2, Preis: „2,405“ hat mehr als zwei Nachkommastellen.",
		replaced("2,40", "2.4.0"):                      "Zeile 2, Preis: „2.4.0“ ist keine Zahl.",
		replaced("2,40", "-2,40"):                      "Zeile 2, Preis: Dieser Wert darf nicht negativ sein.",
		replaced("2,40", ""):                           "Zeile 2, Preis: Ein neues Produkt braucht diese Angabe.",
		replaced("4,9", "0,1"):                         "Zeile 2, MwSt: „0,1“ ist nicht eindeutig",
		replaced("kg", "100 g"):                        "Zeile 4, Einheit: Die Einheit „100 g“ gibt es nicht.",
		replaced("A, G, H", "A, Farbe"):                "Zeile 2, Allergene: „Farbe“ ist kein Allergen.",
		replaced("nein", "bald"):                       "Zeile 3, Aktiv: „bald“ ist weder",
		replaced("13;", "12;"):                         "Zeile 4, Artikelnummer: „12“ steht schon in Zeile 3.",
		replaced("13;", "9,00123E+12;"):                "Zeile 4, Artikelnummer: „9,00123E+12“ wurde vom Tabellenprogramm gekürzt.",
		replaced("Äpfel", `"Äpfel`):                    "Zeile 4: Ein Anführungszeichen",
		replaced("; groß", "\n\ngroß", "kg", "Kiste"):  "Zeile 4, Einheit",
		replaced("Preis", "Kosten"):                    "Die Spalte „Preis“ fehlt.",
		"Name,MwSt,Preis\nSemmel,10,0,95":              "Zeile 2: Die Zeile hat mehr Spalten als die Überschrift",
		"Name;MwSt;Preis\nSemmel,10,1":                 "Zeile 2, Preis",
		"\n\n":                                         "Die Datei ist leer.",
		"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\x00\x00\x3E": "als CSV oder Excel-Arbeitsmappe",
		"PK\x03\x04 cut off":                           "als CSV oder Excel-Arbeitsmappe",
	} {
		_, err := understand([]byte(content))
		assert.ErrorContains(t, err, want)
	}
}

func TestTwentyThousandRowsAreTheLimit(t *testing.T) {
	rows := "Name;Preis;MwSt\n" + strings.Repeat("Semmel;1;10\n", sheet.MaxRows)
	_, err := readFile([]byte(rows), Options{})
	require.NoError(t, err)
	_, err = readFile([]byte(rows+"Brot;1;10"), Options{})
	assert.ErrorIs(t, err, sheet.ErrTooManyRows)
}

// Any file is refused with a reason, or understood in a way that survives another export and import.
func FuzzRead(f *testing.F) {
	for _, content := range savedAs {
		f.Add([]byte(content))
	}
	f.Add([]byte("Name;Preis;MwSt;Beschreibung\n'=1+1;1;0,5 %;12\" Pizza\n"))
	var book bytes.Buffer
	require.NoError(f, Export{{"Name", "Preis", "MwSt"}, {"Semmel", "1", "10"}}.WriteXLSX(&book))
	f.Add(book.Bytes())

	f.Fuzz(func(t *testing.T, data []byte) {
		report, err := understand(data)
		if err != nil {
			_, isExpected := fault.From(err)
			require.True(t, isExpected, err)
			return
		}
		var exported strings.Builder
		require.NoError(t, report.WriteCSV(&exported))
		require.Equal(t, exported.String(), asCSV(t, []byte(exported.String())))
	})
}
