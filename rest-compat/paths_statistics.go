package restcompat

import (
	"theke/domain/enum"
	"theke/domain/fault"
	"theke/graph"
)

var statisticsPaths = paths{
	actions: []action{
		{pattern: "GET /statistics/{kind}", field: "statistic", prepare: requireStatistic},
		{pattern: "GET /sales-report", field: "salesReport"},
	},
}

// requireStatistic makes an unknown statistic a path that does not exist.
func requireStatistic(c *call, _ object) error {
	if graph.Schema().Types["StatisticKind"].EnumValues.ForName(enum.Name(c.request.PathValue("kind"))) == nil {
		return fault.ErrNotFound
	}
	return nil
}
