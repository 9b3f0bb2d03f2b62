package sms

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"theke/domain/fault"
	"theke/ent"
)

const (
	seven               = "seven.io"
	sevenAccepted       = 100
	sevenPartlyAccepted = 101
	sevenCarrierFailed  = 600
)

var sevenReasons = map[int]string{
	201: badSender,
	202: badRecipient,
	402: "hat dieselbe SMS eben erst verschickt",
	403: "meldet, dass das Tageslimit für diese Nummer erreicht ist",
	500: "meldet, dass das Guthaben aufgebraucht ist",
	900: badCredentials,
	901: badCredentials,
	902: badCredentials,
	903: badCredentials,
}

func (s *Sender) sendWithSeven(ctx context.Context, shop *ent.Settings, to, text string) error {
	form := url.Values{"to": {to}, "text": {text}}
	if shop.SmsSender != "" {
		form.Set("from", strings.TrimPrefix(shop.SmsSender, "+"))
	}
	answer, err := s.post(ctx, s.sevenURL+"/api/sms", http.Header{"X-Api-Key": {shop.SevenAPIKey}}, form)
	if err != nil {
		return err
	}

	switch code := sevenCode(answer.body); {
	case answer.status == http.StatusTooManyRequests || answer.status >= http.StatusInternalServerError:
		return busy(seven, answer.status)
	case code == sevenAccepted:
		return nil
	case code == sevenCarrierFailed:
		return busy(seven, code)
	case code != 0:
		return refused(seven, code, sevenReasons[code])
	case answer.status != http.StatusOK:
		return refused(seven, answer.status, "")
	}
	return fault.Invalidf("Die Antwort von %s ist nicht lesbar.", seven)
}

// sevenCode reads the outcome, or 0. It is in the body even when the status is 200: as an object,
// or as a bare code with or without quotes.
func sevenCode(body []byte) int {
	var answer struct {
		Success  json.RawMessage `json:"success"`
		Messages []struct {
			Success bool            `json:"success"`
			Error   json.RawMessage `json:"error"`
		} `json:"messages"`
	}
	if json.Unmarshal(body, &answer) != nil {
		return number(body)
	}
	for _, message := range answer.Messages {
		if !message.Success {
			return max(number(message.Error), number(answer.Success), sevenPartlyAccepted)
		}
	}
	return number(answer.Success)
}

func number(text []byte) int {
	value, _ := strconv.Atoi(strings.Trim(string(text), "\" \r\n"))
	return value
}
