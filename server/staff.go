package server

import (
	"net/http"

	"theke/internal/app"
)

func routeStaff(_ *http.ServeMux, _ *app.App, _ *callers) {}
