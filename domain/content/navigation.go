package content

import (
	"io"
	"strconv"

	"theke/domain/enum"
	"theke/domain/fault"
	"theke/domain/text"
)

// LinkType is what a navigation item leads to.
type LinkType string

// The kinds of navigation items.
const (
	LinkHome     LinkType = "home"
	LinkSite     LinkType = "site"
	LinkBranch   LinkType = "branch"
	LinkExternal LinkType = "link"
	LinkLabel    LinkType = "label"
)

// Values lists the stored spellings.
func (LinkType) Values() []string {
	return enum.Strings(LinkHome, LinkSite, LinkBranch, LinkExternal, LinkLabel)
}

// MarshalGQL writes the GraphQL enum value.
func (t LinkType) MarshalGQL(w io.Writer) { enum.Write(w, t) }

// UnmarshalGQL reads the GraphQL enum value.
func (t *LinkType) UnmarshalGQL(input any) error { return enum.Read(t, input) }

// NavigationItem is one entry of a navigation.
type NavigationItem struct {
	Label string   `json:"label"`
	Type  LinkType `json:"type"`
	// Target is the id of a page or branch, an external address, or a path such as /kontakt.
	Target    string           `json:"target,omitempty"`
	IsEnabled bool             `json:"isEnabled"`
	Children  []NavigationItem `json:"children,omitempty"`
}

// MaxNavigationDepth is how many levels a navigation may have.
const MaxNavigationDepth = 3

// ValidateNavigation checks a navigation's items.
func ValidateNavigation(items []NavigationItem) error { return validateItems(items, 1) }

func validateItems(items []NavigationItem, depth int) error {
	if len(items) > 0 && depth > MaxNavigationDepth {
		return fault.Invalidf("Eine Navigation darf höchstens %d Ebenen haben.", MaxNavigationDepth)
	}
	if err := fault.AtMost(100, len(items)); err != nil {
		return err
	}
	return fault.Each(items, func(item NavigationItem) error {
		var failures fault.List
		failures.Add("label", text.Name(item.Label, 100))
		failures.Add("target", item.validateTarget())
		failures.Add("children", validateItems(item.Children, depth+1))
		return failures.Err()
	})
}

func (i NavigationItem) validateTarget() error {
	switch i.Type {
	case LinkSite, LinkBranch:
		if _, err := strconv.Atoi(i.Target); err != nil {
			return fault.New(fault.Required, "Bitte wählen Sie ein Ziel aus.")
		}
	case LinkExternal:
		return checkLink(i.Target)
	default:
	}
	return nil
}
