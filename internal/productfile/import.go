package productfile

import (
	"context"
	"slices"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/shopspring/decimal"

	"theke/domain/fault"
	"theke/domain/pricing"
	"theke/ent"
	"theke/ent/branch"
	"theke/ent/logentry"
	"theke/internal/assortment"
	"theke/internal/media"
	"theke/internal/records"
)

// batchSize is how many products one statement inserts, and how often progress is told.
const batchSize = 25

// Options says how to read a file and what to do with it. The GraphQL input ProductImportOptions
// describes its fields.
type Options struct {
	IsDryRun    bool
	HeaderRow   *int
	Columns     []string
	DefaultTax  *decimal.Decimal
	MenuID      *int
	NewMenuName *string

	// OnProgress is called inside the transaction, so it must not wait.
	OnProgress func(done, total int)
}

func (o Options) check() error {
	var failures fault.List
	if o.DefaultTax != nil {
		failures.Add("defaultTax", pricing.CheckRate(*o.DefaultTax))
	}
	if o.HeaderRow != nil && *o.HeaderRow < 0 {
		failures.Add("headerRow", fault.ErrNegative)
	}
	if o.MenuID != nil && o.NewMenuName != nil {
		failures.Add("newMenuName", fault.Invalidf("Bitte wählen Sie einen bestehenden oder einen neuen Produktkatalog."))
	}
	return failures.Err()
}

// Import stores all rows of a file or none. A dry run reports problems; a real one fails with them.
func (s *Service) Import(ctx context.Context, data []byte, options Options) (*Report, error) {
	if err := Authorize(ctx); err != nil {
		return nil, err
	}
	if err := options.check(); err != nil {
		return nil, err
	}
	f, err := readFile(data, options)
	if err != nil {
		return nil, err
	}

	var report *Report
	run := func(ctx context.Context) error {
		p, err := s.plan(ctx, f, options)
		if err != nil {
			return err
		}
		if report = p.report(); options.IsDryRun {
			return nil
		}
		if err := report.Err(); err != nil {
			return err
		}
		return s.store(ctx, p, options, report)
	}
	if options.IsDryRun {
		err = run(ctx)
		return report, err
	}
	err = s.db.Write(ctx, func(ctx context.Context) error {
		if err := s.db.Lock(ctx, assortment.LockName); err != nil {
			return err
		}
		return run(ctx)
	})
	return report, err
}

// ImportText imports CSV text, or any file that comes as a data URL.
func (s *Service) ImportText(ctx context.Context, data string, options Options) (*Report, error) {
	if !strings.HasPrefix(data, "data:") {
		return s.Import(ctx, []byte(data), options)
	}
	file, err := media.Submission{Data: data}.Decode()
	if err != nil {
		return nil, err
	}
	return s.Import(ctx, file.Data, options)
}

func (s *Service) store(ctx context.Context, p *plan, options Options, report *Report) error {
	quietly := records.Unlogged(ctx)
	for _, category := range p.newCategories {
		created, err := s.db.Category.Create().SetName(category.name).Save(quietly)
		if err != nil {
			return err
		}
		category.id = created.ID
	}

	pending := slices.DeleteFunc(slices.Clone(p.lines), func(l *line) bool { return l.before != nil && len(l.changed) == 0 })
	var createdIDs []int
	done := 0
	for batch := range slices.Chunk(pending, batchSize) {
		ids, err := s.storeBatch(quietly, batch)
		if err != nil {
			return err
		}
		createdIDs, done = append(createdIDs, ids...), done+len(batch)
		if options.OnProgress != nil {
			options.OnProgress(done, len(pending))
		}
	}

	var err error
	if report.MenuID, err = s.putOnMenu(ctx, createdIDs, options); err != nil || len(pending) == 0 {
		return err
	}
	return records.Log(ctx, s.db, s.db.LogEntry.Create().
		SetType(logentry.TypeImported).SetEntity("Product").SetMessage("Produkte importiert: "+report.Summary()))
}

func (s *Service) storeBatch(ctx context.Context, batch []*line) (createdIDs []int, err error) {
	var creates []*ent.ProductCreate
	for _, l := range batch {
		if l.before != nil {
			if err := s.update(ctx, l); err != nil {
				return nil, err
			}
			continue
		}
		create := s.db.Product.Create()
		for _, field := range fields {
			if err := field.store(l.after, create.Mutation()); err != nil {
				return nil, err
			}
		}
		creates = append(creates, create)
	}
	created, err := s.db.Product.CreateBulk(creates...).Save(ctx)
	for _, p := range created {
		createdIDs = append(createdIDs, p.ID)
	}
	return createdIDs, err
}

func (s *Service) update(ctx context.Context, l *line) error {
	update := s.db.Product.UpdateOne(&l.before.Product)
	for _, i := range l.changed {
		if err := fields[i].store(l.after, update.Mutation()); err != nil {
			return err
		}
	}
	err := update.Exec(ctx)
	if failures, isExpected := fault.From(err); isExpected {
		return fault.Invalidf("%s", &Problem{Row: l.Number, Message: failures[0].Message})
	}
	return err
}

func (s *Service) putOnMenu(ctx context.Context, productIDs []int, options Options) (*int, error) {
	menuID := options.MenuID
	if len(productIDs) == 0 || (menuID == nil && options.NewMenuName == nil) {
		return nil, nil
	}
	if menuID == nil {
		branchIDs, err := s.db.Branch.Query().Where(branch.Not(branch.HasMenus())).IDs(ctx)
		if err != nil {
			return nil, err
		}
		menu, err := s.db.Menu.CreateFrom(ctx, ent.MenuInput{
			Name:      graphql.OmittableOf(options.NewMenuName),
			BranchIDs: graphql.OmittableOf(branchIDs),
		})
		if err != nil {
			return nil, err
		}
		menuID = &menu.ID
	}
	_, err := s.assortment.AddToMenu(ctx, *menuID, productIDs)
	if ent.IsNotFound(err) {
		return nil, fault.ErrUnknownRecord.At("menuId")
	}
	return menuID, err
}
