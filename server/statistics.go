package server

import (
	"net/http"

	"theke/internal/app"
)

func routeStatistics(_ *http.ServeMux, _ *app.App, _ *callers) {}
