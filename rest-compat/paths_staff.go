package restcompat

const timeClock = "/time-tracking/{username}/{token}"

var byDay = map[string]string{"from": "dayFrom", "to": "dayTo"}

var staffPaths = paths{
	resources: []resource{
		{path: "working-activities", one: "workingActivity", list: "workingActivities", parameters: byDay},
		{path: "working-corrections", one: "workingCorrection", list: "workingCorrections", parameters: byDay},
		{path: "working-schedules", one: "workingSchedule", list: "workingSchedules", parameters: byDay},
		{
			path: "leave-requests", one: "leaveRequest", list: "leaveRequests",
			parameters: map[string]string{"from": "lastDayFrom", "to": "firstDayTo"},
		},
		{path: "projects", one: "project", list: "projects"},
		{path: "tasks", one: "task", list: "tasks"},
	},
	actions: []action{
		{pattern: "GET /working-activities/running", field: "runningActivities"},
		{pattern: "POST /leave-requests/{id}/approve", field: "leaveRequestApprove"},
		{pattern: "POST /leave-requests/{id}/decline", field: "leaveRequestDecline"},
		{pattern: "POST /leave-requests/{id}/cancel", field: "leaveRequestCancel"},
		{pattern: "POST /tasks/{id}/status", field: "taskMove"},
		{pattern: "GET /time-sheets", field: "timeSheet"},
		{pattern: "POST /time-sheets/lock", field: "timeSheetLock"},
		{pattern: "POST /time-sheets/unlock", field: "timeSheetUnlock"},
		{pattern: "GET /time-sheets/holiday-balances", field: "holidayBalances"},
		{pattern: "POST /time-sheets/holiday-balances", field: "holidayAccountSet"},
		{pattern: "POST /users/{userId}/time-clock-link", field: "timeClockLinkCreate"},
		{pattern: "DELETE /users/{userId}/time-clock-link", field: "timeClockLinkRevoke"},

		{pattern: "GET " + timeClock + "/me", field: "timeClock"},
		{pattern: "GET " + timeClock + "/working-schedules", field: "timeClockShifts"},
		{pattern: "GET " + timeClock + "/working-activities", field: "timeClockActivities"},
		{pattern: "POST " + timeClock + "/working-activities/start", field: "timeClockStart"},
		{pattern: "POST " + timeClock + "/working-activities/pause", field: "timeClockPause"},
		{pattern: "POST " + timeClock + "/working-activities/resume", field: "timeClockResume"},
		{pattern: "POST " + timeClock + "/working-activities/end", field: "timeClockEnd"},
	},
}
