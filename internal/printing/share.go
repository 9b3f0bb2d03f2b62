package printing

import (
	"context"
	"slices"

	"theke/ent"
	"theke/ent/device"
	"theke/internal/routing"
)

// fleet is a branch's enabled printers, and the departments that divide an order among them.
type fleet struct {
	printers    []*ent.Device
	departments routing.Departments
}

func (s *Service) fleetOf(ctx context.Context, branchID int) (f fleet, err error) {
	f.printers, err = s.printers().Where(device.BranchID(branchID)).WithDepartments(routing.WithCategories).All(ctx)
	if len(f.printers) == 0 {
		return f, err
	}
	f.departments, err = routing.Of(ctx, s.db, branchID)
	return f, err
}

// share picks the lines that a printer prints: its departments', and what would otherwise slip through.
// That is a line which belongs to no department, and an order which no printer has asked for.
func (f fleet) share(printer *ent.Device, o *ent.Order) []*ent.OrderItem {
	if !slices.ContainsFunc(o.Edges.Items, f.isAskedFor) && isAutomatic(printer) {
		return o.Edges.Items
	}
	own := printer.Edges.Departments
	return slices.DeleteFunc(f.departments.Share(own, o.Edges.Items), func(item *ent.OrderItem) bool {
		return !routing.Asks(own, item) && f.isAskedFor(item)
	})
}

func (f fleet) hasShare(printer *ent.Device, o *ent.Order) bool { return len(f.share(printer, o)) > 0 }

// isAskedFor reports whether some printer prints a line by itself, going by its departments alone.
func (f fleet) isAskedFor(item *ent.OrderItem) bool {
	return slices.ContainsFunc(f.printers, func(printer *ent.Device) bool {
		return isAutomatic(printer) && routing.Asks(printer.Edges.Departments, item)
	})
}

func isAutomatic(printer *ent.Device) bool { return printer.PrintOn != device.PrintOnNever }
