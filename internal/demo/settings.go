package demo

import (
	"context"
	_ "embed"
	"strings"

	"theke/ent"
)

const (
	shopName = "Genusshaus Muster"
	domain   = "genusshaus-muster.example"
	website  = "https://" + domain
)

var (
	//go:embed legal/terms.md
	termsText string
	//go:embed legal/privacy.md
	privacyText string
	//go:embed legal/imprint.md
	imprintText string
	//go:embed legal/allergens.md
	allergensText string
)

func (s *shop) applySettings(ctx context.Context) error {
	return s.db.Settings.UpdateOneID(ent.SettingsID).
		SetShopName(shopName).
		SetBusinessName(shopName + " GmbH").
		SetDescription("Wirtshaus, Bäckerei und Pizzeria in Wien. Online bestellen, abholen oder liefern lassen.").
		SetWebsite(website).
		SetLogoID(s.images["logo"]).
		SetFaviconID(s.images["favicon"]).
		SetOgImageID(s.images["banner-mitte"]).
		SetTermsAndConditionsText(strings.TrimSpace(termsText)).
		SetPrivacyPolicyText(strings.TrimSpace(privacyText)).
		SetImprintText(strings.TrimSpace(imprintText)).
		SetAllergensText(strings.TrimSpace(allergensText)).
		SetEnablePluginTags(true).
		SetEnablePluginMapbox(true).
		SetEnablePluginDonations(true).
		SetEnablePluginOrderReviews(true).
		SetEnablePluginAtmCard(true).
		SetEnableAtmCard(true).
		Exec(ctx)
}

func (s *shop) addDonatees(ctx context.Context) error {
	donatee := func(identifier, name, description string) *ent.DonateeCreate {
		return s.db.Donatee.Create().SetIdentifier(identifier).SetName(name).SetDescription(description)
	}
	return s.db.Donatee.CreateBulk(
		donatee("suppenkueche", "Suppenküche Musterviertel", "Kocht jeden Tag eine warme Mahlzeit für Menschen in Not."),
		donatee("tierheim", "Tierheim Musterau", "Versorgt und vermittelt ausgesetzte Hunde und Katzen."),
		donatee("lernclub", "Lernclub Beispielgasse", "Gibt Kindern aus der Nachbarschaft kostenlose Nachhilfe."),
		donatee("stadtbienen", "Muster-Stadtbienen", "Legt Blumenwiesen auf Dächern und in Innenhöfen an."),
	).Exec(ctx)
}
