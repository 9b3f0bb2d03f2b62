// Package content describes what editors build: pages, blocks and navigations.
package content

import (
	"io"

	"theke/domain/enum"
)

// SiteType is the layout of a page.
type SiteType string

// The page layouts.
const (
	DefaultSite SiteType = "default"
	CustomHome  SiteType = "custom_home"
	CustomSite  SiteType = "custom_site"
)

// Values lists the stored spellings.
func (SiteType) Values() []string {
	return enum.Strings(DefaultSite, CustomHome, CustomSite)
}

// MarshalGQL writes the GraphQL enum value.
func (t SiteType) MarshalGQL(w io.Writer) { enum.Write(w, t) }

// UnmarshalGQL reads the GraphQL enum value.
func (t *SiteType) UnmarshalGQL(input any) error { return enum.Read(t, input) }

// Content is the sections of a page or block.
type Content struct {
	Body []Item `json:"body"`
}

// Item is one section. Its value is decoded JSON, shaped by its type.
type Item struct {
	Type  string `json:"type"`
	Value any    `json:"value"`
}

// Page is everything about a page that a draft or an earlier version may hold differently.
type Page struct {
	Name        string   `json:"name"`
	Title       string   `json:"title"`
	Path        string   `json:"path"`
	Type        SiteType `json:"type"`
	Description string   `json:"description"`
	Content     Content  `json:"content"`
}
