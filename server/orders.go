package server

import (
	"net/http"

	"theke/internal/app"
)

func routeOrders(_ *http.ServeMux, _ *app.App, _ *callers) {}
