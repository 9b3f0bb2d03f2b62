package history

import (
	"context"
	"fmt"
	"regexp"
	"strings"

	"entgo.io/ent/dialect/sql"

	"theke/domain/fault"
	"theke/domain/text"
	"theke/ent"
	"theke/ent/order"
)

const (
	maxSearchWords = 12
	// afterAll follows any character, so a word plus it follows all words that begin with the word.
	afterAll = "\U0010FFFF"
)

var (
	errTooManyWords = fault.Invalidf("Bitte suchen Sie nach höchstens %d Wörtern.", maxSearchWords).At("search")

	phoneNumber = regexp.MustCompile(`^(\+|0)[\d /()-]{5,}$`)
	phoneMarks  = strings.NewReplacer(" ", "", "/", "", "(0)", "", "(", "", ")", "", "-", "")
)

// matches is a search together with the blocks that have each of its words, newest first.
type matches struct {
	words  []string
	blocks []int
}

func (m matches) inNewest(blocks int) matches {
	return matches{words: m.words, blocks: m.blocks[:min(blocks, len(m.blocks))]}
}

// predicate selects the orders in which each word begins a word.
func (m matches) predicate(s *sql.Selector) {
	if len(m.blocks) == 0 {
		s.Where(sql.False())
		return
	}
	var having *sql.Selector
	for _, word := range m.words {
		rows := sql.Dialect(s.Dialect()).Select("order_id").From(sql.Table(wordsTable)).
			Where(sql.And(sql.InInts("block", m.blocks...), sql.GTE("word", word), sql.LT("word", word+afterAll)))
		if having == nil {
			having = rows
		} else {
			having.Intersect(rows)
		}
	}
	s.Where(sql.In(s.C(order.FieldID), having))
}

func (s *Service) search(ctx context.Context, filter *ent.OrderFilter) (found matches, err error) {
	if filter == nil || filter.Search == nil {
		return found, nil
	}
	wanted := strings.TrimSpace(text.Storable(*filter.Search))
	if phoneNumber.MatchString(wanted) {
		wanted = phoneMarks.Replace(wanted)
	}
	switch found.words = wordsOf(wanted); {
	case len(found.words) == 0:
		return found, nil
	case len(found.words) > maxSearchWords:
		return found, errTooManyWords
	}
	found.blocks, err = s.blocksWith(ctx, found.words)
	return found, err
}

// blocksWith takes one look into the index for each block and word.
func (s *Service) blocksWith(ctx context.Context, words []string) (blocks []int, err error) {
	var conditions []string
	var args []any
	for _, word := range words {
		args = append(args, word, word+afterAll)
		conditions = append(conditions, fmt.Sprintf(
			"(SELECT 1 FROM order_words WHERE block = n AND word >= $%d AND word < $%d ORDER BY word LIMIT 1) = 1",
			len(args)-1, len(args)))
	}
	rows, err := s.db.Readers().QueryContext(ctx, `WITH RECURSIVE blocks (n) AS (
			SELECT max(block) FROM order_words
			UNION ALL SELECT n - 1 FROM blocks WHERE n > (SELECT min(block) FROM order_words)
		) SELECT n FROM blocks WHERE `+strings.Join(conditions, " AND ")+" ORDER BY n DESC", args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	if err := sql.ScanSlice(rows, &blocks); err != nil {
		return nil, err
	}
	return blocks, rows.Err()
}
