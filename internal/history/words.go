package history

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"entgo.io/ent/dialect/sql"

	"theke/domain/text"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/order"
	"theke/internal/database"
)

// The table order_words holds each word of an order's search column. Its key begins with a block of
// time, so that new orders write to a small part of it and a search can start with the newest.
const (
	wordsTable = "order_words"
	blockSpan  = 32 * 24 * time.Hour
	// Longer words are cut off, in the table and in a search alike.
	maxWordLength    = 60
	rowsPerStatement = 100
)

// BlockOf numbers the block in which an order was placed.
func BlockOf(placed time.Time) int { return int(placed.Unix() / int64(blockSpan.Seconds())) }

// wordsOf splits at hyphens too, so that either half of a double name is found.
func wordsOf(s string) []string {
	words := strings.FieldsFunc(text.Fold(s), func(r rune) bool { return strings.ContainsRune(" -,/", r) })
	for i, word := range words {
		if runes := []rune(word); len(runes) > maxWordLength {
			words[i] = string(runes[:maxWordLength])
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}

type wordRow struct {
	block   int
	word    string
	orderID int
}

// wordChange adds an order's words, or removes them when its sign is -1.
type wordChange struct {
	order *ent.Order
	sign  int
}

// keepWords is a hook, so that no way of writing an order can leave a name behind.
func (s *Service) keepWords(next ent.Mutator) ent.Mutator {
	return ent.MutateFunc(func(ctx context.Context, mutation ent.Mutation) (ent.Value, error) {
		m := mutation.(*ent.OrderMutation)
		search, isWritten := m.Search()
		if !isWritten && !m.Op().Is(ent.OpDelete|ent.OpDeleteOne) {
			return next.Mutate(ctx, m)
		}
		before, err := s.aboutToChange(viewer.Unrestricted(ctx), m)
		if err != nil {
			return nil, err
		}
		result, err := next.Mutate(ctx, m)
		if err != nil {
			return nil, err
		}

		var changes []wordChange
		if m.Op().Is(ent.OpCreate) {
			changes = append(changes, wordChange{result.(*ent.Order), +1})
		}
		for _, old := range before {
			changes = append(changes, wordChange{old, -1},
				wordChange{&ent.Order{ID: old.ID, CreatedAt: old.CreatedAt, Search: search}, +1})
		}
		database.Gather(ctx, s, changes, s.storeWords)
		return result, nil
	})
}

func (s *Service) aboutToChange(ctx context.Context, m *ent.OrderMutation) ([]*ent.Order, error) {
	if m.Op().Is(ent.OpCreate) {
		return nil, nil
	}
	ids, err := m.IDs(ctx)
	if err != nil {
		return nil, err
	}
	return s.db.Order.Query().Where(order.IDIn(ids...)).Select(order.FieldCreatedAt, order.FieldSearch).All(ctx)
}

// storeWords writes what a transaction's changes amount to.
func (s *Service) storeWords(ctx context.Context, changes []wordChange) error {
	balance := map[wordRow]int{}
	for _, change := range changes {
		for _, word := range wordsOf(change.order.Search) {
			balance[wordRow{BlockOf(change.order.CreatedAt), word, change.order.ID}] += change.sign
		}
	}
	var added []wordRow
	for _, row := range slices.SortedFunc(maps.Keys(balance), func(a, b wordRow) int { return cmp.Compare(a.word, b.word) }) {
		switch {
		case balance[row] > 0:
			added = append(added, row)
		case balance[row] < 0:
			_, err := database.Tx(ctx).ExecContext(ctx,
				"DELETE FROM order_words WHERE block = $1 AND word = $2 AND order_id = $3", row.block, row.word, row.orderID)
			if err != nil {
				return err
			}
		}
	}

	for rows := range slices.Chunk(added, rowsPerStatement) {
		insert := sql.Dialect(s.db.Dialect()).Insert(wordsTable).Columns("block", "word", "order_id")
		for _, row := range rows {
			insert.Values(row.block, row.word, row.orderID)
		}
		query, args := insert.Query()
		if _, err := database.Tx(ctx).ExecContext(ctx, query, args...); err != nil {
			return err
		}
	}
	return nil
}
