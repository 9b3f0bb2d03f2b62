package signage

import (
	"context"
	"strings"
	"time"

	"theke/domain/civil"
	"theke/domain/content"
	"theke/domain/hours"
	"theke/domain/layers"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/signagesegment"
	"theke/internal/catalog"
)

// plannedDays is how long a TV without a network knows its times of day.
const plannedDays = 28

// Slide is a segment's turn, filled with what it shows. Only the fields of its type are set.
type Slide struct {
	Type     signagesegment.Type
	Duration int
	// Times is nil when it always plays.
	Times []hours.Interval

	Title     string
	Text      string
	Look      signagesegment.Look
	IsCompact bool
	Fit       layers.Fit

	Image    *ent.Image
	VideoURL *string
	Template *ent.ImageTemplate
	Product  *catalog.ProductView
	Category *catalog.CategoryView
}

// venue is the shop as a TV in one branch sees it now.
type venue struct {
	snapshot *catalog.Snapshot
	menu     *catalog.MenuView
	zone     *time.Location
	now      time.Time
}

// venueOf gives a branch that is not public an empty menu, as the storefront does.
func (s *Service) venueOf(ctx context.Context, branchID *int) (venue, error) {
	snapshot, err := s.catalog.Snapshot(ctx)
	if err != nil {
		return venue{}, err
	}
	v := venue{snapshot: snapshot, menu: &catalog.MenuView{}, zone: snapshot.Zone(), now: s.clock.Now()}
	if branchID == nil && len(snapshot.Branches) > 0 {
		branchID = &snapshot.Branches[0].ID
	}
	if branchID == nil {
		return v, nil
	}
	if branch := snapshot.BranchByID(*branchID); branch != nil {
		v.menu, v.zone = branch.MenuAt(v.now, v.now), branch.Zone()
		return v, nil
	}
	hidden, err := s.db.Branch.Get(viewer.Unrestricted(ctx), *branchID)
	if err == nil {
		v.zone = hidden.Zone()
	}
	return v, ent.MaskNotFound(err)
}

// slideOf fills a segment whose video and template are loaded. The obstacle says in German why it
// has nothing to show, and is empty otherwise.
func (v venue) slideOf(segment *ent.SignageSegment, entry content.PlaylistEntry) (slide *Slide, obstacle string) {
	slide = &Slide{
		Type:     segment.Type,
		Duration: valueOr(entry.Duration, segment.Duration),
		Times:    v.timesOf(entry.Schedule),
		Look:     segment.Look,
		Fit:      segment.Fit,
	}
	fill := map[signagesegment.Type]func(*Slide, *ent.SignageSegment) string{
		signagesegment.TypeText:          v.fillText,
		signagesegment.TypeImage:         v.fillImage,
		signagesegment.TypeVideo:         fillVideo,
		signagesegment.TypeImageTemplate: v.fillTemplate,
		signagesegment.TypeMenuBoard:     v.fillMenuBoard,
	}
	return slide, fill[segment.Type](slide, segment)
}

// timesOf counts from midnight, so that a program stays the same all day.
func (v venue) timesOf(schedule []hours.Entry) []hours.Interval {
	if len(schedule) == 0 {
		return nil
	}
	today := civil.DateOf(v.now, v.zone)
	planned := hours.Interval{From: today.Start(v.zone), To: today.AddDays(plannedDays).Start(v.zone)}
	return append([]hours.Interval{}, hours.Weekly(schedule)(planned, v.zone)...)
}

func (v venue) fillText(slide *Slide, segment *ent.SignageSegment) (obstacle string) {
	slide.Title, slide.Text = segment.Title, segment.Text
	slide.Image = v.snapshot.Image(valueOr(segment.ImageID, 0))
	if strings.TrimSpace(slide.Title+slide.Text) == "" {
		return "Überschrift und Text sind leer."
	}
	return ""
}

func (v venue) fillImage(slide *Slide, segment *ent.SignageSegment) (obstacle string) {
	if slide.Image = v.snapshot.Image(valueOr(segment.ImageID, 0)); slide.Image == nil {
		return "Es fehlt ein Bild."
	}
	return ""
}

func fillVideo(slide *Slide, segment *ent.SignageSegment) (obstacle string) {
	if !segment.Edges.Video.IsVideo() {
		return "Es fehlt ein Video."
	}
	slide.VideoURL = new(segment.Edges.Video.URL())
	return ""
}

// fillTemplate advertises no product that cannot be ordered.
func (v venue) fillTemplate(slide *Slide, segment *ent.SignageSegment) (obstacle string) {
	switch slide.Template = segment.Edges.Template; {
	case slide.Template == nil:
		return "Es fehlt eine Bildvorlage."
	case !layers.NeedProduct(slide.Template.Layers):
		return ""
	case segment.ProductID == nil:
		return "Es fehlt ein Produkt."
	}
	if slide.Product = v.menu.AvailableProduct(*segment.ProductID); slide.Product == nil {
		return "Das Produkt ist in dieser Filiale gerade nicht bestellbar."
	}
	return ""
}

func (v venue) fillMenuBoard(slide *Slide, segment *ent.SignageSegment) (obstacle string) {
	if segment.CategoryID == nil {
		return "Es fehlt eine Kategorie."
	}
	slide.Title, slide.Text, slide.IsCompact = segment.Title, segment.Text, segment.IsCompact
	if slide.Category = v.menu.Category(*segment.CategoryID); slide.Category == nil {
		return "Der Shop zeigt diese Kategorie in dieser Filiale gerade nicht."
	}
	return ""
}
