package server

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"

	"theke/domain/civil"
	"theke/domain/enum"
	"theke/domain/exact"
	"theke/domain/fault"
)

// queryParameters reads a plain handler's parameters, and collects what is wrong with them.
type queryParameters struct {
	url.Values

	failures fault.List
}

func readQuery(r *http.Request) *queryParameters { return &queryParameters{Values: r.URL.Query()} }

func (q *queryParameters) err() error { return q.failures.Err() }

// parameter is the fallback when the parameter is missing or empty.
func parameter[T any](q *queryParameters, name string, fallback T, parse func(string) (T, error)) T {
	if q.Get(name) == "" {
		return fallback
	}
	value, err := parse(q.Get(name))
	q.failures.Add(name, err)
	return value
}

func optionalParameter[T any](q *queryParameters, name string, parse func(string) (T, error)) *T {
	return parameter(q, name, nil, func(text string) (*T, error) {
		value, err := parse(text)
		return &value, err
	})
}

func (q *queryParameters) date(name string) *civil.Date {
	return optionalParameter(q, name, civil.ParseDate)
}

func (q *queryParameters) id(name string) *int { return optionalParameter(q, name, strconv.Atoi) }

func (q *queryParameters) flag(name string, fallback bool) bool {
	return parameter(q, name, fallback, strconv.ParseBool)
}

func (q *queryParameters) integer(name string, fallback int) int {
	return parameter(q, name, fallback, strconv.Atoi)
}

func (q *queryParameters) decimal(name string, fallback decimal.Decimal) decimal.Decimal {
	return parameter(q, name, fallback, exact.Parse)
}

// integers reads a list with commas.
func (q *queryParameters) integers(name string, fallback ...int) []int {
	return parameter(q, name, fallback, func(list string) (numbers []int, err error) {
		for text := range strings.SplitSeq(list, ",") {
			number, err := strconv.Atoi(text)
			if err != nil {
				return nil, err
			}
			numbers = append(numbers, number)
		}
		return numbers, nil
	})
}

func parseChoice[T enum.Enum](given string) (choice T, err error) {
	err = enum.Read(&choice, enum.Name(given))
	return choice, err
}
