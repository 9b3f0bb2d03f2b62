package graph

import (
	"theke/graph/generated"
)

func (r *Resolver) Branch() generated.BranchResolver { return &branchResolver{r} }

func (r *Resolver) Category() generated.CategoryResolver { return &categoryResolver{r} }

func (r *Resolver) Device() generated.DeviceResolver { return &deviceResolver{r} }

func (r *Resolver) FormRequest() generated.FormRequestResolver { return &formRequestResolver{r} }

func (r *Resolver) ImageTemplate() generated.ImageTemplateResolver { return &imageTemplateResolver{r} }

func (r *Resolver) Menu() generated.MenuResolver { return &menuResolver{r} }

func (r *Resolver) Order() generated.OrderResolver { return &orderResolver{r} }

func (r *Resolver) Product() generated.ProductResolver { return &productResolver{r} }

func (r *Resolver) Token() generated.TokenResolver { return &tokenResolver{r} }

type (
	branchResolver        struct{ *Resolver }
	categoryResolver      struct{ *Resolver }
	deviceResolver        struct{ *Resolver }
	formRequestResolver   struct{ *Resolver }
	imageTemplateResolver struct{ *Resolver }
	menuResolver          struct{ *Resolver }
	orderResolver         struct{ *Resolver }
	productResolver       struct{ *Resolver }
	tokenResolver         struct{ *Resolver }
)
