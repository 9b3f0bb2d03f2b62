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

// Site is a content page.
type Site struct{ ent.Schema }

func (Site) Mixin() []ent.Mixin {
	return []ent.Mixin{Revised{}, searched("name", "title", "path")}
}

func (Site) Fields() []ent.Field {
	return []ent.Field{
		column.Line("name", "Name.").Required(),
		column.Line("title", "Title for the browser and search engines."),
		column.Line("path", "Path without a leading slash; empty for the home page.").Sortable(),
		column.Enum("type", "SiteType", content.DefaultSite, "Layout."),
		column.Text("description", 1000, "Description for search engines."),
		column.Object[content.Content]("content", "Content", "Its sections.").Default(content.Content{}),
		column.Flag("isPublic", "Whether the public can see it.").Filter(),
		column.Object[*content.Page]("draft", "", "Changes that are not published yet.").Optional().Internal(),
	}
}

func (Site) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("path").Unique(),
	}
}

func (Site) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.Roles(viewer.Editor)),
		Write: access.To(access.Roles(viewer.Editor)),
	}
}

func (Site) Annotations() []schema.Annotation {
	return exposure.Resource("A content page.")
}
