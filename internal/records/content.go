package records

import (
	"context"
	"strings"

	"theke/domain/content"
	"theke/domain/fault"
	"theke/ent"
	"theke/internal/sanitize"
)

func prepareDivision(m *ent.DivisionMutation) error {
	if description, isSet := m.Description(); isSet {
		m.SetDescription(sanitize.HTML(description))
	}
	return nil
}

func prepareSite(m *ent.SiteMutation) error {
	if path, isSet := m.Path(); isSet {
		m.SetPath(strings.Trim(path, "/"))
	}
	return prepareContent(m)
}

func prepareBlock(m *ent.BlockMutation) error { return prepareContent(m) }

type contentMutation interface {
	Content() (content.Content, bool)
	SetContent(content.Content)
}

func prepareContent(m contentMutation) error {
	given, isSet := m.Content()
	if !isSet {
		return nil
	}
	var failures fault.List
	clean := content.Content{Body: make([]content.Item, len(given.Body))}
	for i, item := range given.Body {
		html, isText := item.Value.(string)
		if item.Type != "wysiwyg" || !isText {
			failures.Add(fault.Index("content.body", i)+".type", fault.ErrUnknownChoice)
		}
		clean.Body[i] = content.Item{Type: item.Type, Value: sanitize.HTML(html)}
	}
	m.SetContent(clean)
	return failures.Err()
}

func checkNavigation(_ context.Context, n *ent.Navigation) error {
	var failures fault.List
	failures.Add("items", content.ValidateNavigation(n.Items))
	return failures.Err()
}
