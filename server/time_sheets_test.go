package server_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"theke/domain/viewer"
	. "theke/server/apitest"
)

func TestTimeSheets(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch := shop.Branch("mitte").ID
		manager, anna := shop.Staff(viewer.Manager, branch), shop.Staff(viewer.Employee, branch).UserID
		shop.Admin.Put(fmt.Sprint("/users/", anna), JSON{"firstName": "=Anna", "personnelNumber": "007", "weeklyHours": 40}).Data()
		shop.SetTime("2027-11-15 12:00")
		work := func(from, to string) string {
			return fmt.Sprint("/working-activities/", manager.Create("/working-activities", Activity(anna, branch, from, to)))
		}
		sums := func(month string) string {
			sheet := manager.Get(fmt.Sprintf("/time-sheets?month=%s&user=%d", month, anna)).Data()
			return sheet.Get("total.[workedSeconds,nightSeconds,sundaySeconds,holidaySeconds]").Raw
		}
		hours := func(worked, night, sunday, holiday int) string {
			return fmt.Sprintf("[%d,%d,%d,%d]", worked*3600, night*3600, sunday*3600, holiday*3600)
		}

		spring, autumn := work("2027-03-27 22:00", "2027-03-28 06:00"), work("2027-10-30 22:00", "2027-10-31 06:00")
		assert.EqualValues(t, 7*3600, manager.Get(spring).Data().Get("workedSeconds").Int())
		assert.EqualValues(t, 9*3600, manager.Get(autumn).Data().Get("workedSeconds").Int())
		monthEnd := work("2027-10-31 21:00", "2027-11-01 02:00")
		assert.Equal(t, hours(7, 6, 5, 0), sums("2027-03"))
		assert.Equal(t, hours(9+3, 8+2, 7+3, 0), sums("2027-10"))
		assert.Equal(t, hours(2, 2, 0, 2), sums("2027-11"))
		assert.Len(t, manager.Get(fmt.Sprint("/working-activities?from=2027-10-01&to=2027-10-30&user=", anna)).Data().Array(), 1)

		manager.Post("/working-activities", Activity(anna, branch, "2027-10-31 05:00", "2027-10-31 07:00")).Refused(409, "startedAt")
		manager.Post("/working-activities", Activity(anna, branch, "2027-10-05 12:00", "2027-10-05 08:00")).Refused(422, "endedAt")

		t.Log("corrections")
		lunch := JSON{"breaks": []JSON{{"from": Instant("2027-10-31 03:00"), "to": Instant("2027-10-31 04:00")}}}
		manager.Put(autumn, lunch).Refused(422, "correctionReason")
		manager.Put(autumn, Merge(lunch, JSON{"correctionReason": "Pause vergessen"})).Data()
		manager.Put(autumn, JSON{"endedAt": Instant("2027-10-31 07:00")}).Refused(422, "correctionReason")
		manager.Put(autumn, manager.Get(autumn).Data().Raw).Data()
		correction := manager.Get("/working-corrections").Data().Get("0")
		assert.Equal(t, `["Pause vergessen",0,1]`, correction.Get("[reason,before.breaks.#,after.breaks.#]").Raw)
		manager.Delete(spring + "?correctionReason=Doppelt").Data()
		assert.Contains(t, shop.Admin.Get("/logs").Data().Get("0.message").String(), "am 27.03.2027 entfernt: Doppelt")

		t.Log("exports")
		shift := fmt.Sprint("/working-schedules/", manager.Create("/working-schedules",
			Merge(Shift(anna, branch, "2027-10-30 22:00", "2027-10-31 06:00"), JSON{"breakMinutes": 30})))
		export := fmt.Sprint("/time-sheets/export?month=2027-10&user=", anna)
		assert.Contains(t, manager.Get(export).Body, "007;'=Anna;10/2027;160,00;8,50;11,00;1,00;9,00;9,00;0,00;0,00;")
		assert.Contains(t, manager.Get(export+"&rows=days").Body, "31.10.2027;00:00–06:00, 21:00–24:00;Filiale mitte;;6,50;9,00;")
		book, err := excelize.OpenReader(strings.NewReader(manager.Get(export + "&format=xlsx").Body))
		require.NoError(t, err)
		rows, err := book.GetRows("Arbeitszeiten 2027-10")
		require.NoError(t, err)
		assert.Equal(t, []string{"007", "=Anna", "10/2027", "160.00", "8.50", "11.00"}, rows[1][:6])
		manager.Get("/time-sheets/export?month=Oktober").Refused(422, "month")

		t.Log("locks")
		november := work("2027-11-10 08:00", "2027-11-10 12:00")
		sick := manager.Create("/leave-requests",
			JSON{"user": anna, "kind": "sick", "firstDay": "2027-10-04", "lastDay": "2027-10-05", "isApproved": true})
		october, reason := JSON{"branch": branch, "month": "2027-10"}, JSON{"correctionReason": "Irrtum"}
		manager.Post("/time-sheets/lock", october).Data()
		before := manager.Get(export).Body
		for name, refused := range map[string]*Response{
			"new":            manager.Post("/working-activities", Activity(anna, branch, "2027-10-05 08:00", "2027-10-05 12:00")),
			"reaching in":    manager.Post("/working-activities", Activity(anna, branch, "2027-09-30 22:00", "2027-10-01 01:00")),
			"a comment":      shop.Admin.Put(autumn, JSON{"comment": "x"}),
			"its other half": manager.Put(monthEnd, Merge(reason, JSON{"endedAt": Instant("2027-11-01 03:00")})),
			"moving in":      manager.Put(november, Merge(reason, Activity(anna, branch, "2027-10-10 08:00", "2027-10-10 12:00"))),
			"moving out":     manager.Put(autumn, Merge(reason, Activity(anna, branch, "2027-11-11 08:00", "2027-11-11 12:00"))),
			"deleting":       manager.Delete(autumn),
			"a new shift":    manager.Post("/working-schedules", Shift(anna, branch, "2027-10-05 08:00", "2027-10-05 12:00")),
			"moving a shift": manager.Put(shift, Shift(anna, branch, "2027-11-05 08:00", "2027-11-05 12:00")),
			"deleting one":   manager.Delete(shift),
			"new leave":      manager.Post("/leave-requests", JSON{"user": anna, "firstDay": "2027-10-11", "lastDay": "2027-10-11"}),
			"undoing leave":  manager.Post(fmt.Sprintf("/leave-requests/%d/cancel", sick), nil),
		} {
			assert.Contains(t, refused.Refused(409, ""), "10/2027 ist abgeschlossen", name)
		}
		assert.Equal(t, before, manager.Get(export).Body)
		manager.Post("/time-sheets/unlock", october).Data()
		manager.Delete(shift).Data()

		t.Log("a locked month outlasts contracts, hirings and the branch's holidays")
		lastMonth, wholeSheet := JSON{"branch": branch, "month": "2027-11"}, "/time-sheets/export?month=2027-11"
		leaving := shop.Staff(viewer.Employee, branch).UserID
		manager.Post("/time-sheets/lock", lastMonth).Data()
		handedOver := manager.Get(wholeSheet).Body
		assert.Contains(t, handedOver, "11/2027;168,00;0,00;6,00;0,00;2,00;0,00;2,00;")
		shop.Admin.Put(fmt.Sprint("/users/", anna), JSON{"weeklyHours": 20}).Data()
		shop.Admin.Put(fmt.Sprint("/users/", leaving), JSON{"isEnabled": false}).Data()
		shop.Admin.Put(fmt.Sprint("/branches/", branch), JSON{"country": "DE", "holidayRegion": "HH"}).Data()
		shop.Staff(viewer.Employee, branch)
		assert.Equal(t, handedOver, manager.Get(wholeSheet).Body)
		manager.Post("/time-sheets/unlock", lastMonth).Data()
		assert.Contains(t, manager.Get(wholeSheet).Body, "11/2027;88,00;0,00;6,00;0,00;2,00;0,00;0,00;")

		t.Log("somebody who has left the branch stays on its sheet")
		shop.Admin.Put(fmt.Sprint("/users/", anna), JSON{"branches": []int{}}).Data()
		assert.Equal(t, "=Anna", manager.Get(autumn).Data().Get("user.name").String())
		assert.Contains(t, manager.Get(export).Body, ";11,00;")
	})
}

