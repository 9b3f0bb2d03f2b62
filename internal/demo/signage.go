package demo

import (
	"context"

	"theke/domain/content"
	"theke/domain/hours"
	"theke/ent"
	"theke/ent/signagesegment"
)

func (s *shop) addSignage(ctx context.Context) error {
	templates, err := s.db.ImageTemplate.CreateBulk(s.newOfferTemplate(), s.newPostTemplate()).Save(ctx)
	if err != nil {
		return err
	}
	segments, err := s.db.SignageSegment.CreateBulk(
		s.newMenuBoard("Tafel Wiener Küche", "wirtshaus").SetText("Alle Speisen auch zum Mitnehmen."),
		s.db.SignageSegment.Create().SetName("Empfehlung Burger").SetType(signagesegment.TypeImageTemplate).
			SetTemplate(templates[0]).SetProductID(s.products["burger"]).SetDuration(8),
		s.newMenuBoard("Tafel Burger & Snacks", "snacks").SetLook(signagesegment.LookLight),
		s.db.SignageSegment.Create().SetName("Online bestellen").SetLook(signagesegment.LookBrand).SetDuration(8).
			SetTitle("Keine Lust zu warten?").SetText("Bestellen Sie online und holen Sie Ihr Essen an der Theke ab."),
		s.newMenuBoard("Tafel Getränke", "getraenke").SetIsCompact(true),
		s.db.SignageSegment.Create().SetName("Frühstück").SetType(signagesegment.TypeImage).
			SetImageID(s.images["szene-kaffee"]).SetDuration(6),
	).Save(ctx)
	if err != nil {
		return err
	}

	entries := make([]content.PlaylistEntry, len(segments))
	for i, segment := range segments {
		entries[i].SegmentID = segment.ID
	}
	breakfast := &entries[len(entries)-1]
	breakfast.Schedule = []hours.Entry{{Type: hours.Daily, From: "06:00", To: "11:00"}}
	stream, err := s.db.SignageStream.Create().SetName("Tagesprogramm").SetEntries(entries).Save(ctx)
	if err != nil {
		return err
	}
	return s.db.SignageDevice.Create().SetName("Über der Theke").SetBranch(s.branches[mitte]).SetStream(stream).Exec(ctx)
}

func (s *shop) newMenuBoard(name, category string) *ent.SignageSegmentCreate {
	return s.db.SignageSegment.Create().
		SetName(name).SetType(signagesegment.TypeMenuBoard).SetCategoryID(s.categories[category]).SetDuration(15)
}
