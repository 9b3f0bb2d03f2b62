package signage

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"theke/domain/content"
	"theke/domain/fault"
	"theke/domain/layers"
	"theke/ent"
	"theke/ent/signagesegment"
)

// Program is what plays, with all that it shows.
type Program struct {
	Slides []*Slide
}

// Preview is a program for staff, who also learn why something is missing from it.
type Preview struct {
	Program *Program
	Notices []string
}

// PreviewStream works out what entries would play in a branch now. Without one, the first counts.
func (s *Service) PreviewStream(ctx context.Context, branchID *int, entries []content.PlaylistEntry) (*Preview, error) {
	if err := content.ValidatePlaylist(entries); err != nil {
		return nil, fault.At("entries", err)
	}
	place, err := s.venueOf(ctx, branchID)
	if err != nil {
		return nil, err
	}
	stored, err := s.db.SignageSegment.Query().
		Where(signagesegment.IDIn(content.SegmentIDs(entries)...)).WithVideo().WithTemplate().All(ctx)
	if err != nil {
		return nil, err
	}
	segments := make(map[int]*ent.SignageSegment, len(stored))
	for _, segment := range stored {
		segments[segment.ID] = segment
	}

	preview := &Preview{Program: &Program{}}
	for _, entry := range entries {
		segment, exists := segments[entry.SegmentID]
		if !exists {
			continue
		}
		slide, obstacle := place.slideOf(segment, entry)
		notice := fmt.Sprintf("„%s“ wird übersprungen: %s", segment.Name, obstacle)
		if obstacle == "" {
			preview.Program.Slides = append(preview.Program.Slides, slide)
		} else if !slices.Contains(preview.Notices, notice) {
			preview.Notices = append(preview.Notices, notice)
		}
	}
	return preview, nil
}

// PreviewSegment works out how a segment would look that need not be stored.
func (s *Service) PreviewSegment(ctx context.Context, branchID *int, input ent.SignageSegmentInput) (*Preview, error) {
	place, err := s.venueOf(ctx, branchID)
	if err != nil {
		return nil, err
	}
	segment := draftOf(input)
	if segment.VideoID != nil {
		if segment.Edges.Video, err = s.db.Upload.Get(ctx, *segment.VideoID); ent.MaskNotFound(err) != nil {
			return nil, err
		}
	}
	if segment.TemplateID != nil {
		if segment.Edges.Template, err = s.db.ImageTemplate.Get(ctx, *segment.TemplateID); ent.MaskNotFound(err) != nil {
			return nil, err
		}
	}

	slide, obstacle := place.slideOf(segment, content.PlaylistEntry{})
	if obstacle != "" {
		return &Preview{Program: &Program{}, Notices: []string{obstacle}}, nil
	}
	return &Preview{Program: &Program{Slides: []*Slide{slide}}}, nil
}

func draftOf(input ent.SignageSegmentInput) *ent.SignageSegment {
	return &ent.SignageSegment{
		Type:       valueOr(input.Type.Value(), signagesegment.DefaultType),
		Duration:   max(valueOr(input.Duration.Value(), signagesegment.DefaultDuration), 1),
		Title:      valueOr(input.Title.Value(), ""),
		Text:       valueOr(input.Text.Value(), ""),
		Look:       valueOr(input.Look.Value(), signagesegment.DefaultLook),
		IsCompact:  valueOr(input.IsCompact.Value(), false),
		Fit:        valueOr(input.Fit.Value(), layers.Cover),
		ImageID:    input.ImageID.Value(),
		VideoID:    input.VideoID.Value(),
		TemplateID: input.TemplateID.Value(),
		ProductID:  input.ProductID.Value(),
		CategoryID: input.CategoryID.Value(),
	}
}

func valueOr[T any](given *T, fallback T) T { return *cmp.Or(given, &fallback) }
