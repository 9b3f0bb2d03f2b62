// Package fault describes expected failures: a stable code, the input field at fault and a German
// message. Any other error is internal and never shown to a caller.
package fault

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"
)

// Code says why a request failed. Programs rely on these values.
type Code string

// The codes, documented in the GraphQL enum ErrorCode.
const (
	Malformed       Code = "MALFORMED"
	Required        Code = "REQUIRED"
	Invalid         Code = "INVALID"
	AlreadyUsed     Code = "ALREADY_USED"
	NotFound        Code = "NOT_FOUND"
	Unauthenticated Code = "UNAUTHENTICATED"
	PasswordExpired Code = "PASSWORD_EXPIRED"
	Forbidden       Code = "FORBIDDEN"
	Conflict        Code = "CONFLICT"
	Stale           Code = "STALE"
	InUse           Code = "IN_USE"
	TotalChanged    Code = "TOTAL_CHANGED"
	Closed          Code = "CLOSED"
	NotAvailable    Code = "NOT_AVAILABLE"
	BelowMinimum    Code = "BELOW_MINIMUM"
	OutOfArea       Code = "OUT_OF_AREA"
	SlotFull        Code = "SLOT_FULL"
	TooLarge        Code = "TOO_LARGE"
	RateLimited     Code = "RATE_LIMITED"
	Outage          Code = "OUTAGE"
	Internal        Code = "INTERNAL"
)

// MarshalGQL writes the code as a GraphQL enum value.
func (c Code) MarshalGQL(w io.Writer) { _, _ = io.WriteString(w, strconv.Quote(string(c))) }

// UnmarshalGQL exists because gqlgen binds enums in both directions; no input takes a code.
func (c *Code) UnmarshalGQL(any) error { return ErrUnknownChoice }

// Error is one expected failure. Values are shared, so they are never changed in place.
type Error struct {
	Code    Code
	Field   string // dotted path into the input; empty when no single field is at fault
	Message string
	// RetryAfter is set with RateLimited and Outage.
	RetryAfter time.Duration
}

// New makes an error that names no field.
func New(code Code, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// Invalidf makes an Invalid error that names no field.
func Invalidf(format string, args ...any) *Error { return New(Invalid, format, args...) }

func (e *Error) Error() string {
	if e.Field == "" {
		return e.Message
	}
	return e.Field + ": " + e.Message
}

// At returns a copy whose field lies below the given one.
func (e *Error) At(field string) *Error {
	nested := *e
	nested.Field = strings.Trim(field+"."+e.Field, ".")
	return &nested
}

// FieldOrNil is the field as GraphQL reports it.
func (e *Error) FieldOrNil() *string {
	if e.Field == "" {
		return nil
	}
	return &e.Field
}

// List collects failures, so that a form learns of all its mistakes at once.
type List []*Error

func (l List) Error() string {
	messages := make([]string, len(l))
	for i, e := range l {
		messages[i] = e.Error()
	}
	return strings.Join(messages, "; ")
}

// Add files the failures in err, if any, below a field. Any other error, such as a parser's, counts
// as ErrInvalid.
func (l *List) Add(field string, err error) {
	if err == nil {
		return
	}
	failures, expected := From(err)
	if !expected {
		failures = List{ErrInvalid}
	}
	for _, failure := range failures {
		*l = append(*l, failure.At(field))
	}
}

// Err is the list as an error, or nil when it is empty.
func (l List) Err() error {
	if len(l) == 0 {
		return nil
	}
	return l
}

// From finds the expected failures in err, and reports false for an internal error.
func From(err error) (List, bool) {
	if list, ok := errors.AsType[List](err); ok {
		return list, true
	}
	if single, ok := errors.AsType[*Error](err); ok {
		return List{single}, true
	}
	return nil, false
}

// At files the failures in err below a field. Nil and internal errors stay as they are.
func At(field string, err error) error {
	if _, isExpected := From(err); !isExpected {
		return err
	}
	var failures List
	failures.Add(field, err)
	return failures
}

// Is reports whether err holds a failure with the code.
func Is(err error, code Code) bool {
	failures, _ := From(err)
	for _, failure := range failures {
		if failure.Code == code {
			return true
		}
	}
	return false
}

// Index is the path of a list's element.
func Index(field string, i int) string {
	return strings.TrimPrefix(field+"."+strconv.Itoa(i), ".")
}
