package records

import (
	"net/url"
	"regexp"
	"strings"

	"theke/domain/fault"
	"theke/ent"
)

const maxOrigins = 50

// An origin is compared with what browsers send: ASCII, without path, wildcard or default port.
var origin = regexp.MustCompile(`^https?://([a-z\d]([a-z\d._-]{0,252})|\[[\da-f:]{2,39}\])(:\d{1,5})?$`)

func prepareOrigins(m *ent.SettingsMutation) error {
	given, isSet := m.AllowedOrigins()
	if !isSet {
		return nil
	}
	tidied := make([]string, len(given))
	for i, address := range given {
		tidied[i] = strings.TrimSuffix(strings.ToLower(strings.TrimSpace(address)), "/")
		if parsed, err := url.Parse(tidied[i]); err == nil {
			tidied[i] = strings.TrimSuffix(tidied[i], map[string]string{"http": ":80", "https": ":443"}[parsed.Scheme])
		}
	}
	m.SetAllowedOrigins(tidied)
	return nil
}

func checkOrigins(origins []string) error {
	if err := fault.AtMost(maxOrigins, len(origins)); err != nil {
		return err
	}
	return fault.Each(origins, func(address string) error {
		if !origin.MatchString(address) {
			return fault.Invalidf("Bitte geben Sie eine Adresse wie https://partner.example an, ohne Pfad und Platzhalter.")
		}
		return nil
	})
}
