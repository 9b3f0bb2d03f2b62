package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/edge"

	"theke/domain/civil"
	"theke/domain/hours"
	"theke/domain/orders"
	"theke/domain/pricing"
	"theke/domain/text"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// Branch is a place that sells.
type Branch struct{ ent.Schema }

func (Branch) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}, searched("name", "identifier", "street", "zip_code", "city", "keywords")}
}

func (Branch) Fields() []ent.Field {
	return []ent.Field{
		column.Identifier("Short name, as in `/store/{identifier}`."),
		column.Line("name", "Name.").Required(),
		column.Text("description", 5000, "Plain text for the banner."),
		column.Text("keywords", 2000, "Further words that the branch search finds."),
		column.Ref("divisionId", "The organisation it belongs to.").Optional().Filter(),
		column.Ref("logoId", "Logo.").Optional(),
		column.Values[int]("imageIds", "ID", "Banner pictures in order."),

		column.Line("street", "Street and number."),
		column.Line("zipCode", "Postcode."),
		column.Line("city", "City."),
		column.Enum("country", "Country", civil.Austria, "Decides public holidays and working-time rules."),
		column.Text("holidayRegion", 8, "The state or canton whose holidays apply too: a code from `holidayRegions`."),
		column.Line("phone", "Phone number."),
		column.Line("email", "Email address.").Check(text.Email),
		column.Text("website", 500, "Web address.").Check(text.URL),
		column.Float("longitude", -180, 180, "Longitude in degrees.").Optional(),
		column.Float("latitude", -90, 90, "Latitude in degrees.").Optional(),

		column.Line("timeZone", "IANA time zone of all its hours and days.").Default(civil.DefaultZone),
		column.Objects[hours.Entry]("openingHours", "HoursEntry", "When it is open."),
		column.Objects[hours.Entry]("deliveryHours", "HoursEntry", "When it delivers."),
		column.Text("closedMessage", 1000, "Shown when it is closed and no shift follows."),
		column.Time("orderableFrom", "No order is fulfilled before this instant.").Optional(),
		column.Objects[pricing.DeliveryArea]("deliveryAreas", "DeliveryArea", "Zones it delivers to."),
		column.Object[*orders.SlotCapacity]("slotCapacity", "SlotCapacity", "How many orders fit into a slot.").Optional(),

		column.Flag("isPublic", "Whether customers can see it.").Filter(),
		column.Flag("isDeliveryEnabled", "Whether it delivers."),
		column.Flag("isTakeawayEnabled", "Whether it offers takeaway."),
		column.Flag("isDineInEnabled", "Whether it offers dine-in."),
		column.Flag("isDeliveryHoursEnabled", "Whether deliveries go by `deliveryHours`."),
		column.Flag("isPreorderEnabled", "Whether it takes orders while closed."),
		column.Flag("isAppointmentRequired", "Whether every order needs an appointment."),
		column.Flag("isQuotationRequired", "Whether orders are requests for a quotation."),
		column.Flag("isTableSelectionEnabled", "Whether dine-in guests choose a table."),

		column.Flag("isCashEnabled", "The branch's switch for cash."),
		column.Flag("isATMCardEnabled", "The branch's switch for cards on handover."),
		column.Flag("isHydroAGVoucherEnabled", "The branch's switch for vouchers."),
		column.Flag("isDatatransEnabled", "The branch's switch for Datatrans."),
		column.Flag("isStripeEnabled", "The branch's switch for Stripe."),
		column.Flag("isTipEnabled", "Whether customers can add a tip; null to follow the shop's `enableTips`.").Optional(),

		column.Flag("isDeliveryEmailRequired", "Whether deliveries need an email address."),
		column.Flag("isDeliveryPhoneRequired", "Whether deliveries need a phone number."),
		column.Flag("isDeliveryAddressRequired", "Whether deliveries need an address."),
		column.Flag("isTakeawayEmailRequired", "Whether takeaway needs an email address."),
		column.Flag("isTakeawayPhoneRequired", "Whether takeaway needs a phone number."),
		column.Flag("isTakeawayAddressRequired", "Whether takeaway needs an address."),
		column.Flag("isDineInEmailRequired", "Whether dine-in needs an email address."),
		column.Flag("isDineInPhoneRequired", "Whether dine-in needs a phone number."),
		column.Flag("isDineInAddressRequired", "Whether dine-in needs an address."),
	}
}

func (Branch) Edges() []ent.Edge {
	return []ent.Edge{
		refersTo("division", Division.Type, "The organisation it belongs to."),
		refersTo("logo", Image.Type, "Logo."),
		edge.To("tags", Tag.Type).Comment("Labels that customers can filter by."),
		listedBy("users", User.Type, "branches"),
		listedBy("coupons", Coupon.Type, "branches"),
		listedBy("menus", Menu.Type, "branches"),
	}
}

func (Branch) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.Staff),
		Write: access.To(access.Admins),
	}
}

func (Branch) Annotations() []schema.Annotation {
	return exposure.Resource("A place that sells.")
}
