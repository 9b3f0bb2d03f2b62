package restcompat

var deskPaths = paths{}
