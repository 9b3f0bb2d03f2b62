package records

import (
	"context"
	"regexp"

	"theke/domain/fault"
	"theke/domain/pricing"
	"theke/ent"
	"theke/internal/sanitize"
)

// Some settings end up in style sheets and addresses, so they are held to a narrow form.
var (
	currencyCode = regexp.MustCompile(`^[A-Z]{3}$`)
	cssLength    = regexp.MustCompile(`^(0|\d{1,3}(\.\d{1,3})?(px|rem|em))$`)
	fontFamily   = regexp.MustCompile(`^[\pL\d -]*$`)
	localPath    = regexp.MustCompile(`^(/[\w.%~-][\w./%~-]*)?$`)
	mapStyle     = regexp.MustCompile(`^(dark|liberty|bright|positron|(mapbox|https)://\S+)$`)
	mapboxToken  = regexp.MustCompile(`^(pk\.\S+)?$`)
	pixelID      = regexp.MustCompile(`^\d*$`)
	smsSender    = regexp.MustCompile(`^([A-Za-z\d ]{0,11}|\+?\d{1,16}|MG[\da-fA-F]{32})$`)
)

func prepareLegalTexts(m *ent.SettingsMutation) error {
	clean := func(get func() (string, bool), set func(string)) {
		if markdown, isSet := get(); isSet {
			set(sanitize.Markdown(markdown))
		}
	}
	clean(m.TermsAndConditionsText, m.SetTermsAndConditionsText)
	clean(m.PrivacyPolicyText, m.SetPrivacyPolicyText)
	clean(m.ImprintText, m.SetImprintText)
	clean(m.AllergensText, m.SetAllergensText)
	return nil
}

func checkSettings(_ context.Context, s *ent.Settings) error {
	var failures fault.List
	match := func(field, value string, form *regexp.Regexp, message string) {
		if !form.MatchString(value) {
			failures.Add(field, fault.Invalidf("%s", message))
		}
	}
	match("currency", s.Currency, currencyCode, "Bitte geben Sie einen Währungscode wie EUR oder CHF an.")
	match("borderRadius", s.BorderRadius, cssLength, "Bitte geben Sie eine Länge wie 0.6rem oder 8px an.")
	match("font", s.Font, fontFamily, "Ein Schriftname darf nur Buchstaben, Ziffern und Leerzeichen enthalten.")
	match("fontUrl", s.FontURL, localPath, "Schriften lädt der Shop selbst. Bitte geben Sie einen Pfad an, der mit / beginnt.")
	match("mapStyle", s.MapStyle, mapStyle, "Bitte wählen Sie einen Kartenstil oder geben Sie seine Adresse an.")
	match("mapboxAccessToken", s.MapboxAccessToken, mapboxToken, "Bitte verwenden Sie einen öffentlichen Token. Er beginnt mit pk.")
	match("pixelId", s.PixelID, pixelID, "Eine Pixel-ID besteht nur aus Ziffern.")
	match("smsSender", s.SmsSender, smsSender,
		"Bitte geben Sie bis zu 11 Buchstaben ohne Umlaute und Ziffern an, oder eine Nummer wie +436641234567.")
	failures.Add("tipPercentages", pricing.CheckTipPercentages(s.TipPercentages))
	failures.Add("allowedOrigins", checkOrigins(s.AllowedOrigins))
	return failures.Err()
}
