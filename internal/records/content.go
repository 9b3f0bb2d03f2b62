package records

import (
	"context"

	"theke/domain/content"
	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/upload"
	"theke/internal/sanitize"
)

func prepareDivision(m *ent.DivisionMutation) error {
	if description, isSet := m.Description(); isSet {
		m.SetDescription(sanitize.HTML(description))
	}
	return nil
}

func prepareLegalTexts(m *ent.SettingsMutation) error {
	clean := func(get func() (string, bool), set func(string)) {
		if markdown, isSet := get(); isSet {
			set(sanitize.Markdown(markdown))
		}
	}
	clean(m.TermsAndConditionsText, m.SetTermsAndConditionsText)
	clean(m.PrivacyPolicyText, m.SetPrivacyPolicyText)
	clean(m.ImprintText, m.SetImprintText)
	clean(m.AllergensText, m.SetAllergensText)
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
	var failures fault.List
	failures.Add("content", err)
	return failures.Err()
}

func checkSite(_ context.Context, s *ent.Site) error {
	var failures fault.List
	failures.Add("content", content.CheckPlace(s.Content, s.Type.Place()))
	return failures.Err()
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

// trackLibrary reports changes to the files that pages can offer. Customers' uploads must not
// count, or each of them would rebuild the catalogue.
func trackLibrary(storefrontChanged func(context.Context) error) ent.Hook {
	return around(func(ctx context.Context, m ent.Mutation, next ent.Mutator) (ent.Value, error) {
		origin, isNew := m.(*ent.UploadMutation).Origin()
		if origin == upload.OriginLibrary || (!isNew && viewer.From(ctx).IsStaff()) {
			if err := storefrontChanged(ctx); err != nil {
				return nil, err
			}
		}
		return next.Mutate(ctx, m)
	})
}

func checkNavigation(_ context.Context, n *ent.Navigation) error {
	var failures fault.List
	failures.Add("items", content.ValidateNavigation(n.Items))
	return failures.Err()
}
