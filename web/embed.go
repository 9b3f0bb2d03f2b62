// Package web holds the built web apps, so that the server is one file.
package web

import (
	"embed"
	"io/fs"
)

//go:embed all:dist
var dist embed.FS

// Apps has a folder for each app, such as storefront. It is empty until `make build` has run.
func Apps() fs.FS {
	apps, _ := fs.Sub(dist, "dist")
	return apps
}
