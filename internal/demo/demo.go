// Package demo fills an empty database with a fictional Viennese business. Each area has a file and
// a line in Fill.
package demo

import (
	"context"
	"fmt"

	"theke/domain/viewer"
	"theke/ent"
	"theke/internal/app"
	"theke/internal/database"
	"theke/internal/records"
)

// shop is the demo while it is being built. Later steps find earlier records here, by key.
type shop struct {
	app *app.App
	db  *database.DB

	images     map[string]int
	tags       map[string]int
	branches   map[string]*ent.Branch
	categories map[string]int
	products   map[string]int
	users      map[string]*ent.User
	sites      map[string]int
	// coupon is the one that some of the past orders used.
	coupon *ent.Coupon
}

type step func(context.Context) error

// Fill stores the demo shop. The database must be empty.
func Fill(ctx context.Context, a *app.App) error {
	ctx = records.Unlogged(viewer.Unrestricted(ctx))
	s := &shop{
		app:        a,
		db:         a.DB,
		images:     map[string]int{},
		tags:       map[string]int{},
		branches:   map[string]*ent.Branch{},
		categories: map[string]int{},
		products:   map[string]int{},
		sites:      map[string]int{},
		users:      map[string]*ent.User{},
	}

	err := s.write(ctx,
		s.addPictures,
		s.addTags,
		s.addBranches,
		s.addTables,
		s.addCatalog,
		s.addMenus,
		s.addDepartments,
		s.addDonatees,
		s.addPages,
		s.addWebsite,
		s.addNavigations,
		s.addFormRequests,
		s.addUsers,
		s.applySettings,
		s.enablePayments,
		s.addCouponsAndTips,
		s.addStaffRecords,
		s.addSignage,
	)
	if err != nil {
		return err
	}
	// Orders are priced from the committed catalogue.
	return s.write(ctx, s.addHistory, s.addOrders, s.addSoldOutMarks, s.addDevices, s.addPartners)
}

// write runs steps in one transaction.
func (s *shop) write(ctx context.Context, steps ...step) error {
	return s.db.Write(ctx, func(ctx context.Context) error {
		for _, step := range steps {
			if err := step(ctx); err != nil {
				return fmt.Errorf("filling the demo shop: %w", err)
			}
		}
		return nil
	})
}

// idsOf looks records up by key.
func idsOf(known map[string]int, keys ...string) []int {
	ids := make([]int, len(keys))
	for i, key := range keys {
		ids[i] = known[key]
	}
	return ids
}
