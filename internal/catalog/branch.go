package catalog

import (
	"slices"
	"time"

	"theke/domain/goods"
	"theke/domain/orders"
	"theke/domain/pricing"
	"theke/domain/text"
	"theke/ent"
)

// Branch is a public branch.
type Branch struct {
	*ent.Branch

	Tags           []*Tag
	Images         []*ent.Image
	Logo           *ent.Image
	Tables         []*ent.DiningTable
	OrderTypes     []orders.Requirements
	PaymentMethods []orders.PaymentMethod
	// StoredThrottles may have ended since the snapshot was built.
	StoredThrottles orders.Throttles
	IsTipEnabled    bool
	TipPercentages  []int

	shortages  map[int]goods.Shortage
	menus      index[*Menu]
	menuStarts []goods.MenuStart
}

func (s *Snapshot) newBranch(stored *ent.Branch, tables []*ent.DiningTable) *Branch {
	b := &Branch{
		Branch:         stored,
		Images:         s.images.list(stored.ImageIds),
		Logo:           s.images.optional(stored.LogoID),
		OrderTypes:     orderTypes(stored),
		PaymentMethods: s.Settings.paymentMethods(stored),
	}
	b.offerTips(s.Settings)
	for _, tag := range stored.Edges.Tags {
		b.Tags = append(b.Tags, s.newTag(tag))
	}
	for _, table := range tables {
		if table.BranchID == b.ID {
			b.Tables = append(b.Tables, table)
		}
	}
	slices.SortFunc(b.Tables, func(x, y *ent.DiningTable) int { return text.NaturalCompare(x.Identifier, y.Identifier) })
	for _, menu := range s.menus {
		if slices.Contains(menu.BranchIDs, b.ID) {
			b.menus.add(menu.ID, menu.at(b.ID))
			b.menuStarts = append(b.menuStarts, menu.start())
		}
	}
	return b
}

func orderTypes(b *ent.Branch) []orders.Requirements {
	var offered []orders.Requirements
	if b.IsTakeawayEnabled {
		offered = append(offered, orders.Requirements{
			Type:  orders.Takeaway,
			Email: b.IsTakeawayEmailRequired, Phone: b.IsTakeawayPhoneRequired, Address: b.IsTakeawayAddressRequired,
		})
	}
	if b.IsDeliveryEnabled {
		offered = append(offered, orders.Requirements{
			Type:  orders.Delivery,
			Email: b.IsDeliveryEmailRequired, Phone: b.IsDeliveryPhoneRequired, Address: b.IsDeliveryAddressRequired,
		})
	}
	if b.IsDineInEnabled {
		offered = append(offered, orders.Requirements{
			Type:  orders.DineIn,
			Email: b.IsDineInEmailRequired, Phone: b.IsDineInPhoneRequired, Address: b.IsDineInAddressRequired,
			Table: b.IsTableSelectionEnabled,
		})
	}
	return offered
}

// Requirements is what checkout asks for with an order type, or false if the branch lacks the type.
func (b *Branch) Requirements(orderType orders.Type) (orders.Requirements, bool) {
	for _, offered := range b.OrderTypes {
		if offered.Type == orderType {
			return offered, true
		}
	}
	return orders.Requirements{Type: orderType}, false
}

// Area finds a delivery area by its name, or returns nil.
func (b *Branch) Area(name string) *pricing.DeliveryArea {
	for i := range b.DeliveryAreas {
		if b.DeliveryAreas[i].Area == name {
			return &b.DeliveryAreas[i]
		}
	}
	return nil
}

// Table finds one of the branch's tables, or returns nil.
func (b *Branch) Table(id int) *ent.DiningTable {
	return find(b.Tables, func(table *ent.DiningTable) bool { return table.ID == id })
}

// ActiveMenu is the menu that the branch sells from now, or nil.
func (b *Branch) ActiveMenu(now time.Time) *Menu {
	id, _ := goods.ActiveMenu(b.menuStarts, now)
	return b.menus.byID[id]
}
