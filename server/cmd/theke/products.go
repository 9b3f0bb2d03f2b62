package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"theke/domain/exact"
	"theke/internal/app"
	"theke/internal/productfile"
	"theke/internal/sheet"
)

type importCommand struct {
	Products importProductsCommand `cmd:"" help:"Create and update products from a CSV or XLSX file."`
}

type importProductsCommand struct {
	File       *os.File `arg:"" help:"The file, or - for standard input."`
	DryRun     bool     `help:"Print the rows as understood, and store nothing."`
	Columns    []string `help:"What each column holds, by the export's headings; empty to ignore one." placeholder:"Name,,Preis"`
	HeaderRow  *int     `help:"The row with the headings, or 0 for none." placeholder:"N"`
	DefaultTax string   `help:"Tax rate of new products whose row has none." placeholder:"RATE"`
	Menu       *int     `help:"Put the new products on this menu." placeholder:"ID"`
	NewMenu    *string  `help:"Put them on a new menu, for the branches that have none." placeholder:"NAME"`
}

func (c *importProductsCommand) Run(ctx context.Context, storage *storage) error {
	defer c.File.Close()
	data, err := io.ReadAll(io.LimitReader(c.File, sheet.MaxSize+1))
	if err != nil {
		return err
	}
	options := productfile.Options{
		IsDryRun: c.DryRun, HeaderRow: c.HeaderRow, Columns: c.Columns, MenuID: c.Menu, NewMenuName: c.NewMenu,
	}
	if c.DefaultTax != "" {
		rate, err := exact.Parse(strings.Replace(c.DefaultTax, ",", ".", 1))
		if err != nil {
			return fmt.Errorf("--default-tax: %w", err)
		}
		options.DefaultTax = &rate
	}

	return storage.withApp(ctx, func(ctx context.Context, a *app.App) error {
		report, err := a.ProductFiles.Import(ctx, data, options)
		if report == nil {
			return err
		}
		printRemarks(report)
		switch {
		case report.ProblemCount > 0:
			return fmt.Errorf("nichts importiert, Fehler in der Datei: %d", report.ProblemCount)
		case err != nil:
			return errors.Join(errors.New("nichts importiert"), err)
		case c.DryRun:
			return report.WriteCSV(os.Stdout)
		}
		fmt.Println("Produkte importiert:", report.Summary())
		return nil
	})
}

func printRemarks(report *productfile.Report) {
	for _, column := range report.Columns {
		if column.Field == "" && column.Example != "" {
			fmt.Fprintf(os.Stderr, "Die Spalte „%s“ wird nicht importiert.\n", column.Heading)
		}
	}
	for _, row := range report.SkippedRows {
		fmt.Fprintf(os.Stderr, "Zeile %d enthält nur eine Zelle und wird übersprungen.\n", row)
	}
	for _, problem := range report.Problems {
		fmt.Fprintln(os.Stderr, problem)
	}
}

type exportCommand struct {
	Products exportProductsCommand `cmd:"" help:"Print all products."`
}

type exportProductsCommand struct {
	Format string `default:"csv" enum:"csv,xlsx" help:"The file format (csv or xlsx)."`
}

func (c *exportProductsCommand) Run(ctx context.Context, storage *storage) error {
	return storage.withApp(ctx, func(ctx context.Context, a *app.App) error {
		export, err := a.ProductFiles.Export(ctx, nil)
		switch {
		case err != nil:
			return err
		case c.Format == "xlsx":
			return export.WriteXLSX(os.Stdout)
		}
		return export.WriteCSV(os.Stdout)
	})
}
