package seo

import (
	"slices"
	"time"

	"theke/domain/civil"
	"theke/domain/hours"
	"theke/internal/catalog"
)

// restaurant is a branch in the vocabulary of schema.org.
type restaurant struct {
	Context     string         `json:"@context"`
	Type        string         `json:"@type"`
	Name        string         `json:"name"`
	URL         string         `json:"url"`
	Menu        string         `json:"hasMenu"`
	Description string         `json:"description,omitempty"`
	Image       string         `json:"image,omitempty"`
	Telephone   string         `json:"telephone,omitempty"`
	Email       string         `json:"email,omitempty"`
	Address     postalAddress  `json:"address"`
	Geo         *coordinates   `json:"geo,omitempty"`
	Hours       []openingHours `json:"openingHoursSpecification,omitempty"`
}

type postalAddress struct {
	Type     string        `json:"@type"`
	Street   string        `json:"streetAddress,omitempty"`
	ZipCode  string        `json:"postalCode,omitempty"`
	Locality string        `json:"addressLocality,omitempty"`
	Country  civil.Country `json:"addressCountry"`
}

type coordinates struct {
	Type      string  `json:"@type"`
	Latitude  float64 `json:"latitude"`
	Longitude float64 `json:"longitude"`
}

type openingHours struct {
	Type   string `json:"@type"`
	Day    string `json:"dayOfWeek"`
	Opens  string `json:"opens"`
	Closes string `json:"closes"`
}

func (p Page) restaurant(b *catalog.Branch) restaurant {
	menu := address(p.baseURL, "/store/"+b.Identifier)
	r := restaurant{
		Context: "https://schema.org", Type: "Restaurant",
		Name: b.Name, URL: menu, Menu: menu, Description: b.Description, Image: p.imageURL(pictureOf(b)),
		Telephone: b.Phone, Email: b.Email,
		Address: postalAddress{"PostalAddress", b.Street, b.ZipCode, b.City, b.Country},
		Hours:   p.regularHours(b),
	}
	if b.Latitude != nil && b.Longitude != nil {
		r.Geo = &coordinates{"GeoCoordinates", *b.Latitude, *b.Longitude}
	}
	return r
}

// regularHours leaves special days out, since search engines keep what they read for weeks.
func (p Page) regularHours(b *catalog.Branch) []openingHours {
	regular := slices.DeleteFunc(slices.Clone(b.OpeningHours), func(e hours.Entry) bool { return e.Type == hours.Once })
	var week []openingHours
	for _, day := range hours.Week(regular, p.now, time.UTC) {
		for _, shift := range day.Shifts {
			opens, closes := shift.From.Format("15:04"), shift.To.Format("15:04")
			// In this vocabulary, 00:00 to 00:00 means closed.
			if closes == "00:00" {
				closes = "23:59"
			}
			week = append(week, openingHours{"OpeningHoursSpecification", day.Date.Weekday().String(), opens, closes})
		}
	}
	return week
}
