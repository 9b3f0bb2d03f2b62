package demo

import (
	"context"
	"slices"
	"strconv"

	"theke/domain/hours"
	"theke/domain/money"
	"theke/domain/orders"
	"theke/domain/pricing"
	"theke/ent"
)

// The branches' identifiers.
const (
	mitte     = "mitte"
	baeckerei = "baeckerei"
	pizzeria  = "pizzeria"
)

func (s *shop) addTags(ctx context.Context) error {
	for _, tag := range []struct{ key, name string }{
		{"fruehstueck", "Frühstück"},
		{"pizza", "Pizza"},
		{"vegetarisch", "Vegetarisch"},
		{"nachts", "Bis spät nachts"},
		{"catering", "Catering"},
		{"lieferung", "Lieferservice"},
	} {
		saved, err := s.db.Tag.Create().SetName(tag.name).SetImageID(s.images["tag-"+tag.key]).Save(ctx)
		if err != nil {
			return err
		}
		s.tags[tag.key] = saved.ID
	}
	return nil
}

func (s *shop) addBranches(ctx context.Context) error {
	division, err := s.db.Division.Create().
		SetIdentifier("wien").
		SetName(shopName + " Wien").
		SetTitle("Worauf haben Sie heute Gusto?").
		SetDescription("<p>Frisch gekocht, gebacken und belegt an drei Standorten in Wien: " +
			"zum Abholen, zum Hierbleiben oder bis vor Ihre Tür.</p>").
		Save(ctx)
	if err != nil {
		return err
	}
	for _, branch := range []*ent.BranchCreate{s.newMitte(), s.newBakery(), s.newPizzeria()} {
		saved, err := branch.SetDivision(division).Save(ctx)
		if err != nil {
			return err
		}
		s.branches[saved.Identifier] = saved
	}
	return nil
}

// newBranch sets what all three have in common.
func (s *shop) newBranch(identifier, name string, tags ...string) *ent.BranchCreate {
	return s.db.Branch.Create().
		SetIdentifier(identifier).
		SetName(name).
		SetCity("Wien").
		SetEmail(identifier + "@" + domain).
		SetWebsite(website).
		SetLogoID(s.images["logo-"+identifier]).
		SetImageIds(idsOf(s.images, "banner-"+identifier)).
		AddTagIDs(idsOf(s.tags, tags...)...).
		SetIsPublic(true).
		SetIsTakeawayEnabled(true).
		SetIsTakeawayEmailRequired(true).
		SetIsDeliveryEnabled(true).
		SetIsDeliveryEmailRequired(true).
		SetIsDeliveryPhoneRequired(true).
		SetIsDeliveryAddressRequired(true).
		SetIsCashEnabled(true).
		SetIsAtmCardEnabled(true)
}

func (s *shop) newMitte() *ent.BranchCreate {
	return s.newBranch(mitte, "Muster Mitte", "vegetarisch", "nachts", "lieferung").
		SetDescription("Wiener Küche, Burger und eine eigene Feinkosttheke, rund um die Uhr.").
		SetKeywords("Innere Stadt, Wirtshaus, Mittagessen, Burger").
		SetStreet("Musterplatz 1").SetZipCode("1010").SetPhone("+43 1 000 10 10").
		SetLatitude(48.2076).SetLongitude(16.3747).
		SetOpeningHours(open("00:00", "24:00", hours.Daily)).
		SetIsDineInEnabled(true).
		SetIsTableSelectionEnabled(true).
		SetDeliveryAreas([]pricing.DeliveryArea{
			area("1010", 2_00, 15_00, 30_00),
			area("1070", 3_00, 15_00, 30_00),
			area("1090", 3_90, 20_00, 45_00),
		})
}

