package restcompat

var signagePaths = paths{}
