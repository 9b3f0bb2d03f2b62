package demo

import (
	"context"

	"theke/ent/department"
	"theke/ent/device"
)

// No hardware stands behind these, so they are disabled: the demo calls nowhere and shows no failure.
func (s *shop) addDevices(ctx context.Context) error {
	branch := s.branches[mitte]
	kitchen, err := s.db.Department.Query().Where(department.BranchID(branch.ID), department.Name("Küche")).OnlyID(ctx)
	if err != nil {
		return err
	}
	return s.db.Device.CreateBulk(
		s.db.Device.Create().SetBranch(branch).SetIdentifier("kuechendrucker").SetName("Küchendrucker").
			SetProtocol(device.ProtocolCloudprnt).SetLineWidth(48).SetIsEnabled(false).
			SetPrintOn(device.PrintOnConfirmation).SetTicketLayout(device.TicketLayoutKitchen).AddDepartmentIDs(kitchen),
		s.db.Device.Create().SetBranch(branch).SetIdentifier("thekendrucker").SetName("Thekendrucker").
			SetProtocol(device.ProtocolServerDirectPrint).SetIsEnabled(false),
		s.db.Device.Create().SetBranch(branch).SetIdentifier("thekentablet").SetName("Tablet an der Theke").
			SetType(device.TypeNotification).SetProtocol(device.ProtocolWebPush).SetIsEnabled(false),
	).Exec(ctx)
}
