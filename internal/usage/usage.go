// Package usage finds where records are still used, so that nobody deletes one unawares.
package usage

import (
	"context"
	"slices"

	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/ent"
)

const (
	maxIDs   = 500
	maxNamed = 10
)

// Usage is the records of one type that refer to the ones asked about.
type Usage struct {
	// Type is their type in the API.
	Type string
	// Label is that type in German, in the plural.
	Label string
	// Count includes those that the caller may not read.
	Count int
	// Records are the first few that the caller may read.
	Records []Record
}

// Record names a stored row.
type Record struct {
	ID   int
	Name string
}

// target is a type of record that others refer to.
type target struct {
	// askers may delete such a record, and so may learn how much depends on it.
	askers  []viewer.Role
	sources []source
}

// source looks for references in one type of record. It counts them all and names a few.
type source struct {
	apiType, label string
	find           func(ctx context.Context, db *ent.Client, ids []int) (count int, named []Record, err error)
}

// Find lists what refers to any of the given records of one API type.
func Find(ctx context.Context, db *ent.Client, apiType string, ids []int) ([]Usage, error) {
	if err := fault.AtMost(maxIDs, len(ids)); err != nil {
		return nil, err
	}
	target, isReferredTo := targets[apiType]
	if !isReferredTo || len(ids) == 0 {
		return nil, nil
	}
	if !viewer.From(ctx).Has(target.askers...) {
		return nil, fault.ErrForbidden
	}

	var usages []Usage
	for _, source := range target.sources {
		count, _, err := source.find(viewer.Unrestricted(ctx), db, ids)
		if err != nil {
			return nil, err
		}
		if count == 0 {
			continue
		}
		_, named, err := source.find(ctx, db, ids)
		if err != nil && !fault.Is(err, fault.Forbidden) {
			return nil, err
		}
		usages = append(usages, Usage{source.apiType, source.label, count, named})
	}
	return usages, nil
}

func overlap(a, b []int) bool {
	return slices.ContainsFunc(a, func(id int) bool { return slices.Contains(b, id) })
}
