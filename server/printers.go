package server

import (
	"net/http"

	"theke/internal/app"
)

func routePrinters(_ *http.ServeMux, _ *app.App, _ *callers) {}
