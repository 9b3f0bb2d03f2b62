package statistics

import (
	"context"
	"slices"

	"theke/domain/civil"
	"theke/domain/exact"
	"theke/domain/fault"
)

// Table is one statistic as rows for a spreadsheet, below their headings.
func (s *Service) Table(ctx context.Context, kind Kind, scope Scope) ([][]string, error) {
	if _, isKnown := definitions[kind]; !isKnown {
		return nil, fault.ErrNotFound
	}
	statistic, err := s.Statistic(ctx, kind, scope, Day)
	if err != nil {
		return nil, err
	}
	rows := [][]string{{definitions[kind].labels, definitions[kind].values}}
	for _, point := range statistic.Series {
		if slices.Contains(timelines, kind) {
			point.Label = civil.Date(point.Label).German()
		}
		rows = append(rows, []string{point.Label, exact.German(point.Value)})
	}
	return rows, nil
}

// DailyTable has a row for each day, and a column for each statistic that runs along time.
func (s *Service) DailyTable(ctx context.Context, scope Scope) (rows [][]string, err error) {
	if rows, err = s.Table(ctx, timelines[0], scope); err != nil {
		return nil, err
	}
	for _, kind := range timelines[1:] {
		column, err := s.Table(ctx, kind, scope)
		if err != nil {
			return nil, err
		}
		for i, row := range column {
			rows[i] = append(rows[i], row[1])
		}
	}
	return rows, nil
}
