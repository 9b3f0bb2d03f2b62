package holidays

import (
	"time"

	"github.com/rickar/cal/v2/at"
	"github.com/rickar/cal/v2/ch"
	"github.com/rickar/cal/v2/de"

	"theke/domain/civil"
)

// The lists are those of rickar/cal, completed where it leaves out a day or a country.
var calendars = map[civil.Country]struct {
	nationwide days
	regions    []Region
}{
	civil.Austria:       {at.Holidays, austrianStates},
	civil.Germany:       {de.Holidays, germanStates},
	civil.Switzerland:   {days{ch.Neujahr, ch.Auffahrt, ch.Bundesfeiertag, ch.Weihnachtstag}, cantons},
	civil.Liechtenstein: {nationwide: liechtenstein},
}

var customary = days{
	afterEaster("Ostersonntag", 0), afterEaster("Pfingstsonntag", 49), de.Heiligabend, de.Silvester,
}

var leopold = fixed("Leopolditag", 15, time.November)

// Austria's states have no holidays by law, but each keeps its patron's day.
var austrianStates = []Region{
	{Code: "1", Name: "Burgenland", customary: days{fixed("Martinstag", 11, time.November)}},
	{Code: "2", Name: "Kärnten", customary: days{ch.Josefstag, fixed("Tag der Volksabstimmung", 10, time.October)}},
	{Code: "3", Name: "Niederösterreich", customary: days{leopold}},
	{Code: "4", Name: "Oberösterreich", customary: days{fixed("Florianitag", 4, time.May)}},
	{Code: "5", Name: "Salzburg", customary: days{fixed("Rupertitag", 24, time.September)}},
	{Code: "6", Name: "Steiermark", customary: days{ch.Josefstag}},
	{Code: "7", Name: "Tirol", customary: days{ch.Josefstag}},
	{Code: "8", Name: "Vorarlberg", customary: days{ch.Josefstag}},
	{Code: "9", Name: "Wien", customary: days{leopold}},
}

var germanStates = []Region{
	{Code: "BW", Name: "Baden-Württemberg", statutory: de.HolidaysBW},
	{Code: "BY", Name: "Bayern", statutory: de.HolidaysBY, customary: days{de.MariaHimmelfahrt}},
	{Code: "BE", Name: "Berlin", statutory: de.HolidaysBE},
	{Code: "BB", Name: "Brandenburg", statutory: de.HolidaysBB},
	{Code: "HB", Name: "Bremen", statutory: de.HolidaysHB},
	{Code: "HH", Name: "Hamburg", statutory: de.HolidaysHH},
	{Code: "HE", Name: "Hessen", statutory: de.HolidaysHE},
	{Code: "MV", Name: "Mecklenburg-Vorpommern", statutory: plus(de.HolidaysMV, de.Frauentag)},
	{Code: "NI", Name: "Niedersachsen", statutory: de.HolidaysNI},
	{Code: "NW", Name: "Nordrhein-Westfalen", statutory: de.HolidaysNW},
	{Code: "RP", Name: "Rheinland-Pfalz", statutory: de.HolidaysRP},
	{Code: "SL", Name: "Saarland", statutory: de.HolidaysSL},
	{Code: "SN", Name: "Sachsen", statutory: de.HolidaysSN},
	{Code: "ST", Name: "Sachsen-Anhalt", statutory: de.HolidaysST},
	{Code: "SH", Name: "Schleswig-Holstein", statutory: de.HolidaysSH},
	{Code: "TH", Name: "Thüringen", statutory: de.HolidaysTH},
}

var cantons = []Region{
	{Code: "AG", Name: "Aargau", statutory: ch.HolidaysAG},
	{Code: "AR", Name: "Appenzell Ausserrhoden", statutory: ch.HolidaysAR},
	{Code: "AI", Name: "Appenzell Innerrhoden", statutory: ch.HolidaysAI},
	{Code: "BL", Name: "Basel-Landschaft", statutory: ch.HolidaysBL},
	{Code: "BS", Name: "Basel-Stadt", statutory: ch.HolidaysBS},
	{Code: "BE", Name: "Bern", statutory: ch.HolidaysBE},
	{Code: "FR", Name: "Freiburg", statutory: ch.HolidaysFR},
	{Code: "GE", Name: "Genf", statutory: geneva},
	{Code: "GL", Name: "Glarus", statutory: ch.HolidaysGL},
	{Code: "GR", Name: "Graubünden", statutory: ch.HolidaysGR},
	{Code: "JU", Name: "Jura", statutory: plus(ch.HolidaysJU, fixed("Fest der Unabhängigkeit", 23, time.June))},
	{Code: "LU", Name: "Luzern", statutory: ch.HolidaysLU},
	{Code: "NE", Name: "Neuenburg", statutory: plus(ch.HolidaysNE, fixed("Tag der Republik", 1, time.March))},
	{Code: "NW", Name: "Nidwalden", statutory: ch.HolidaysNW},
	{Code: "OW", Name: "Obwalden", statutory: plus(ch.HolidaysOW, fixed("Bruderklausenfest", 25, time.September))},
	{Code: "SH", Name: "Schaffhausen", statutory: ch.HolidaysSH},
	{Code: "SZ", Name: "Schwyz", statutory: ch.HolidaysSZ},
	{Code: "SO", Name: "Solothurn", statutory: ch.HolidaysSO},
	{Code: "SG", Name: "St. Gallen", statutory: ch.HolidaysSG},
	{Code: "TI", Name: "Tessin", statutory: plus(ch.HolidaysTI, fixed("Peter und Paul", 29, time.June))},
	{Code: "TG", Name: "Thurgau", statutory: ch.HolidaysTG},
	{Code: "UR", Name: "Uri", statutory: ch.HolidaysUR},
	{Code: "VD", Name: "Waadt", statutory: plus(ch.HolidaysVD, afterSunday("Bettagsmontag", time.September, 3, 1))},
	{Code: "VS", Name: "Wallis", statutory: ch.HolidaysVS},
	{Code: "ZG", Name: "Zug", statutory: plus(ch.HolidaysZG, ch.Fronleichnam, ch.MariaHimmelfahrt, ch.MariaEmpfangnis)},
	{Code: "ZH", Name: "Zürich", statutory: ch.HolidaysZH},
}

var geneva = days{
	ch.Karfreitag, ch.Ostermontag, ch.Pfingstmontag,
	afterSunday("Genfer Bettag", time.September, 1, 4),
	fixed("Wiederherstellung der Republik", 31, time.December),
}

var liechtenstein = days{
	ch.Neujahr, ch.HeiligeDreiKoenige, ch.Ostermontag, ch.TagderArbeit, ch.Auffahrt, ch.Pfingstmontag,
	ch.Fronleichnam, fixed("Staatsfeiertag", 15, time.August), fixed("Mariä Geburt", 8, time.September),
	ch.Allerheiligen, ch.MariaEmpfangnis, ch.Weihnachtstag, at.Stefanitag,
}
