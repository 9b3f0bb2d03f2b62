package restcompat

var statisticsPaths = paths{}
