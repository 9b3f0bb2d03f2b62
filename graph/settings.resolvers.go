package graph

import (
	"context"

	"theke/ent"
	"theke/graph/model"
)

func (r *mutationResolver) SettingsUpdate(ctx context.Context, revision *int, input ent.SettingsInput) (*model.SettingsPayload, error) {
	settings, err := r.DB.Settings.UpdateFrom(ctx, ent.SettingsID, revision, input)
	return &model.SettingsPayload{Settings: settings}, err
}

func (r *mutationResolver) MailTestSend(ctx context.Context, to string) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.Mail.SendTrial(ctx, to)
}

func (r *queryResolver) Settings(ctx context.Context) (*ent.Settings, error) {
	return r.DB.Settings.Get(ctx, ent.SettingsID)
}
