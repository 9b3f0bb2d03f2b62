package catalog

import (
	"cmp"

	"theke/domain/money"
	"theke/domain/orders"
	"theke/ent"
	"theke/internal/fonts"
)

// Settings is the shop's settings with their pictures and blocks. It embeds the credentials, which
// the server's own code may read here and no public type declares.
type Settings struct {
	*ent.Settings

	Logo             *ent.Image
	Favicon          *ent.Image
	OgImage          *ent.Image
	HeaderBlock      *ent.Block
	FooterBlock      *ent.Block
	BranchIntroBlock *ent.Block
	ThankYouBlock    *ent.Block
	// FontURL is that of a built-in font unless the owner named another.
	FontURL string

	HasTermsAndConditionsText bool
	HasPrivacyPolicyText      bool
	HasImprintText            bool
	HasAllergensText          bool
	DonationAmount            money.Cents

	simulatesPayments bool
}

func (s *Snapshot) newSettings(stored *ent.Settings) *Settings {
	block := func(id *int) *ent.Block {
		return find(s.Blocks, func(block *ent.Block) bool { return id != nil && block.ID == *id })
	}
	return &Settings{
		Settings:         stored,
		Logo:             s.images.optional(stored.LogoID),
		Favicon:          s.images.optional(stored.FaviconID),
		OgImage:          s.images.optional(stored.OgImageID),
		HeaderBlock:      block(stored.HeaderBlockID),
		FooterBlock:      block(stored.FooterBlockID),
		BranchIntroBlock: block(stored.BranchIntroBlockID),
		ThankYouBlock:    block(stored.ThankYouBlockID),
		FontURL:          cmp.Or(stored.FontURL, fonts.ThemeURL(stored.Font)),

		HasTermsAndConditionsText: stored.TermsAndConditionsText != "",
		HasPrivacyPolicyText:      stored.PrivacyPolicyText != "",
		HasImprintText:            stored.ImprintText != "",
		HasAllergensText:          stored.AllergensText != "",
		DonationAmount:            orders.Donation,
	}
}

// paymentMethods lists the methods whose switches are all on: the shop's, the branch's, and for
// everything but cash the plugin's. An online method also needs a provider to talk to.
func (s *Settings) paymentMethods(b *ent.Branch) []orders.PaymentMethod {
	enabled := map[orders.PaymentMethod]bool{
		orders.Cash:      s.EnableCash && b.IsCashEnabled,
		orders.Datatrans: s.EnablePluginDatatrans && s.EnableDatatrans && b.IsDatatransEnabled,
		orders.Stripe:    s.EnablePluginStripe && s.EnableStripe && b.IsStripeEnabled,
		orders.ATMCard:   s.EnablePluginAtmCard && s.EnableAtmCard && b.IsAtmCardEnabled,
		orders.Voucher:   s.EnablePluginHydroAgVoucher && s.EnableHydroAgVoucher && b.IsHydroAgVoucherEnabled,
	}
	var methods []orders.PaymentMethod
	for _, method := range orders.PaymentMethods {
		if enabled[method] && (!method.IsOnline() || s.simulatesPayments || s.HasCredentials(method)) {
			methods = append(methods, method)
		}
	}
	return methods
}
