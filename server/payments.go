package server

import (
	"net/http"

	"theke/internal/app"
)

func routePayments(_ *http.ServeMux, _ *app.App, _ *callers) {}
