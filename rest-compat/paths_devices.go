package restcompat

var devicePaths = paths{}
