package restcompat

var paymentPaths = paths{}
