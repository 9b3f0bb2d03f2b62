package graph

import (
	"fmt"
	"net/url"
	"strings"
)

// Files do not travel through GraphQL. A query gives the address of the plain handler instead.

// parameters is a query string. Empty values are left out.
type parameters map[string]string

func (r *Resolver) address(path string, of parameters) string {
	query := url.Values{}
	for name, value := range of {
		if value != "" {
			query.Set(name, value)
		}
	}
	return r.Config.BaseURL + (&url.URL{Path: "/api" + path, RawQuery: query.Encode()}).String()
}

func given[T any](value *T) string {
	if value == nil {
		return ""
	}
	return fmt.Sprint(*value)
}

func lower[T ~string](choice T) string { return strings.ToLower(string(choice)) }

func commaList(numbers []int) string {
	texts := make([]string, len(numbers))
	for i := range numbers {
		texts[i] = given(&numbers[i])
	}
	return strings.Join(texts, ",")
}
