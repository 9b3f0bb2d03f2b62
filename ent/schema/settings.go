package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"

	"theke/domain/orders"
	"theke/domain/text"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// Settings is the shop's settings, theme and credentials. There is one row.
type Settings struct{ ent.Schema }

func (Settings) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}}
}

func (Settings) Fields() []ent.Field {
	return []ent.Field{
		column.Line("shopName", "Name of the shop.").Default("Theke").Check(text.NotBlank),
		column.Line("businessName", "Legal name of the business."),
		column.Line("title", "Title of the storefront."),
		column.Text("description", 2000, "Description of the storefront."),
		column.Line("seoTitle", "Title for search engines; preferred over `title`."),
		column.Text("seoDescription", 1000, "Description for search engines; preferred over `description`."),
		column.Text("website", 500, "Web address of the business.").Check(text.URL),
		column.Line("currency", "ISO 4217 code of all prices.").Default("EUR"),

		column.Text("termsAndConditions", 500, "Address of external terms.").Check(text.URL),
		column.Text("termsAndConditionsText", 200_000, "Terms as markdown; preferred over the address."),
		column.Text("privacyPolicy", 500, "Address of an external privacy policy.").Check(text.URL),
		column.Text("privacyPolicyText", 200_000, "Privacy policy as markdown; preferred over the address."),
		column.Text("imprint", 500, "Address of an external imprint.").Check(text.URL),
		column.Text("imprintText", 200_000, "Imprint as markdown; preferred over the address."),
		column.Text("allergens", 500, "Address of external allergen information.").Check(text.URL),
		column.Text("allergensText", 200_000, "Allergen information as markdown; preferred over the address."),

		column.Flag("disableTickets", "Hides ticket numbers from customers."),
		column.Enum[orders.Type]("defaultDeliveryMethod", "OrderType", "", "The order type to preselect.").Optional(),
		column.Flag("usePaymentObligationLabel", "Whether the submit button reads 'Zahlungspflichtig bestellen'."),
		column.Int("missedOrderMinutes", "Minutes of opening time after which an unconfirmed order is missed.").
			Default(10).Between(1, 24*60),

		column.Ref("logoId", "Logo.").Optional(),
		column.Ref("faviconId", "Icon for the browser tab and the installed app.").Optional(),
		column.Ref("ogImageId", "Picture for link previews.").Optional(),
		column.Line("primaryColor", "Main theme colour as `#RRGGBB`.").Default("#60A531").Check(text.Colour),
		column.Line("secondaryColor", "Second theme colour as `#RRGGBB`.").Default("#CDD145").Check(text.Colour),
		column.Line("font", "Font family.").Default("Quicksand"),
		column.Text("fontUrl", 500, "Path of the font's style sheet on this server."),
		column.Line("borderRadius", "Corner radius as a CSS length.").Default("0.6rem"),
		column.Text("mapStyle", 500, "A keyless style's name, a `mapbox://` style or a style's address.").Default("dark"),
		column.Text("mapboxAccessToken", 500, "Public Mapbox token."),
		column.Float("mapboxZoom", 0, 24, "Zoom that the map flies to.").Default(19.0),
		column.Float("mapboxPitch", 0, 85, "Tilt of the map in degrees.").Default(55.0),
		column.Float("mapboxBearing", -360, 360, "Rotation of the map in degrees.").Default(-85.0),
		column.Int("labelCompactRows", "Rows on a sheet of compact labels.").Default(12).Between(1, 30),
		column.Int("labelCompactColumns", "Columns on a sheet of compact labels.").Default(4).Between(1, 10),
		column.Int("labelDetailRows", "Rows on a sheet of detailed labels.").Default(5).Between(1, 30),
		column.Int("labelDetailColumns", "Columns on a sheet of detailed labels.").Default(2).Between(1, 10),
		column.Line("pixelId", "Id of the social pixel."),
		column.Ref("headerBlockId", "Block shown instead of the header.").Optional(),
		column.Ref("footerBlockId", "Block shown instead of the footer.").Optional(),
		column.Ref("branchIntroBlockId", "Block shown instead of a branch's intro.").Optional(),
		column.Ref("thankYouBlockId", "Block shown instead of an order's thank-you text.").Optional(),

		column.Flag("enablePluginPWA", "Whether the storefront can be installed as an app.").Default(true),
		column.Flag("enablePluginToolbar", "Whether staff see a toolbar on the storefront.").Default(true),
		column.Flag("enablePluginHomePage", "Whether `/` is a home page instead of the branch overview."),
		column.Flag("enablePluginSearch", "Whether the overview has a search box.").Default(true),
		column.Flag("enablePluginTags", "Whether the overview has tag filters."),
		column.Flag("enablePluginMapbox", "Whether the home page has a map."),
		column.Flag("enablePluginCategoryBar", "Whether the menu has a category bar.").Default(true),
		column.Flag("enablePluginSMS", "Whether text messages are sent."),
		column.Flag("enablePluginDonations", "Whether customers choose a donation recipient."),
		column.Flag("enablePluginFrontdesk", "Whether the frontdesk view can be used.").Default(true),
		column.Flag("enablePluginOrderReviews", "Whether customers can rate a completed order."),

		column.Flag("enableCash", "The shop's switch for cash.").Default(true),
		column.Flag("enablePluginATMCard", "The plugin switch for cards on handover."),
		column.Flag("enableATMCard", "The shop's switch for cards on handover."),
		column.Flag("enablePluginHydroAGVoucher", "The plugin switch for vouchers."),
		column.Flag("enableHydroAGVoucher", "The shop's switch for vouchers."),
		column.Flag("enablePluginDatatrans", "The plugin switch for Datatrans."),
		column.Flag("enableDatatrans", "The shop's switch for Datatrans."),
		column.Flag("enablePluginStripe", "The plugin switch for Stripe."),
		column.Flag("enableStripe", "The shop's switch for Stripe."),
		column.Flag("enableTips", "Whether customers can add a tip, at branches that do not say otherwise."),
		column.Values[int]("tipPercentages", "Int", "The tips that checkout suggests, in per cent of the total.").
			Default([]int{5, 10, 15}),
		column.Flag("isPaymentTestMode", "Whether Datatrans' sandbox is used."),
		column.Line("datatransMerchantId", "Datatrans merchant id.").Secret(),
		column.Line("datatransPassword", "Datatrans server-to-server password.").Secret(),
		column.Text("datatransHmacKey", 500, "Key that signs Datatrans' callbacks, in hex.").Secret(),
		column.Text("stripeSecretKey", 500, "Stripe's secret key.").Secret(),
		column.Text("stripeWebhookSecret", 500, "Secret that signs Stripe's callbacks.").Secret(),

		column.Line("smtpHost", "Mail server; empty while no mail is sent."),
		column.Int("smtpPort", "Its port.").Default(587).Between(1, 65_535),
		column.Choice("smtpSecurity", "MailSecurity", "How the connection to the mail server is encrypted.", "STARTTLS", "TLS", "NONE"),
		column.Line("smtpUsername", "Login at the mail server."),
		column.Text("smtpPassword", 500, "Password at the mail server.").Secret(),
		column.Line("mailFrom", "Sender of all mail.").Check(text.Email),
		column.Line("formRecipient", "Where contact requests are mailed to.").Check(text.Email),

		column.Choice("smsProvider", "SmsProvider", "Who sends text messages.", "TWILIO", "SEVEN"),
		column.Line("smsSender", "Name or number that text messages come from."),
		column.Line("twilioAccountSid", "Twilio account.").Secret(),
		column.Line("twilioAuthToken", "Twilio's secret.").Secret(),
		column.Line("sevenApiKey", "Key for seven.io.").Secret(),

		column.Values[string]("allowedOrigins", "String", "Other sites whose pages may call the API, as `https://host`."),
		column.Flag("allowPrivateWebhookTargets", "Whether webhooks may go to private, loopback and link-local addresses."),

		retention("orderRetentionDays", "Days after its end until an order is anonymised"),
		retention("formRequestRetentionDays", "Days until a contact request other than a job application is deleted"),
		retention("applicationRetentionDays", "Days until a job application is deleted"),
		retention("messageRetentionDays", "Days until the record of a message about an ended order is deleted"),
		retention("logRetentionDays", "Days until a log entry is deleted"),
		retention("analyticsRetentionDays", "Days until a visitor's event is deleted"),

		column.Line("vapidPublicKey", "Identifies this shop to push services.").Internal(),
		column.Line("vapidPrivateKey", "Signs push messages.").Internal().Secret(),
		column.Line("visitorSalt", "Keeps visitors' hashes from being traced to addresses.").Internal().Secret(),
	}
}

func retention(name, doc string) ent.Field {
	return column.Int(name, doc+"; null for never.").Optional().Between(1, 36_500)
}

func (Settings) Edges() []ent.Edge {
	return []ent.Edge{
		refersTo("logo", Image.Type, "Logo."),
		refersTo("favicon", Image.Type, "Icon for the browser tab and the installed app."),
		refersTo("og_image", Image.Type, "Picture for link previews."),
		refersTo("header_block", Block.Type, "Block shown instead of the header."),
		refersTo("footer_block", Block.Type, "Block shown instead of the footer."),
		refersTo("branch_intro_block", Block.Type, "Block shown instead of a branch's intro."),
		refersTo("thank_you_block", Block.Type, "Block shown instead of an order's thank-you text."),
	}
}

func (Settings) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.Admins),
		Write: access.To(access.Admins),
	}
}

func (Settings) Annotations() []schema.Annotation {
	return exposure.Singleton("The shop's settings, theme and credentials. There is one row.")
}
