package restcompat

var staffPaths = paths{}
