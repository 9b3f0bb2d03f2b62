package graph

import "theke/internal/media"

// MaxUploadBody is the size limit for a request that carries a file through REST.
const MaxUploadBody = media.MaxRequestSize

// ErrUploadTooLarge answers a larger one.
var ErrUploadTooLarge = media.ErrTooLarge.At("data")
