package restcompat

var messagePaths = paths{}
