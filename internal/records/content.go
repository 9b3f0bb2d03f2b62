package records

import (
	"context"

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
	var failures fault.List
	if path, isSet := m.Path(); isSet {
		path = content.TrimPath(path)
		m.SetPath(path)
		failures.Add("path", content.CheckPath(path))
	}
	if given, isSet := m.Draft(); isSet && given != nil {
		draft := *given
		var err error
		draft.Content, err = sanitize.Content.CleanDraft(given.Content)
		m.SetDraft(&draft)
		failures.Add("content", err)
	}
	failures.Add("", prepareContent(m))
	return failures.Err()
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
	clean, err := sanitize.Content.Clean(given)
	m.SetContent(clean)
	return fault.At("content", err)
}

func checkSite(_ context.Context, s *ent.Site) error {
	return fault.At("content", content.CheckPlace(s.Content, s.Type.Place()))
}

func (r rules) checkBlock(ctx context.Context, b *ent.Block) error {
	blocks, err := r.db.Block.Query().All(ctx)
	if err != nil {
		return err
	}
	inner := map[int][]int{}
	for _, block := range blocks {
		inner[block.ID] = block.Content.IDs(content.BlockKind)
	}
	var failures fault.List
	failures.Add("content", content.CheckPlace(b.Content, content.InBlock))
	failures.Add("content", content.CheckNesting(b.ID, inner))
	return failures.Err()
}

func checkNavigation(_ context.Context, n *ent.Navigation) error {
	return fault.At("items", content.ValidateNavigation(n.Items))
}
