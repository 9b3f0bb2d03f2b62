package labels

import (
	"context"
	"io"

	"theke/domain/enum"
	"theke/internal/catalog"
)

// Layout is how much a label says.
type Layout string

// The layouts.
const (
	Compact Layout = "compact"
	Detail  Layout = "detail"
)

// Values lists the layouts.
func (Layout) Values() []string { return enum.Strings(Compact, Detail) }

// MarshalGQL writes the GraphQL enum value.
func (l Layout) MarshalGQL(w io.Writer) { enum.Write(w, l) }

// UnmarshalGQL reads the GraphQL enum value.
func (l *Layout) UnmarshalGQL(input any) error { return enum.Read(l, input) }

// Grid is how a sheet of one layout is divided.
type Grid struct {
	Layout  Layout
	Rows    int
	Columns int
}

// Grids lists each layout's grid, as the settings have it.
func (s *Service) Grids(ctx context.Context) ([]*Grid, error) {
	snapshot, err := s.snapshot(ctx)
	if err != nil {
		return nil, err
	}
	return []*Grid{new(gridOf(Compact, snapshot.Settings)), new(gridOf(Detail, snapshot.Settings))}, nil
}

func gridOf(layout Layout, settings *catalog.Settings) Grid {
	if layout == Detail {
		return Grid{Layout: Detail, Rows: settings.LabelDetailRows, Columns: settings.LabelDetailColumns}
	}
	return Grid{Layout: Compact, Rows: settings.LabelCompactRows, Columns: settings.LabelCompactColumns}
}

func (g Grid) size() int { return g.Rows * g.Columns }
