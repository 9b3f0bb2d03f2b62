package graph

import (
	"context"
	"strings"

	"theke/ent"
	"theke/graph/model"
	"theke/internal/productfile"
)

func (r *mutationResolver) ProductsImport(ctx context.Context, data string, options *productfile.Options) (*model.ProductImportPayload, error) {
	if options == nil {
		options = &productfile.Options{}
	}
	report, err := r.ProductFiles.ImportText(ctx, data, *options)
	return &model.ProductImportPayload{Report: report}, err
}

func (r *queryResolver) ProductsExport(ctx context.Context, filter *ent.ProductFilter) (string, error) {
	export, err := r.ProductFiles.Export(ctx, filter)
	if err != nil {
		return "", err
	}
	var csv strings.Builder
	err = export.WriteCSV(&csv)
	return csv.String(), err
}

func (r *queryResolver) ProductsExportURL(ctx context.Context, format model.SheetFormat) (string, error) {
	return r.address("/products/export", parameters{"format": lower(format)}), nil
}
