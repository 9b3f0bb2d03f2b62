package orders

import (
	"theke/domain/fault"
	"theke/domain/text"
)

// Questionnaire is a customer's ratings, each from 1 to 5.
type Questionnaire struct {
	Rating        int    `json:"rating"`
	FoodRating    int    `json:"foodRating"`
	ServiceRating int    `json:"serviceRating"`
	ProcessRating int    `json:"processRating"`
	Comment       string `json:"comment,omitempty"`
}

// Validate checks that all four ratings are given.
func (q Questionnaire) Validate() error {
	stars := fault.Between(1, 5)
	var failures fault.List
	failures.Add("rating", stars(q.Rating))
	failures.Add("foodRating", stars(q.FoodRating))
	failures.Add("serviceRating", stars(q.ServiceRating))
	failures.Add("processRating", stars(q.ProcessRating))
	failures.Add("comment", text.MaxLength(MaxComment)(q.Comment))
	return failures.Err()
}
