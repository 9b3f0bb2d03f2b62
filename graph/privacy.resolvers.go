package graph

import (
	"context"

	"theke/domain/contact"
	"theke/graph/model"
	"theke/internal/privacy"
)

func (r *mutationResolver) PersonalDataAnonymize(ctx context.Context, input contact.Person) (*model.PersonalDataErasurePayload, error) {
	erasure, err := r.Privacy.Anonymize(ctx, input)
	return &model.PersonalDataErasurePayload{Erasure: erasure}, err
}

func (r *queryResolver) PersonalData(ctx context.Context, input contact.Person) (*privacy.Findings, error) {
	return r.Privacy.Find(ctx, input)
}

func (r *queryResolver) PersonalDataExportURL(ctx context.Context) (string, error) {
	return r.address("/personal-data/export", nil), nil
}

func (r *queryResolver) RetentionForecast(ctx context.Context, kind privacy.RetentionKind, days *int) (*privacy.Forecast, error) {
	return r.Privacy.Forecast(ctx, kind, days)
}
