package records

import (
	"context"
	"slices"

	"theke/domain/content"
	"theke/domain/fault"
	"theke/domain/layers"
	"theke/ent"
	"theke/ent/signagesegment"
	"theke/internal/fonts"
)

func (r rules) installSignage() {
	r.db.Image.Use(guarded(r.releaseFromLayers))
	r.db.ImageTemplate.Use(prepared(prepareTemplate), checked(r.checkTemplate))
	r.db.SignageSegment.Use(checked(checkSegment), guarded(r.releaseSegment))
	r.db.SignageStream.Use(checked(r.checkStream))
}

// prepareTemplate gives a new template a name to be picked by.
func prepareTemplate(m *ent.ImageTemplateMutation) error {
	identifier, _ := m.Identifier()
	if name, _ := m.Name(); name == "" && m.Op().Is(ent.OpCreate) {
		m.SetName(identifier)
	}
	return nil
}

func (r rules) checkTemplate(ctx context.Context, t *ent.ImageTemplate) error {
	if err := layers.Validate(t.Layers); err != nil {
		return fault.At("layers", err)
	}
	return fault.At("layers", fault.Each(t.Layers, func(layer layers.Layer) error {
		var failures fault.List
		if family := fonts.Find(layer.Font); layer.Font != "" && (family == nil || family.Family != layer.Font) {
			failures.Add("font", fault.Invalidf("Diese Schriftart gibt es nicht."))
		}
		if layer.ImageID != nil {
			failures.Add("imageId", r.db.Image.Require(ctx, *layer.ImageID))
		}
		return failures.Err()
	}))
}

func (r rules) releaseFromLayers(ctx context.Context, imageID int) error {
	templates, err := r.db.ImageTemplate.Query().All(ctx)
	if err != nil {
		return err
	}
	for _, template := range templates {
		if !slices.Contains(layers.ImageIDs(template.Layers), imageID) {
			continue
		}
		stack := slices.Clone(template.Layers)
		for i, layer := range stack {
			if layer.ImageID != nil && *layer.ImageID == imageID {
				stack[i].ImageID = nil
			}
		}
		if err := template.Update().SetLayers(stack).Exec(ctx); err != nil {
			return err
		}
	}
	return nil
}

func checkSegment(ctx context.Context, s *ent.SignageSegment) error {
	switch s.Type {
	case signagesegment.TypeImage:
		return requireChoice(s.ImageID, "imageId", "ein Bild")
	case signagesegment.TypeVideo:
		return checkSegmentVideo(ctx, s)
	case signagesegment.TypeImageTemplate:
		return checkSegmentTemplate(ctx, s)
	case signagesegment.TypeMenuBoard:
		return requireChoice(s.CategoryID, "categoryId", "eine Kategorie")
	default:
		return nil
	}
}

func requireChoice(id *int, field, what string) error {
	if id == nil {
		return fault.New(fault.Required, "Bitte wählen Sie %s aus.", what).At(field)
	}
	return nil
}

func checkSegmentVideo(ctx context.Context, s *ent.SignageSegment) error {
	if err := requireChoice(s.VideoID, "videoId", "ein Video"); err != nil {
		return err
	}
	file, err := s.QueryVideo().Only(ctx)
	if err == nil && !file.IsVideo() {
		return fault.Invalidf("Diese Datei ist kein MP4- oder WebM-Video aus der Mediathek.").At("videoId")
	}
	return err
}

func checkSegmentTemplate(ctx context.Context, s *ent.SignageSegment) error {
	if err := requireChoice(s.TemplateID, "templateId", "eine Bildvorlage"); err != nil {
		return err
	}
	template, err := s.QueryTemplate().Only(ctx)
	if err != nil || !layers.NeedProduct(template.Layers) {
		return err
	}
	return requireChoice(s.ProductID, "productId", "ein Produkt für die Bildvorlage")
}

func (r rules) checkStream(ctx context.Context, s *ent.SignageStream) error {
	if err := content.ValidatePlaylist(s.Entries); err != nil {
		return fault.At("entries", err)
	}
	known, err := r.db.SignageSegment.Query().Where(signagesegment.IDIn(content.SegmentIDs(s.Entries)...)).IDs(ctx)
	if err != nil {
		return err
	}
	var failures fault.List
	for i, entry := range s.Entries {
		if !slices.Contains(known, entry.SegmentID) {
			failures.Add(fault.Index("entries", i)+".segmentId", fault.ErrUnknownRecord)
		}
	}
	return failures.Err()
}

func (r rules) releaseSegment(ctx context.Context, id int) error {
	streams, err := r.db.SignageStream.Query().All(ctx)
	if err != nil {
		return err
	}
	for _, stream := range streams {
		kept := slices.DeleteFunc(slices.Clone(stream.Entries), func(e content.PlaylistEntry) bool { return e.SegmentID == id })
		if len(kept) == len(stream.Entries) {
			continue
		}
		if err := stream.Update().SetEntries(kept).Exec(ctx); err != nil {
			return err
		}
	}
	return nil
}
