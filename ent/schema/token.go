package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/index"

	"theke/domain/viewer"
	"theke/ent/access"
	"theke/ent/column"
	"theke/ent/schema/exposure"
)

// Token is a login, link, key or API token. Only its hash is stored, and deleting it revokes it.
type Token struct{ ent.Schema }

func (Token) Mixin() []ent.Mixin {
	return []ent.Mixin{Created{}}
}

func (Token) Fields() []ent.Field {
	return []ent.Field{
		column.Choice("kind", "TokenKind", "What a token opens.",
			"API", "SESSION", "LOGIN_LINK", "PASSWORD_LINK", "SETUP_LINK", "TIME_TRACKING", "FRONTDESK", "BACKOFFICE",
		).Filter(),
		column.Line("hash", "SHA-256 of the secret.").Required().Unique().Internal().Secret(),
		column.Line("name", "What it is used for."),
		column.Ref("userId", "The user it acts as.").Optional().Filter(),
		column.Ref("branchId", "The branch whose order view it opens.").Optional().Filter(),
		column.Values[viewer.Scope]("scopes", "TokenScope", "What an API token is limited to; empty for no limit."),
		column.Values[int]("branchLimit", "ID", "The branches that an API token is limited to; empty for no limit.").Internal(),
		column.Int("requestsPerMinute", "Rate limit of an API token; null for none.").Optional(),
		column.Time("expiresAt", "When it stops working.").Optional(),
		column.Time("lastUsedAt", "When it was last used, to the minute.").Optional(),
	}
}

func (Token) Edges() []ent.Edge {
	return []ent.Edge{
		mayBelongTo("user", User.Type, "The user it acts as."),
		mayBelongTo("branch", Branch.Type, "The branch whose order view it opens."),
	}
}

func (Token) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("user_id"),
	}
}

func (Token) Policy() ent.Policy {
	return access.Policy{
		Read:  access.To(access.Own("user_id"), access.OwnBranches(viewer.Manager)),
		Write: access.To(access.Own("user_id"), access.OwnBranches(viewer.Manager)),
	}
}

func (Token) Annotations() []schema.Annotation {
	return exposure.Listed("A login, link, key or API token. Only its hash is stored, and deleting it revokes it.")
}
