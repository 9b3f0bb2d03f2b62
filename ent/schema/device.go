package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/edge"

	"theke/domain/viewer"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// Device is a printer, or a phone or tablet that is notified of a branch's orders.
type Device struct{ ent.Schema }

func (Device) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}, searched("name", "identifier")}
}

func (Device) Fields() []ent.Field {
	return []ent.Field{
		column.Identifier("Short name."),
		column.Line("name", "Name."),
		column.Ref("branchId", "The branch it belongs to.").Filter(),
		column.Choice("type", "DeviceType", "What a device does.", "PRINT", "NOTIFICATION").Filter(),
		column.Choice("protocol", "DeviceProtocol", "How a device is reached.",
			"ESCPOS", "CLOUDPRNT", "SERVER_DIRECT_PRINT", "WEB_PUSH", "EMAIL", "SMS",
		),
		column.Text("address", 500, "`host:port` of an ESC/POS printer, an email address or a phone number."),
		column.Choice("codePage", "CodePage", "The character set of a printer.", "CP858", "WINDOWS1252"),
		column.Int("lineWidth", "Characters per printed line.").Default(42).Between(24, 64),
		column.Choice("printOn", "PrintTrigger", "When a ticket is printed by itself.", "ARRIVAL", "CONFIRMATION", "NEVER"),
		column.Choice("ticketLayout", "TicketLayout", "Whether a ticket shows prices and contact data.", "FULL", "KITCHEN"),
		column.Flag("isEnabled", "Whether it gets anything.").Default(true),
		column.Line("secretHash", "SHA-256 of the secret in a polling printer's address.").Optional().Unique().Internal().Secret(),
		column.Text("pushSubscription", 5000, "The browser's subscription as JSON.").Internal().Secret(),
		column.Time("lastSeenAt", "When it last answered or asked.").Optional().ReadOnly(),
		column.Text("lastError", 2000, "Why it is failing; empty while it works.").ReadOnly(),
		column.Time("failingSince", "When a printer began to fail; null while it works.").Optional().ReadOnly(),
		column.Flag("isPaperLow", "Whether a printer has said that its paper is running out.").ReadOnly(),
	}
}

func (Device) Edges() []ent.Edge {
	return []ent.Edge{
		belongsTo("branch", Branch.Type, "The branch it belongs to."),
		edge.To("departments", Department.Type).Comment("It gets only these departments' items; all when empty."),
	}
}

func (Device) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.OwnBranches(viewer.Manager, viewer.Employee)),
		Write: access.To(access.OwnBranches(viewer.Manager)),
	}
}

func (Device) Annotations() []schema.Annotation {
	return exposure.Resource("A printer, or a phone or tablet that is notified of a branch's orders.")
}
