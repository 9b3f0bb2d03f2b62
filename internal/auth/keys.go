package auth

import (
	"context"
	"fmt"

	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/settings"
	"theke/ent/token"
)

// Neither is "unauthenticated", which would send a tablet to the login page.
var (
	errKey          = fault.New(fault.Forbidden, "Der Schlüssel ist ungültig oder wurde widerrufen.")
	errFrontdeskOff = fault.New(fault.Forbidden, "Die Thekenansicht ist in den Einstellungen ausgeschaltet.")
)

// KeyKind is the kind of token that opens an order view.
func KeyKind(view viewer.View) token.Kind {
	if view == viewer.Kitchen {
		return token.KindBackoffice
	}
	return token.KindFrontdesk
}

// AuthenticateKey finds the viewer behind the key of an order view.
func (s *Service) AuthenticateKey(ctx context.Context, secret string) (viewer.Viewer, error) {
	found, err := s.Find(ctx, secret, token.KindFrontdesk, token.KindBackoffice)
	if err != nil {
		return viewer.Viewer{}, err
	}
	return s.viewerOfKey(ctx, found)
}

func (s *Service) viewerOfKey(ctx context.Context, key *ent.Token) (viewer.Viewer, error) {
	if key == nil || key.BranchID == nil {
		return viewer.Viewer{}, errKey
	}
	view := viewer.Kitchen
	if key.Kind == token.KindFrontdesk {
		view = viewer.Frontdesk
		isOn, err := s.db.Settings.Query().Where(settings.EnablePluginFrontdesk(true)).Exist(viewer.Unrestricted(ctx))
		if err != nil {
			return viewer.Viewer{}, err
		}
		if !isOn {
			return viewer.Viewer{}, errFrontdeskOff
		}
	}
	name := fmt.Sprintf("%s „%s“", view.Label(), key.Name)
	return viewer.Viewer{View: view, Name: name, BranchIDs: []int{*key.BranchID}, TokenID: key.ID}, nil
}
