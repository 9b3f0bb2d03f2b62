package gateway

import (
	"errors"
	"fmt"
	"net/http"
)

// ErrSignature refuses a callback that the provider did not sign.
var ErrSignature = &Failure{Message: "Die Signatur fehlt oder ist ungültig.", IsRefusal: true}

// Failure is a call that did not bring the answer it asked for.
type Failure struct {
	// Message is German and for staff. It never quotes the provider, who may repeat a credential.
	Message string
	// IsRefusal says that this call surely changed nothing. After any other failure nobody knows.
	IsRefusal bool
	// Status and Code are the provider's, if it answered.
	Status int
	Code   string
}

func (f *Failure) Error() string { return f.Message }

// Refusal makes the failure of a call that was not made.
func Refusal(format string, args ...any) *Failure {
	return &Failure{Message: fmt.Sprintf(format, args...), IsRefusal: true}
}

// Unreadable makes the failure of a call whose answer makes no sense.
func Unreadable(provider string) *Failure {
	return &Failure{Message: provider + " hat eine unverständliche Antwort gesendet."}
}

// FailureOf finds the provider's failure in err. It is nil for any other error.
func FailureOf(err error) *Failure {
	failure, _ := errors.AsType[*Failure](err)
	return failure
}

// IsRefusal reports whether err is the provider's no, which asking again would not change.
func IsRefusal(err error) bool {
	failure := FailureOf(err)
	return failure != nil && failure.IsRefusal
}

func failureFor(provider string, status int, code string) *Failure {
	failure := &Failure{Status: status, Code: code}
	switch {
	case status == http.StatusUnauthorized, status == http.StatusForbidden:
		failure.Message, failure.IsRefusal = provider+" hat die Zugangsdaten abgelehnt.", true
	case status == http.StatusRequestTimeout, status == http.StatusConflict, status == http.StatusTooManyRequests:
		failure.Message = provider + " ist gerade ausgelastet."
	case status >= http.StatusBadRequest && status < http.StatusInternalServerError:
		if code == "" {
			code = fmt.Sprint("HTTP ", status)
		}
		failure.Message, failure.IsRefusal = fmt.Sprintf("%s hat die Anfrage abgelehnt (%.60s).", provider, code), true
	default:
		failure.Message = fmt.Sprintf("%s meldet eine Störung (HTTP %d).", provider, status)
	}
	return failure
}
