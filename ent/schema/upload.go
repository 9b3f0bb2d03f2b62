package schema

import (
	"entgo.io/contrib/entgql"
	"entgo.io/ent"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/index"

	"theke/domain/viewer"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// Upload is a file from staff or a customer.
type Upload struct{ ent.Schema }

func (Upload) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}, searched("name", "alt")}
}

func (Upload) Fields() []ent.Field {
	return []ent.Field{
		column.Text("name", 255, "File name."),
		column.Text("alt", 500, "What it shows."),
		column.Int("version", "Rises when the file is replaced.").Default(1).ReadOnly(),
		column.Line("extension", "File extension.").ReadOnly(),
		column.Line("mimeType", "Type of its content.").ReadOnly(),
		column.Int("size", "Bytes.").ReadOnly().Sortable(),
		column.Line("storageKey", "Where its bytes are kept.").Internal(),
		column.Line("publicHash", "Secret part of its address.").ReadOnly(),
		column.Choice("origin", "FileOrigin", "Who uploaded a file: staff, a customer for an order, or a visitor with a form.",
			"LIBRARY", "ORDER", "FORM",
		).ReadOnly().Filter(),
		column.Ref("orderId", "The order it is attached to.").Optional().Internal(),
		column.Ref("formRequestId", "The request it came with.").Optional().Internal(),
	}
}

func (Upload) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("order_id"),
		index.Fields("form_request_id"),
	}
}

func (Upload) Policy() ent.Policy {
	return access.Policy{
		Read: access.To(
			access.Where("origin", "LIBRARY", viewer.Manager, viewer.Editor),
			access.Scoped(viewer.Orders.Read(), access.Where("origin", "ORDER", viewer.Admin)),
			access.Scoped(viewer.Inbox.Read(), access.Where("origin", "FORM", viewer.Admin)),
		),
		Write: access.To(
			access.Where("origin", "LIBRARY", viewer.Manager, viewer.Editor),
			access.Scoped(viewer.Orders.Write(), access.Where("origin", "ORDER", viewer.Admin)),
			access.Scoped(viewer.Inbox.Write(), access.Where("origin", "FORM", viewer.Admin)),
		),
	}
}

func (Upload) Annotations() []schema.Annotation {
	return append(exposure.Resource("A file from staff or a customer."), entgql.Type("File"))
}
