package productfile

import (
	"slices"
	"strings"

	"theke/domain/fault"
	"theke/domain/text"
)

// matcher finds the stored product that each row means. No product is matched twice.
type matcher struct {
	file    *file
	byUID   map[string]*item
	byName  map[string][]*item
	claimed map[*item]*line
}

func match(f *file, lines []*line, stored []*item) {
	m := matcher{file: f, byUID: map[string]*item{}, byName: map[string][]*item{}, claimed: map[*item]*line{}}
	for _, it := range stored {
		if it.UID != nil {
			m.byUID[*it.UID] = it
		}
		name := text.Fold(it.Name)
		m.byName[name] = append(m.byName[name], it)
	}

	// Each pass takes the surest matches out of the way of the next.
	m.byArticleNumber(lines)
	for _, pass := range []func(*line){m.byEqualValues, m.byNameAndCategory} {
		for _, l := range lines {
			if l.before == nil && len(l.problems) == 0 {
				pass(l)
			}
		}
	}
}

func (m *matcher) claim(l *line, it *item) { l.before, m.claimed[it] = it, l }

func (m *matcher) byArticleNumber(lines []*line) {
	firstRow := map[string]int{}
	for _, l := range lines {
		uid := m.file.cell(l.Row, uidField)
		switch first, isRepeated := firstRow[uid]; {
		case uid == "":
		case isRepeated:
			l.fail(uidField, fault.Invalidf("„%.64s“ steht schon in Zeile %d.", uid, first))
		default:
			firstRow[uid] = l.Number
			if it := m.byUID[uid]; it != nil {
				m.claim(l, it)
			}
		}
	}
}

// byEqualValues pairs off namesakes that the file leaves as they are, in whatever order it has them.
func (m *matcher) byEqualValues(l *line) {
	for _, it := range m.byName[text.Fold(m.file.cell(l.Row, nameField))] {
		if m.isCandidate(l, it) && m.differsOnlyIn(l, it, absent) {
			m.claim(l, it)
			return
		}
	}
}

// byNameAndCategory takes a namesake in another category for another product, unless the category
// is all that differs.
func (m *matcher) byNameAndCategory(l *line) {
	name, category := m.file.cell(l.Row, nameField), text.Fold(m.file.cell(l.Row, categoryField))
	var sure, possible []*item
	for _, it := range m.byName[text.Fold(name)] {
		switch {
		case !m.isCandidate(l, it):
		case text.Fold(it.category) == category && m.file.has(categoryField):
			sure = append(sure, it)
		case category == "" || it.category == "" || m.differsOnlyIn(l, it, categoryField):
			possible = append(possible, it)
		}
	}
	if len(sure) == 0 {
		sure = possible
	}
	if len(sure) == 1 {
		m.claim(l, sure[0])
	} else if len(sure) > 1 {
		l.fail(nameField, fault.Invalidf(
			"Mehrere Produkte heißen „%s“. Bitte geben Sie ihnen im Shop und in der Datei eine Artikelnummer.", name))
	}
}

// isCandidate rules out a product with another article number.
func (m *matcher) isCandidate(l *line, it *item) bool {
	uid := m.file.cell(l.Row, uidField)
	return m.claimed[it] == nil && (uid == "" || it.UID == nil || isSameNumber(uid, *it.UID))
}

// isSameNumber overlooks the leading zeros that spreadsheet programs drop, and letter case.
func isSameNumber(a, b string) bool {
	return strings.EqualFold(strings.TrimLeft(a, "0"), strings.TrimLeft(b, "0"))
}

func (m *matcher) differsOnlyIn(l *line, it *item, field int) bool {
	trial := &line{Row: l.Row, before: it}
	trial.read(m.file)
	hasOtherChange := slices.ContainsFunc(trial.changed, func(changed int) bool { return changed != field })
	return len(trial.problems) == 0 && !hasOtherChange
}