func (s *shop) newBakery() *ent.BranchCreate {
	return s.newBranch(baeckerei, "Bäckerei Muster", "fruehstueck", "vegetarisch", "catering", "lieferung").
		SetDescription("Sauerteigbrot aus dem Steinofen, Torten nach Wunsch, Feinkost und Catering für Ihre Feier.").
		SetKeywords("Neubau, Brot, Konditorei, Torte, Feinkost").
		SetStreet("Mustergasse 12").SetZipCode("1070").SetPhone("+43 1 000 10 70").
		SetLatitude(48.2027).SetLongitude(16.3489).
		SetOpeningHours(slices.Concat(
			open("06:00", "19:00", workdays...),
			open("06:30", "17:00", hours.Saturday),
			open("07:00", "13:00", hours.Sunday),
		)).
		SetIsDeliveryHoursEnabled(true).
		SetDeliveryHours(slices.Concat(open("07:00", "16:00", workdays...), open("07:30", "12:00", hours.Saturday))).
		SetIsPreorderEnabled(true).
		SetDeliveryAreas([]pricing.DeliveryArea{
			{
				Area: "Neubau", ZipCodes: []string{"1070"},
				Tax: number(foodRate), Free: true, MinimumOrderValue: new(money.Cents(12_00)),
			},
			area("Mariahilf und Josefstadt", 2_50, 15_00, 40_00, "1060", "1080"),
		})
}

func (s *shop) newPizzeria() *ent.BranchCreate {
	return s.newBranch(pizzeria, "Pizzeria Muster", "pizza", "vegetarisch", "nachts", "lieferung").
		SetDescription("Pizza aus dem Holzofen und frische Pasta, bis weit nach Mitternacht.").
		SetKeywords("Leopoldstadt, italienisch, Pasta, Holzofen").
		SetStreet("Beispielstraße 48").SetZipCode("1020").SetPhone("+43 1 000 10 20").
		SetLatitude(48.2172).SetLongitude(16.3829).
		SetOpeningHours(slices.Concat(
			open("17:00", "01:00", hours.Monday, hours.Tuesday, hours.Wednesday, hours.Thursday),
			open("17:00", "04:00", hours.Friday, hours.Saturday),
			open("12:00", "00:30", hours.Sunday),
		)).
		SetIsPreorderEnabled(true).
		SetIsDineInEnabled(true).
		SetIsTableSelectionEnabled(true).
		SetSlotCapacity(&orders.SlotCapacity{Minutes: 15, Takeaway: new(8), Delivery: new(6)}).
		SetDeliveryAreas([]pricing.DeliveryArea{
			area("Leopoldstadt", 2_50, 15_00, 30_00, "1020"),
			area("Innere Bezirke", 3_50, 20_00, 40_00, "1010", "1030-1050"),
			area("Norden", 3_50, 20_00, 40_00, "1200", "1210", "1220"),
		})
}

func area(name string, fee, minimum, freeFrom money.Cents, zipCodes ...string) pricing.DeliveryArea {
	return pricing.DeliveryArea{
		Area: name, Price: fee, Tax: number(foodRate), MinimumOrderValue: &minimum, FreeFromOrderValue: &freeFrom,
		ZipCodes: zipCodes,
	}
}

func (s *shop) addTables(ctx context.Context) error {
	const tablesEach = 12
	var tables []*ent.DiningTableCreate
	for _, branch := range []string{mitte, pizzeria} {
		for i := range tablesEach {
			tables = append(tables, s.db.DiningTable.Create().SetBranch(s.branches[branch]).SetIdentifier(strconv.Itoa(i+1)))
		}
	}
	return s.db.DiningTable.CreateBulk(tables...).Exec(ctx)
}

func (s *shop) addDepartments(ctx context.Context) error {
	department := func(branch, name string, categories ...string) *ent.DepartmentCreate {
		return s.db.Department.Create().
			SetBranch(s.branches[branch]).
			SetName(name).
			AddCategoryIDs(idsOf(s.categories, categories...)...)
	}
	return s.db.Department.CreateBulk(
		department(mitte, "Küche", "wirtshaus", "mittag", "snacks", "salate", "menues"),
		department(mitte, "Theke", "feinkost", "mehlspeisen", "getraenke", "kaffee"),
		department(baeckerei, "Backstube", "brot", "mehlspeisen", "torten"),
		department(baeckerei, "Verkauf", "feinkost", "catering", "kaffee"),
		department(pizzeria, "Küche", "pizza", "pasta", "salate", "dolci"),
		department(pizzeria, "Bar", "getraenke"),
	).Exec(ctx)
}
