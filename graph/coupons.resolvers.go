package graph

import (
	"context"

	"entgo.io/contrib/entgql"

	"theke/domain/civil"
	"theke/domain/pricing"
	"theke/ent"
	"theke/graph/model"
	"theke/internal/catalog"
)

func (r *couponResolver) State(ctx context.Context, obj *ent.Coupon) (pricing.CouponState, error) {
	return fromSnapshot(ctx, r.Catalog, func(s *catalog.Snapshot) pricing.CouponState {
		return obj.StateOn(civil.DateOf(r.Clock.Now(), s.Zone()))
	})
}

func (r *mutationResolver) CouponCreate(ctx context.Context, input ent.CouponInput) (*model.CouponPayload, error) {
	coupon, err := r.DB.Coupon.CreateFrom(ctx, input)
	return &model.CouponPayload{Coupon: coupon}, err
}

func (r *mutationResolver) CouponUpdate(ctx context.Context, id int, revision *int, input ent.CouponInput) (*model.CouponPayload, error) {
	coupon, err := r.DB.Coupon.UpdateFrom(ctx, id, revision, input)
	return &model.CouponPayload{Coupon: coupon}, err
}

func (r *mutationResolver) CouponDelete(ctx context.Context, id int) (*model.ActionPayload, error) {
	return &model.ActionPayload{}, r.DB.Coupon.Remove(ctx, id)
}

func (r *queryResolver) Coupons(ctx context.Context, first int, after *entgql.Cursor[int], filter *ent.CouponFilter, sort *ent.CouponOrder) (*ent.CouponConnection, error) {
	return r.DB.Coupon.Query().Matching(filter).Paginate(ctx, after, &first, nil, nil, ent.WithCouponOrder(sort))
}

func (r *queryResolver) Coupon(ctx context.Context, id int) (*ent.Coupon, error) {
	return orNull(r.DB.Coupon.Get(ctx, id))
}

func (r *queryResolver) StoreAcceptsCoupons(ctx context.Context, branch string) (bool, error) {
	return r.Ordering.AcceptsCoupons(ctx, branch)
}
