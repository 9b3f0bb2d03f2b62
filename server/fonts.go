package server

import (
	"bytes"
	"net/http"
	"regexp"
	"time"

	"theke/domain/fault"
	"theke/internal/fonts"
)

// A release may bring newer fonts under the same addresses.
const cacheForAMonth = "public, max-age=2592000"

const styleSheetType = "text/css; charset=utf-8"

var (
	errUnknownFont = fault.New(fault.NotFound, "Diese Schriftart gibt es nicht.")
	fontFileName   = regexp.MustCompile(`^style-(.+)\.embed\.css$|^(\d+)\.woff2$`)
)

func serveFont(w http.ResponseWriter, r *http.Request) error {
	family := fonts.Find(r.PathValue("family"))
	if family == nil || family.Provider != r.PathValue("provider") {
		return errUnknownFont
	}
	body, contentType := fontFile(family, r.PathValue("file"))
	if body == nil {
		return errUnknownFont
	}
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Cache-Control", cacheForAMonth)
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
	return nil
}

func fontFile(family *fonts.Family, name string) (body []byte, contentType string) {
	if name == "style.css" {
		return []byte(family.StyleSheet()), styleSheetType
	}
	match := fontFileName.FindStringSubmatch(name)
	if match == nil {
		return nil, ""
	}
	if embedded := family.Find(match[1]); embedded != nil {
		return []byte(embedded.EmbeddedStyleSheet()), styleSheetType
	}
	if variant := family.Find(match[2]); variant != nil {
		return variant.WOFF2(), "font/woff2"
	}
	return nil, ""
}
