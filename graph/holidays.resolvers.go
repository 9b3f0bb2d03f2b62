package graph

import (
	"context"

	"theke/domain/civil"
	"theke/domain/holidays"
)

func (r *queryResolver) Holidays(ctx context.Context, country civil.Country, region string, year int) ([]*holidays.Holiday, error) {
	found, err := holidays.InYear(country, region, year)
	return pointers(found), err
}

func (r *queryResolver) HolidayRegions(ctx context.Context, country civil.Country) ([]*holidays.Region, error) {
	return pointers(holidays.Regions(country)), nil
}
