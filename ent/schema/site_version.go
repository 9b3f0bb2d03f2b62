package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/index"

	"theke/domain/content"
	"theke/domain/viewer"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// SiteVersion is a page as it was once published.
type SiteVersion struct{ ent.Schema }

func (SiteVersion) Mixin() []ent.Mixin {
	return []ent.Mixin{Created{}}
}

func (SiteVersion) Fields() []ent.Field {
	return []ent.Field{
		column.Ref("siteId", "The page."),
		column.Object[content.Page]("page", "", "What it held."),
		column.Text("author", 500, "Who published it."),
	}
}

func (SiteVersion) Edges() []ent.Edge {
	return []ent.Edge{
		belongsTo("site", Site.Type, "The page."),
	}
}

func (SiteVersion) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("site_id"),
	}
}

func (SiteVersion) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.Roles(viewer.Editor)),
		Write: access.To(access.Roles(viewer.Editor)),
	}
}

func (SiteVersion) Annotations() []schema.Annotation {
	return exposure.None()
}
