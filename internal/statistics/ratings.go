package statistics

import (
	"context"
	"strconv"

	"github.com/shopspring/decimal"

	"theke/domain/orders"
	"theke/ent/tally"
)

const mostStars = 5

type question struct {
	key    string
	label  string
	answer func(*orders.Questionnaire) int
}

// questions begins with the overall rating.
var questions = []question{
	{"overall", "Gesamt", func(q *orders.Questionnaire) int { return q.Rating }},
	{"food", "Essen", func(q *orders.Questionnaire) int { return q.FoodRating }},
	{"service", "Service", func(q *orders.Questionnaire) int { return q.ServiceRating }},
	{"process", "Bestellvorgang", func(q *orders.Questionnaire) int { return q.ProcessRating }},
}

func (q question) subject(answer int) string { return q.key + " " + strconv.Itoa(answer) }

func averageRatings(ctx context.Context, s *Service, result *Statistic) error {
	groups, err := s.tallied(ctx, result.scope, stars, tally.FieldSubject)
	found := byLabel(groups)
	for _, question := range questions {
		var answers, sum int64
		for answer := 1; answer <= mostStars; answer++ {
			count := found[question.subject(answer)].Count
			answers, sum = answers+count, sum+count*int64(answer)
		}
		result.Series = append(result.Series, Point{Label: question.label, Value: divide(decimal.NewFromInt(sum), answers)})
	}
	result.Total = result.Series[0].Value
	return err
}

func ratingStars(ctx context.Context, s *Service, result *Statistic) error {
	groups, err := s.tallied(ctx, result.scope, stars, tally.FieldSubject)
	found := byLabel(groups)
	var points []group
	for answer := mostStars; answer >= 1; answer-- {
		points = append(points, group{Label: strconv.Itoa(answer), Count: found[questions[0].subject(answer)].Count})
	}
	result.set(points, asCount)
	return err
}
