// Package domaintest has what the tests of the pure rules share.
package domaintest

import (
	"encoding/json"
	"flag"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/shopspring/decimal"
	"pgregory.net/rapid"

	"theke/domain/civil"
	"theke/domain/fault"
	"theke/domain/money"
)

// Vienna is the zone of all examples.
var Vienna = civil.Zone("Europe/Vienna")

// At reads a time such as "2027-02-10 12:00" off a clock in Vienna.
func At(local string) time.Time {
	instant, err := time.ParseInLocation("2006-01-02 15:04", local, Vienna)
	if err != nil {
		panic(err)
	}
	return instant
}

// Number reads a decimal.
func Number(text string) decimal.Decimal { return decimal.RequireFromString(text) }

// Cents reads an amount such as "3.80".
func Cents(text string) money.Cents { return money.Round(Number(text)) }

// Vectors loads examples from domain/testdata, which the browser's code is tested against as well.
func Vectors[T any](t *testing.T, name string) []T {
	t.Helper()
	var vectors []T
	data, err := os.ReadFile("../testdata/" + name)
	if err == nil {
		err = json.Unmarshal(data, &vectors)
	}
	if err != nil || len(vectors) == 0 {
		t.Fatalf("no vectors in %s: %v", name, err)
	}
	return vectors
}

// Property checks a property on the same examples in every run, unless -rapid.seed asks for others.
func Property(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		_ = seed.Set("1")
	}
	rapid.Check(t, property)
}

// Equal reports a value that is not the wanted one.
func Equal[T comparable](t rapid.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// Refused reports an error that does not name exactly these fields. Without any, it must be nil.
func Refused(t rapid.TB, err error, fields ...string) {
	t.Helper()
	failures, isExpected := fault.From(err)
	var named []string
	for _, failure := range failures {
		named = append(named, failure.Field)
	}
	if (err != nil && !isExpected) || !slices.Equal(named, fields) {
		t.Errorf("got %v, want failures at %q", err, fields)
	}
}
