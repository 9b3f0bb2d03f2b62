package productfile

import (
	"strings"

	"github.com/shopspring/decimal"

	"theke/domain/exact"
	"theke/domain/text"
	"theke/ent"
	"theke/ent/product"
)

const maxCategoryName = 200

// plain is a value that is never null.
func plain[T any](column string, at func(*item) *T, format func(T) string, parse func(string) (T, error)) codec {
	return codec{
		format: func(it *item) string { return format(*at(it)) },
		parse: func(it *item, cell string) error {
			value, err := parse(cell)
			if err == nil {
				*at(it) = value
			}
			return err
		},
		store: func(it *item, m *ent.ProductMutation) error { return m.SetField(column, *at(it)) },
	}
}

// mandatory is a value that an empty cell does not change.
func mandatory[T any](column string, at func(*item) *T, format func(T) string, parse func(string) (T, error)) codec {
	c := plain(column, at, format, parse)
	c.keepsValue = true
	return c
}

// optional is a value that an empty cell removes.
func optional[T any](column string, at func(*item) **T, format func(T) string, parse func(string) (T, error)) codec {
	return codec{
		format: func(it *item) string {
			if *at(it) == nil {
				return ""
			}
			return format(**at(it))
		},
		parse: func(it *item, cell string) error {
			*at(it) = nil
			if cell == "" {
				return nil
			}
			value, err := parse(cell)
			if err == nil {
				*at(it) = &value
			}
			return err
		},
		store: func(it *item, m *ent.ProductMutation) error { return setOrClear(m, column, *at(it)) },
	}
}

func quantity(column string, at func(*item) **decimal.Decimal) codec {
	return optional(column, at, exact.German, parseQuantity)
}

func setOrClear[T any](m *ent.ProductMutation, column string, value *T) error {
	switch {
	case value != nil:
		return m.SetField(column, *value)
	case m.Op().Is(ent.OpCreate):
		return nil
	}
	return m.ClearField(column)
}

func verbatim(s string) string { return s }

func parseName(cell string) (string, error) { return text.OneLine(cell), product.NameValidator(cell) }

func parseDescription(cell string) (string, error) { return cell, product.DescriptionValidator(cell) }

func words(list string) []string { return strings.Fields(list) }