func TestShiftPlanAndLeave(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		shop.Admin.Post("/branches", JSON{"identifier": "x", "name": "x", "holidayRegion": "BY"}).Refused(422, "holidayRegion")
		branch := shop.Branch("mitte", JSON{"country": "DE", "holidayRegion": "BY"}).ID
		other := shop.Branch("nord").ID
		manager, anna := shop.Staff(viewer.Manager, branch), shop.Staff(viewer.Employee, branch, other)
		shop.Admin.Put(fmt.Sprint("/users/", anna.UserID), JSON{"weeklyHours": 40}).Data()
		balance := func() string {
			return anna.Get("/time-sheets/holiday-balances").Data().Get("0.[requested,approved,balance]").Raw
		}
		decide := func(who *Client, id int, verb string) *Response {
			return who.Post(fmt.Sprintf("/leave-requests/%d/%s", id, verb), nil)
		}

		assert.Equal(t, "[0,0,20]", balance(), "the statutory four weeks")
		account := JSON{"user": anna.UserID, "year": 2027, "entitlement": 28, "carryOver": 1.5}
		anna.Post("/time-sheets/holiday-balances", account).Refused(403, "")
		manager.Post("/time-sheets/holiday-balances", account).Data()
		// The week of Corpus Christi.
		request := anna.Create("/leave-requests", JSON{"firstDay": "2027-05-25", "lastDay": "2027-05-30"})
		assert.Equal(t, "[3,0,29.5]", balance())
		anna.Post("/leave-requests", JSON{"firstDay": "2027-05-28", "lastDay": "2027-06-01"}).Refused(409, "firstDay")
		anna.Post("/leave-requests", JSON{"firstDay": "2027-06-05", "lastDay": "2027-06-06"}).Refused(422, "firstDay")
		anna.Post("/leave-requests", JSON{"firstDay": "2027-06-07", "lastDay": "2027-06-07", "isApproved": true}).Refused(403, "")
		decide(anna, request, "approve").Refused(403, "")
		decide(manager, request, "approve").Data()
		decide(manager, request, "approve").Data()
		decide(manager, request, "decline").Refused(409, "")
		decide(anna, request, "cancel").Refused(403, "")
		assert.Equal(t, "[0,3,26.5]", balance())
		managers := manager.Create("/leave-requests", JSON{"firstDay": "2027-06-07", "lastDay": "2027-06-07", "isHalfDay": true})
		decide(manager, managers, "approve").Refused(403, "")
		assert.Equal(t, "0.5", decide(manager, managers, "cancel").Data().Get("days").Raw)
		shop.Admin.Delete(fmt.Sprint("/users/", anna.UserID)).Refused(409, "")

		plan := func(week string) string {
			row := manager.GraphQL(`query($branch: ID!, $week: Date!) { shiftPlan(branchId: $branch, week: $week) { rows {
				plannedSeconds targetSeconds daysElsewhere shifts { shift { day } warnings { kind } }
			} } }`, JSON{"branch": branch, "week": week}).Data().Get("shiftPlan.rows.0")
			return fmt.Sprint(row.Get("plannedSeconds").Int()/3600, "/", row.Get("targetSeconds").Int()/3600,
				row.Get("[daysElsewhere,shifts.#.shift.day,shifts.#.warnings.#.kind]").Raw)
		}
		monday := manager.Create("/working-schedules", Shift(anna.UserID, branch, "2027-05-17 08:00", "2027-05-17 12:00"))
		manager.Create("/working-schedules", Shift(anna.UserID, branch, "2027-05-19 06:00", "2027-05-19 10:00"))
		shop.Admin.Create("/working-schedules", Shift(anna.UserID, other, "2027-05-18 18:00", "2027-05-18 23:00"))
		assert.Equal(t, `13/32[["2027-05-18"],["2027-05-17","2027-05-19"],[[],["SHORT_REST"]]]`, plan("2027-05-20"))

		copyWeek := func() string {
			return manager.GraphQL(`mutation($input: ShiftPlanCopyInput!) { shiftPlanCopy(input: $input) { week { copied skipped } } }`,
				JSON{"input": JSON{"branchId": branch, "from": "2027-05-17", "to": "2027-05-24"}}).Data().Get("shiftPlanCopy.week").Raw
		}
		assert.JSONEq(t, `{"copied": 1, "skipped": 1}`, copyWeek(), "Wednesday is leave")
		assert.JSONEq(t, `{"copied": 0, "skipped": 2}`, copyWeek())
		manager.GraphQL(`mutation($id: ID!, $user: ID!) {
			workingScheduleCopy(id: $id, userId: $user, day: "2027-05-24") { errors { code } }
			workingScheduleMove(id: $id, userId: $user, day: "2027-05-26") { errors { code } }
		}`, JSON{"id": monday, "user": anna.UserID}).Data()
		assert.Equal(t, `12/8[[],["2027-05-24","2027-05-24","2027-05-26"],[["OVERLAP"],["OVERLAP"],["ON_LEAVE"]]]`, plan("2027-05-24"))

		task := fmt.Sprint("/tasks/", manager.Create("/tasks", JSON{"name": "Putzen", "branch": branch, "assignee": anna.UserID}))
		anna.Put(task, JSON{"name": "Ruhen"}).Refused(403, "")
		anna.Post(task+"/status", JSON{"status": "inProgress"}).Data()
		assert.Len(t, manager.Get(fmt.Sprint("/tasks?status=inProgress&assignee=", anna.UserID)).Data().Array(), 1)
		assert.Empty(t, manager.Get("/tasks?status=open").Data().Array())
		shop.Admin.Create("/projects", JSON{"name": "Für alle"})
		assert.Len(t, anna.Get("/projects?q=fur").Data().Array(), 1)
	})
}
