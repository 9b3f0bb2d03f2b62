package webhook

import (
	"context"
	"net/netip"
	"net/url"
	"slices"

	"theke/domain/events"
	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/settings"
	"theke/internal/outbound"
)

// Every event costs a delivery for each webhook, inside the transaction of an order.
const maxWebhooks = 50

var (
	errAddress   = fault.Invalidf("Bitte geben Sie eine Adresse wie https://kassa.example/webhook an, ohne Zugangsdaten.")
	errNotPublic = fault.Invalidf(
		"Die Adresse liegt in einem privaten Netz. Solche Ziele lassen sich in den Einstellungen unter „API“ erlauben.")
	errTooMany = fault.New(fault.Conflict, "Mehr als %d Webhooks sind nicht möglich.", maxWebhooks)
)

// check validates a webhook that was just written. Address and branches are judged only where they
// changed, so that a webhook can always be renamed or switched off.
func (s *Service) check(ctx context.Context, before, after *ent.Webhook) error {
	count, err := s.db.Webhook.Query().Count(ctx)
	if err != nil {
		return err
	}
	if before.ID == 0 && count > maxWebhooks {
		return errTooMany
	}
	allowsPrivate, err := s.allowsPrivateTargets(ctx)
	if err != nil {
		return err
	}

	var failures fault.List
	if after.URL != before.URL {
		failures.Add("url", checkAddress(after.URL, allowsPrivate))
	}
	failures.Add("events", checkEvents(after.Events))
	added := slices.DeleteFunc(slices.Clone(after.BranchIds), func(id int) bool {
		return slices.Contains(before.BranchIds, id)
	})
	failures.Add("branchIds", s.db.Branch.Require(ctx, added...))
	return failures.Err()
}

// checkAddress refuses early what is plainly private. Where a name leads is judged on connecting.
func checkAddress(address string, allowsPrivate bool) error {
	target, err := url.Parse(address)
	if err != nil || (target.Scheme != "https" && target.Scheme != "http") || target.Hostname() == "" || target.User != nil {
		return errAddress
	}
	if ip, err := netip.ParseAddr(target.Hostname()); err == nil && !outbound.IsPublic(ip) && !allowsPrivate {
		return errNotPublic
	}
	return nil
}

func checkEvents(subscribed []events.Type) error {
	switch {
	case len(subscribed) == 0:
		return fault.New(fault.Required, "Bitte wählen Sie mindestens ein Ereignis.")
	case slices.Contains(subscribed, events.Ping):
		return fault.ErrUnknownChoice
	}
	return fault.Unique(subscribed)
}

func (s *Service) allowsPrivateTargets(ctx context.Context) (bool, error) {
	return s.db.Settings.Query().Where(settings.AllowPrivateWebhookTargets(true)).Exist(viewer.Unrestricted(ctx))
}
