// Package checklist works out what a shop still needs before it can open.
package checklist

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"theke/domain/hours"
	"theke/ent"
	"theke/ent/branch"
	"theke/internal/catalog"
	"theke/internal/database"
)

// Step is one line of the checklist.
type Step struct {
	Topic    Topic
	Problem  string
	BranchID *int
}

// IsDone reports whether nothing is missing.
func (s *Step) IsDone() bool { return s.Problem == "" }

// Steps judges the shop as customers see it now.
func Steps(ctx context.Context, db *database.DB, store *catalog.Store, now time.Time) ([]*Step, error) {
	shop, err := store.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	first, err := db.Branch.Query().Order(branch.ByID()).First(ctx)
	if ent.MaskNotFound(err) != nil {
		return nil, err
	}
	hasOrders, err := db.Order.Query().Exist(ctx)
	if err != nil {
		return nil, err
	}

	hasMenu := func(b *catalog.Branch) bool {
		menu := b.ActiveMenu(now)
		return menu != nil && menu.HasProducts()
	}
	settings := shop.Settings
	return []*Step{
		branchStep(shop, first),
		everyBranch(shop, Hours, hasHours, "„%s“ hat noch keine Öffnungszeiten."),
		everyBranch(shop, Menu, hasMenu, "„%s“ hat noch keinen gültigen Produktkatalog mit Produkten."),
		legalStep(settings),
		require(Mail, settings.SMTPHost != "" && settings.MailFrom != "", "Es fehlt ein E-Mail-Server mit Absender."),
		everyBranch(shop, Payment, takesPayment, "In „%s“ ist noch keine Zahlungsart verfügbar."),
		require(OrderButton, settings.UsePaymentObligationLabel, "Der Button heißt noch „Bestellung abschicken“."),
		require(TestOrder, hasOrders, "Es wurde noch nichts bestellt."),
	}, nil
}

func require(topic Topic, isDone bool, problem string) *Step {
	if isDone {
		return &Step{Topic: topic}
	}
	return &Step{Topic: topic, Problem: problem}
}

func branchStep(shop *catalog.Snapshot, first *ent.Branch) *Step {
	switch {
	case first == nil:
		return &Step{Topic: Branch, Problem: "Es gibt noch keine Filiale."}
	case len(shop.Branches) == 0:
		return blame(Branch, first, "„%s“ ist noch nicht öffentlich.")
	}
	return everyBranch(shop, Branch, takesOrders, "„%s“ bietet noch keine Bestellart an.")
}

// everyBranch names the first public branch that fails a test.
func everyBranch(shop *catalog.Snapshot, topic Topic, passes func(*catalog.Branch) bool, problem string) *Step {
	for _, b := range shop.Branches {
		if !passes(b) {
			return blame(topic, b.Branch, problem)
		}
	}
	return require(topic, len(shop.Branches) > 0, "Dafür braucht es zuerst eine öffentliche Filiale.")
}

func blame(topic Topic, b *ent.Branch, problem string) *Step {
	return &Step{Topic: topic, Problem: fmt.Sprintf(problem, b.Name), BranchID: &b.ID}
}

func takesOrders(b *catalog.Branch) bool { return len(b.OrderTypes) > 0 }

func takesPayment(b *catalog.Branch) bool { return len(b.PaymentMethods) > 0 }

func hasHours(b *catalog.Branch) bool {
	return slices.ContainsFunc(b.OpeningHours, func(entry hours.Entry) bool { return !entry.IsClosed })
}

func legalStep(s *catalog.Settings) *Step {
	var missing []string
	for _, page := range []struct{ name, text, address string }{
		{"AGB", s.TermsAndConditionsText, s.TermsAndConditions},
		{"Datenschutzerklärung", s.PrivacyPolicyText, s.PrivacyPolicy},
		{"Impressum", s.ImprintText, s.Imprint},
	} {
		if strings.TrimSpace(page.text) == "" && page.address == "" {
			missing = append(missing, page.name)
		}
	}
	return require(LegalTexts, len(missing) == 0, "Noch offen: "+strings.Join(missing, ", ")+".")
}
