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

// AnalyticsEvent is something that a consenting visitor did. It holds no address.
type AnalyticsEvent struct{ ent.Schema }

func (AnalyticsEvent) Mixin() []ent.Mixin {
	return []ent.Mixin{Created{}}
}

func (AnalyticsEvent) Fields() []ent.Field {
	return []ent.Field{
		column.Line("type", "`pageview` or `event`."),
		column.Line("action", "What was done."),
		column.Line("category", "Free grouping."),
		column.Text("path", 500, "The page, without secrets."),
		column.Ref("branchId", "The branch concerned, which may since have been deleted.").Optional(),
		column.Date("day", "The day in the branch's zone, or in the default one."),
		column.Int("hourOfWeek", "The hour in that zone, from 0 on Monday to 167 on Sunday night."),
		column.Line("visitor", "A hash that is the same for one visitor on one day."),
		column.Text("data", 20_000, "Details as JSON."),
	}
}

func (AnalyticsEvent) Indexes() []ent.Index {
	return []ent.Index{
		// It covers every statistic, so that none reads the events' data.
		index.Fields("day", "visitor", "branch_id", "action", "type", "hour_of_week", "path"),
	}
}

func (AnalyticsEvent) Policy() ent.Policy {
	return access.Policy{
		Read: access.To(access.OwnBranches(viewer.Manager)),
	}
}

func (AnalyticsEvent) Annotations() []schema.Annotation {
	return exposure.None()
}
