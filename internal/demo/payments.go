package demo

import (
	"context"

	"theke/ent"
)

// enablePayments stores no credentials, so the simulated payment page stands in for both providers.
func (s *shop) enablePayments(ctx context.Context) error {
	err := s.db.Settings.UpdateOneID(ent.SettingsID).
		SetEnablePluginDatatrans(true).
		SetEnableDatatrans(true).
		SetEnablePluginStripe(true).
		SetEnableStripe(true).
		Exec(ctx)
	if err != nil {
		return err
	}
	return s.db.Branch.Update().SetIsDatatransEnabled(true).SetIsStripeEnabled(true).Exec(ctx)
}
