package printing

import (
	"context"
	"slices"

	"theke/domain/ticket"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/device"
	"theke/ent/devicedelivery"
	"theke/ent/order"
	"theke/internal/ordering"
	"theke/internal/routing"
)

var purposes = map[devicedelivery.Kind]ticket.Purpose{
	devicedelivery.KindTicket:       ticket.First,
	devicedelivery.KindReprint:      ticket.Copy,
	devicedelivery.KindChange:       ticket.Change,
	devicedelivery.KindCancellation: ticket.Cancellation,
}

// Ticket words an order's ticket for a browser, with only these departments' items unless there are
// none. The kitchen view's has neither prices nor contact data, nor has any key's of a finished order.
func (s *Service) Ticket(ctx context.Context, orderID int, departmentIDs []int) (*ticket.Ticket, error) {
	o, err := s.loadOrder(ctx, orderID)
	if err != nil {
		return nil, err
	}
	all, err := routing.Of(ctx, s.db, o.BranchID)
	if err != nil {
		return nil, err
	}
	chosen := slices.DeleteFunc(slices.Clone(all), func(d *ent.Department) bool {
		return !slices.Contains(departmentIDs, d.ID)
	})
	v := viewer.From(ctx)
	slip := ticket.Slip{IsForKitchen: v.IsKitchen() || (v.IsKey() && o.State.IsFinal()), PrintedAt: s.clock.Now()}
	return new(slip.Of(asSeenBy(chosen, o, all.Share(chosen, o.Edges.Items)))), nil
}

// loadOrder loads an order with its items, under the viewer's rights.
func (s *Service) loadOrder(ctx context.Context, id int) (*ent.Order, error) {
	found, err := ordering.WithItems(s.db.Order.Query()).Where(order.ID(id)).Only(ctx)
	if ent.IsNotFound(err) {
		return nil, ordering.ErrNotFound
	}
	return found, err
}

// asSeenBy is an order with only these departments' share of its items.
func asSeenBy(departments routing.Departments, o *ent.Order, share []*ent.OrderItem) ticket.Order {
	seen := ticket.Order{
		UID: o.UID, Number: o.TicketNumber, Branch: o.BranchSnapshot, State: o.State, Type: o.Type,
		IsQuotation: o.IsQuotation, PlacedAt: o.CreatedAt, Appointment: o.Appointment,
		Comment: o.Comment, Customer: o.Customer,
		Currency: o.Currency, Totals: o.Pricing, PaymentMethod: o.PaymentMethod,
		Paid: o.PaidOnline - o.Refunded, Due: o.DueOnHandover(),
		OtherItems: len(o.Edges.Items) - len(share),
	}
	if o.TableIdentifier != nil {
		seen.Table = *o.TableIdentifier
	}
	if o.IsPaid() && !o.PaymentMethod.IsOnline() {
		seen.Paid = o.Pricing.Payable()
	}
	for _, d := range departments {
		seen.Departments = append(seen.Departments, d.Name)
	}
	for _, item := range share {
		seen.Items = append(seen.Items, ticket.Item{
			Name: item.Name, Amount: item.Amount, Unit: item.Unit, Choices: item.Parts, Components: item.Components,
			Gross: item.Gross, PriceModel: item.CalculationModel,
		})
	}
	return seen
}

func isForKitchen(printer *ent.Device) bool {
	return printer.TicketLayout == device.TicketLayoutKitchen
}

func paperOf(printer *ent.Device) ticket.Paper {
	paper := ticket.Paper{Width: printer.LineWidth, CodePage: ticket.CP858}
	if printer.CodePage == device.CodePageWindows1252 {
		paper.CodePage = ticket.Windows1252
	}
	return paper
}

// word words a delivery as the order stands now, and notes on the update what the slip will say.
func (s *Service) word(
	ctx context.Context, d *ent.DeviceDelivery, isRepeat bool, update *ent.DeviceDeliveryUpdateOne,
) (ticket.Ticket, error) {
	printer, err := s.db.Device.Query().Where(device.ID(d.DeviceID)).
		WithBranch().WithDepartments(routing.WithCategories).Only(ctx)
	if err != nil {
		return ticket.Ticket{}, err
	}
	if d.OrderID == nil {
		return s.trial(printer), nil
	}

	o, err := s.loadOrder(ctx, *d.OrderID)
	if err != nil {
		return ticket.Ticket{}, err
	}
	f, err := s.fleetOf(ctx, o.BranchID)
	if err != nil {
		return ticket.Ticket{}, err
	}
	slip := ticket.Slip{
		Purpose: purposes[d.Kind], EarlierNumber: o.TicketNumber,
		IsRepeat: isRepeat, IsForKitchen: isForKitchen(printer), PrintedAt: s.clock.Now(),
	}
	earlier, err := s.slips(printer.ID, o.ID).Where(devicedelivery.IDLT(d.ID), mayBeOnPaper).First(ctx)
	if earlier != nil {
		slip.EarlierNumber = earlier.TicketNumber
	}
	seen := asSeenBy(printer.Edges.Departments, o, f.share(printer, o))
	update.SetDigest(seen.Digest(slip.IsForKitchen)).SetTicketNumber(o.TicketNumber)
	return slip.Of(seen), ent.MaskNotFound(err)
}

// trial needs the printer's branch.
func (s *Service) trial(printer *ent.Device) ticket.Ticket {
	return ticket.Trial(nameOf(printer), printer.LineWidth, s.clock.Now(), printer.Edges.Branch.Zone())
}
