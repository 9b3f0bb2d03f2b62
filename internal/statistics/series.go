package statistics

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"entgo.io/ent/dialect/sql"
	"github.com/shopspring/decimal"

	"theke/domain/civil"
	"theke/domain/money"
)

// maxRanks is how many products, pages or events a ranking names.
const maxRanks = 50

// group is one row of a grouped query.
type group struct {
	Label string      `sql:"label"`
	Name  string      `sql:"name"`
	Count int64       `sql:"count"`
	Gross money.Cents `sql:"gross"`
}

func (g *group) add(other group) {
	g.Count += other.Count
	g.Gross += other.Gross
}

// source is a query that groups the rows in a scope.
type source func(context.Context, *Service, Scope) ([]group, error)

// groupBy selects a column as the label, with aggregates named after the fields of a group.
func groupBy(column string, aggregates ...string) func(*sql.Selector) {
	return func(table *sql.Selector) {
		table.Select(sql.As(table.C(column), "label")).GroupBy(table.C(column))
		for _, aggregate := range aggregates {
			table.AppendSelectExpr(sql.Expr(aggregate))
		}
	}
}

// reading picks the figure out of a group.
type reading func(group) decimal.Decimal

func asCount(g group) decimal.Decimal { return decimal.NewFromInt(g.Count) }

func asMoney(g group) decimal.Decimal { return g.Gross.Decimal() }

func asMoneyEach(g group) decimal.Decimal { return divide(asMoney(g), g.Count) }

func asHours(seconds group) decimal.Decimal { return divide(asCount(seconds), 60*60) }

func divide(sum decimal.Decimal, by int64) decimal.Decimal {
	if by == 0 {
		return decimal.Zero
	}
	return sum.DivRound(decimal.NewFromInt(by), 2)
}

// set makes a point of each group, and the total of them all.
func (s *Statistic) set(groups []group, read reading) {
	var all group
	for _, g := range groups {
		all.add(g)
		s.Series = append(s.Series, Point{Label: g.Label, Value: read(g)})
	}
	s.Total = read(all)
}

// rank puts the largest first and leaves out the tail, which still counts towards the total.
func (s *Statistic) rank(groups []group, read reading) {
	s.set(groups, read)
	s.Series = slices.DeleteFunc(s.Series, func(point Point) bool { return point.Value.IsZero() })
	slices.SortFunc(s.Series, func(a, b Point) int { return cmp.Or(b.Value.Cmp(a.Value), cmp.Compare(a.Label, b.Label)) })
	s.Series = s.Series[:min(len(s.Series), maxRanks)]
}

func byLabel(groups []group) map[string]group {
	found := make(map[string]group, len(groups))
	for _, g := range groups {
		found[g.Label] = g
	}
	return found
}

// along turns days into a series without gaps. Each point is labelled with its first day in the period.
func along(days source, read reading) func(context.Context, *Service, *Statistic) error {
	return func(ctx context.Context, s *Service, result *Statistic) error {
		groups, err := days(ctx, s, result.scope)
		found := byLabel(groups)
		var points []group
		for day := result.From; day <= result.To; day = day.AddDays(1) {
			if day == result.From || day == result.interval.start(day) {
				points = append(points, group{Label: string(day)})
			}
			points[len(points)-1].add(found[string(day)])
		}
		result.set(points, read)
		return err
	}
}

// overTheWeek turns hours of the week into a series that has all of them.
func overTheWeek(hours source) func(context.Context, *Service, *Statistic) error {
	return func(ctx context.Context, s *Service, result *Statistic) error {
		groups, err := hours(ctx, s, result.scope)
		found := byLabel(groups)
		points := make([]group, civil.HoursPerWeek)
		for hour := range points {
			weekday := (time.Monday + time.Weekday(hour/24)) % 7
			label := fmt.Sprintf("%s %02d:00", civil.WeekdayName(weekday), hour%24)
			points[hour] = group{Label: label, Count: found[strconv.Itoa(hour)].Count}
		}
		result.set(points, asCount)
		return err
	}
}
