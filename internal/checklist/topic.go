package checklist

import (
	"io"

	"theke/domain/enum"
)

// Topic is something to set up.
type Topic string

// The topics, documented in the GraphQL enum SetupTopic.
const (
	Branch      Topic = "branch"
	Hours       Topic = "hours"
	Menu        Topic = "menu"
	LegalTexts  Topic = "legalTexts"
	Mail        Topic = "mail"
	Payment     Topic = "payment"
	OrderButton Topic = "orderButton"
	TestOrder   Topic = "testOrder"
)

// Values lists the topics.
func (Topic) Values() []string {
	return enum.Strings(Branch, Hours, Menu, LegalTexts, Mail, Payment, OrderButton, TestOrder)
}

// MarshalGQL writes the GraphQL enum value.
func (t Topic) MarshalGQL(w io.Writer) { enum.Write(w, t) }

// UnmarshalGQL reads the GraphQL enum value.
func (t *Topic) UnmarshalGQL(input any) error { return enum.Read(t, input) }
