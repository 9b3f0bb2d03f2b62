package auth

import (
	"context"
	"fmt"

	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/logentry"
	"theke/ent/token"
	"theke/internal/live"
	"theke/internal/records"
)

// Revocations carries the id of every token that is revoked.
const Revocations live.Topic = "revocations"

var tokenLabels = map[token.Kind]string{
	token.KindApi:          "API-Token",
	token.KindSession:      "Anmeldung",
	token.KindLoginLink:    "Anmeldelink",
	token.KindPasswordLink: "Anmeldelink",
	token.KindSetupLink:    "Einrichtungslink",
	token.KindTimeTracking: "Zugang zur Zeiterfassung",
	token.KindFrontdesk:    "Schlüssel der Thekenansicht",
	token.KindBackoffice:   "Schlüssel der Küchenansicht",
}

// Tokens queries the tokens that have not expired.
func (s *Service) Tokens() *ent.TokenQuery {
	return s.db.Token.Query().Where(token.Or(token.ExpiresAtIsNil(), token.ExpiresAtGT(s.clock.Now())))
}

// Revoke deletes a token under the viewer's rights.
func (s *Service) Revoke(ctx context.Context, id int) error {
	return s.db.Write(ctx, func(ctx context.Context) error {
		revoked, err := s.db.Token.Query().Where(token.ID(id)).WithUser().WithBranch().Only(viewer.Unrestricted(ctx))
		if err != nil {
			return err
		}
		if err := s.db.Token.DeleteOneID(id).Exec(ctx); err != nil {
			return err
		}
		s.hub.Publish(ctx, Revocations, id)

		entry, owner := s.db.LogEntry.Create().SetType(logentry.TypeDeleted), ""
		if u := revoked.Edges.User; u != nil {
			entry, owner = entry.SetEntity("User").SetEntityID(u.ID), " von „"+u.Username+"“"
		} else if b := revoked.Edges.Branch; b != nil {
			entry, owner = entry.SetEntity("Branch").SetEntityID(b.ID), " von „"+b.Name+"“"
		}
		return records.Log(ctx, s.db, entry.SetMessage(fmt.Sprintf("%s%s widerrufen", tokenLabels[revoked.Kind], owner)))
	})
}
