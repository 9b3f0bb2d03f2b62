package fault_test

import (
	"errors"
	"fmt"
	"testing"

	. "theke/domain/domaintest"
	"theke/domain/fault"
)

func TestFailuresKeepTheirPath(t *testing.T) {
	var failures fault.List
	failures.Add("name", nil)
	Refused(t, failures.Err())

	failures.Add("items", fault.Each([]int{3, 0}, func(amount int) error {
		var inner fault.List
		inner.Add("amount", fault.Between(1, 5)(amount))
		return inner.Err()
	}))
	failures.Add("name", fault.ErrBlank)

	wrapped := fmt.Errorf("saving: %w", failures.Err())
	Refused(t, wrapped, "items.1.amount", "name")
	Equal(t, "has the code", fault.Is(wrapped, fault.Required), true)
	Equal(t, "the shared error's field", fault.ErrBlank.Field, "")
}

func TestAnInternalErrorIsNeverShown(t *testing.T) {
	internal := errors.New("connection refused")
	_, isExpected := fault.From(internal)
	Equal(t, "expected", isExpected, false)

	var failures fault.List
	failures.Add("name", internal)
	Equal(t, "message", failures[0].Message, fault.ErrInvalid.Message)
}

func TestAtNamesTheFieldOfExpectedFailuresOnly(t *testing.T) {
	Refused(t, fault.At("menu", fault.ErrBlank.At("name")), "menu.name")
	Refused(t, fault.At("menu", nil))

	internal := errors.New("connection refused")
	Equal(t, "internal error", fault.At("menu", internal), internal)
}
