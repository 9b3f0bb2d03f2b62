package leave

import (
	"fmt"

	"github.com/shopspring/decimal"

	"theke/domain/civil"
	"theke/domain/worktime"
)

// Account is what was agreed for one year, in working days.
type Account struct {
	Entitlement decimal.Decimal
	// CarryOver is nil for whatever the year before left.
	CarryOver *decimal.Decimal
}

// Balance is one year's holiday, in working days.
type Balance struct {
	Year        int
	Entitlement decimal.Decimal
	CarryOver   decimal.Decimal
	// IsCarryOverFixed is true when the carry-over was entered rather than worked out.
	IsCarryOverFixed bool
	Approved         decimal.Decimal
	Requested        decimal.Decimal
}

// Remaining is the entitlement plus the carry-over minus the approved holiday.
func (b Balance) Remaining() decimal.Decimal { return b.Entitlement.Add(b.CarryOver).Sub(b.Approved) }

// BalanceOf works out a year from the accounts by year. A year without an account keeps the last
// entitlement, or has the statutory one. Days carry over from the first account on.
func BalanceOf(year int, accounts map[int]Account, absences []Absence, statutory decimal.Decimal) Balance {
	first := year
	for accounted := range accounts {
		first = min(first, accounted)
	}

	balance := Balance{Entitlement: statutory}
	for current := first; current <= year; current++ {
		next := Balance{Year: current, Entitlement: balance.Entitlement}
		if current > first {
			next.CarryOver = balance.Remaining()
		}
		if account, exists := accounts[current]; exists {
			next.Entitlement = account.Entitlement
			if account.CarryOver != nil {
				next.CarryOver, next.IsCarryOverFixed = *account.CarryOver, true
			}
		}
		next.Approved = Count(absences, wholeYear(current), Approved, Vacation)
		next.Requested = Count(absences, wholeYear(current), Requested, Vacation)
		balance = next
	}
	return balance
}

func wholeYear(year int) worktime.Period {
	return worktime.Period{First: civil.Date(fmt.Sprint(year, "-01-01")), Last: civil.Date(fmt.Sprint(year, "-12-31"))}
}
