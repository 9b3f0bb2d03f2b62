package text_test

import (
	"testing"

	. "theke/domain/domaintest"
	"theke/domain/text"
)

func TestSearchVectors(t *testing.T) {
	type vector struct {
		Term, Text string
		IsFound    bool
	}
	for _, v := range Vectors[vector](t, "menu_search.json") {
		Equal(t, v.Term+" in "+v.Text, text.NewSearch(v.Term).Finds(v.Text), v.IsFound)
	}
}
