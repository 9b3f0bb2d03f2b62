package graph

import (
	"theke/graph/generated"
)

func (r *Resolver) Branch() generated.BranchResolver { return &branchResolver{r} }

func (r *Resolver) Category() generated.CategoryResolver { return &categoryResolver{r} }

func (r *Resolver) Coupon() generated.CouponResolver { return &couponResolver{r} }

func (r *Resolver) Device() generated.DeviceResolver { return &deviceResolver{r} }

func (r *Resolver) FormRequest() generated.FormRequestResolver { return &formRequestResolver{r} }

func (r *Resolver) ImageTemplate() generated.ImageTemplateResolver { return &imageTemplateResolver{r} }

func (r *Resolver) LeaveRequest() generated.LeaveRequestResolver { return &leaveRequestResolver{r} }

func (r *Resolver) Menu() generated.MenuResolver { return &menuResolver{r} }

func (r *Resolver) Order() generated.OrderResolver { return &orderResolver{r} }

func (r *Resolver) Product() generated.ProductResolver { return &productResolver{r} }

func (r *Resolver) Project() generated.ProjectResolver { return &projectResolver{r} }

func (r *Resolver) Table() generated.TableResolver { return &tableResolver{r} }

func (r *Resolver) Task() generated.TaskResolver { return &taskResolver{r} }

func (r *Resolver) Token() generated.TokenResolver { return &tokenResolver{r} }

func (r *Resolver) Webhook() generated.WebhookResolver { return &webhookResolver{r} }

func (r *Resolver) WorkingActivity() generated.WorkingActivityResolver {
	return &workingActivityResolver{r}
}

func (r *Resolver) WorkingCorrection() generated.WorkingCorrectionResolver {
	return &workingCorrectionResolver{r}
}

func (r *Resolver) WorkingSchedule() generated.WorkingScheduleResolver {
	return &workingScheduleResolver{r}
}

type (
	branchResolver            struct{ *Resolver }
	categoryResolver          struct{ *Resolver }
	couponResolver            struct{ *Resolver }
	deviceResolver            struct{ *Resolver }
	formRequestResolver       struct{ *Resolver }
	imageTemplateResolver     struct{ *Resolver }
	leaveRequestResolver      struct{ *Resolver }
	menuResolver              struct{ *Resolver }
	orderResolver             struct{ *Resolver }
	productResolver           struct{ *Resolver }
	projectResolver           struct{ *Resolver }
	tableResolver             struct{ *Resolver }
	taskResolver              struct{ *Resolver }
	tokenResolver             struct{ *Resolver }
	webhookResolver           struct{ *Resolver }
	workingActivityResolver   struct{ *Resolver }
	workingCorrectionResolver struct{ *Resolver }
	workingScheduleResolver   struct{ *Resolver }
)
