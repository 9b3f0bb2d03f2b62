package demo

import "context"

// addSoldOutMarks comes after the orders, some of which hold these products. The marks have no end,
// so that a demo shows them however long it has been running.
func (s *shop) addSoldOutMarks(ctx context.Context) error {
	if err := s.app.Catalog.Changed(ctx); err != nil {
		return err
	}
	marks := s.db.SoldOutMark
	return marks.CreateBulk(
		marks.Create().SetBranchID(s.branches["baeckerei"].ID).SetProductID(s.products["sesamring"]),
		marks.Create().SetBranchID(s.branches["pizzeria"].ID).SetPart("Extras").SetOption("Rucola"),
	).Exec(ctx)
}
