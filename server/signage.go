package server

import (
	"net/http"

	"theke/internal/app"
)

func routeSignage(_ *http.ServeMux, _ *app.App, _ *callers) {}
