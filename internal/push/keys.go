package push

import (
	"context"

	webpush "github.com/SherClockHolmes/webpush-go"

	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/settings"
)

// PublicKey is the VAPID key that browsers subscribe with. The pair is made on first need and never
// replaced, because every subscription is bound to it.
func (s *Sender) PublicKey(ctx context.Context) (string, error) {
	ctx = viewer.Unrestricted(ctx)
	key, err := s.storedKey(ctx)
	if key != "" || err != nil {
		return key, err
	}

	private, public, err := webpush.GenerateVAPIDKeys()
	if err != nil {
		return "", err
	}
	unlessSet := s.db.Settings.Update().Where(settings.VapidPublicKey(""))
	if err := s.db.Write(ctx, unlessSet.SetVapidPublicKey(public).SetVapidPrivateKey(private).Exec); err != nil {
		return "", err
	}
	return s.storedKey(ctx)
}

func (s *Sender) storedKey(ctx context.Context) (string, error) {
	return s.db.Settings.Query().Where(settings.ID(ent.SettingsID)).Select(settings.FieldVapidPublicKey).String(ctx)
}
