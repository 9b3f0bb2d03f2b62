package server_test

import (
	"fmt"
	"path"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"theke/domain/viewer"
	. "theke/server/apitest"
)

func TestTimeClock(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		branch, other := shop.Branch("mitte").ID, shop.Branch("nord").ID
		manager, anna := shop.Staff(viewer.Manager, branch), shop.Staff(viewer.Employee, branch)
		kitchen := shop.Admin.Create("/departments", JSON{"name": "Küche", "branch": branch})
		project := manager.Create("/projects", JSON{"name": "Inventur", "branch": branch})
		task := manager.Create("/tasks", JSON{"name": "Zählen", "branch": branch, "project": project, "assignee": anna.UserID})
		manager.Create("/working-schedules",
			Merge(Shift(anna.UserID, branch, "2027-02-08 12:30", "2027-02-08 20:00"), JSON{"department": kitchen}))
		clock := manager.TimeClock(anna.UserID)
		step := func(name string, body JSON) *Response {
			return shop.Guest.Post(clock+"/working-activities/"+name, Merge(JSON{}, body))
		}

		for _, impossible := range []string{"pause", "resume", "end"} {
			step(impossible, nil).Refused(409, "")
		}
		step("start", JSON{"branch": other}).Refused(422, "branch")
		started := step("start", JSON{"task": task, "startedAt": Instant("2027-02-08 06:00")}).Data()
		assert.Equal(t, Instant("2027-02-08 12:00"), started.Get("startedAt").String(), "the server sets the time")
		assert.Equal(t, "Inventur", started.Get("project.name").String())
		assert.Equal(t, "Sie sind bereits eingestempelt.", step("start", nil).Refused(409, ""))
		step("resume", nil).Refused(409, "")

		shop.Advance(3 * time.Hour)
		assert.True(t, step("pause", nil).Data().Get("isPaused").Bool())
		step("pause", nil).Refused(409, "")
		assert.Len(t, manager.Get("/working-activities/running").Data().Array(), 1)
		shop.Advance(30 * time.Minute)
		step("resume", nil).Data()
		shop.Advance(4 * time.Hour)
		step("pause", nil).Data()
		shop.Advance(10 * time.Minute)
		ended := step("end", nil).Data()
		assert.EqualValues(t, 7*3600, ended.Get("workedSeconds").Int())
		assert.Len(t, ended.Get("breaks").Array(), 2, "ending closes the running break")

		assert.Equal(t, "null", shop.Guest.Get(clock+"/me").Data().Get("workingActivity").Raw)
		assert.Equal(t, "Küche", shop.Guest.Get(clock+"/working-schedules").Data().Get("0.department.name").String())
		assert.EqualValues(t, kitchen, manager.Get("/working-activities").Data().Get("0.department.id").Int())
		for _, booked := range []string{fmt.Sprint("/projects/", project), fmt.Sprint("/tasks/", task)} {
			assert.EqualValues(t, 7*3600, manager.Get(booked).Data().Get("bookedSeconds").Int())
			manager.Delete(booked).Refused(409, "")
		}
		shop.Admin.Delete(fmt.Sprint("/departments/", kitchen)).Refused(409, "")
		shop.Admin.Delete(fmt.Sprint("/users/", anna.UserID)).Refused(409, "")

		statuses := atOnce(6, func(int) int { return step("start", nil).Status })
		assert.ElementsMatch(t, []int{200, 409, 409, 409, 409, 409}, statuses)
		assert.Len(t, shop.Guest.Get(clock+"/working-activities").Data().Array(), 2)

		shop.Advance(17 * time.Hour)
		assert.True(t, manager.Get("/working-activities/running").Data().Get("0.looksForgotten").Bool())
		assert.Contains(t, manager.Get("/time-sheets?month=2027-02").Body, "forgottenClockOut")
		month := JSON{"branch": branch, "month": "2027-02"}
		assert.Contains(t, manager.Post("/time-sheets/lock", month).Refused(409, ""), "noch eingestempelt")
		step("end", nil).Data()
		manager.Post("/time-sheets/lock", month).Data()
		assert.Contains(t, step("start", nil).Refused(409, ""), "abgeschlossen")
	})
}

func TestWorkingTimeStaysWithItsOwners(t *testing.T) {
	Run(t, func(t *testing.T, shop *Shop) {
		own, foreign := shop.Branch("mitte").ID, shop.Branch("nord").ID
		manager, anna := shop.Staff(viewer.Manager, own), shop.Staff(viewer.Employee, own)
		stranger := shop.Staff(viewer.Employee, foreign).UserID
		secret := JSON{"comment": "geheim", "name": "geheim"}
		theirs := map[string]int{}
		for resource, body := range map[string]JSON{
			"/working-activities": Activity(stranger, foreign, "2027-02-01 08:00", "2027-02-01 12:00"),
			"/working-schedules":  Shift(stranger, foreign, "2027-02-09 08:00", "2027-02-09 12:00"),
			"/leave-requests":     {"user": stranger, "firstDay": "2027-03-01", "lastDay": "2027-03-01"},
			"/projects":           {"branch": foreign},
			"/tasks":              {"branch": foreign, "assignee": stranger},
		} {
			theirs[resource] = shop.Admin.Create(resource, Merge(body, secret))
			record := fmt.Sprint(resource, "/", theirs[resource])
			shop.Guest.Get(resource).Refused(401, "")
			for _, caller := range []*Client{manager, anna} {
				assert.Empty(t, caller.Get(resource).Data().Array(), resource)
				caller.Get(record).Refused(404, "")
				assert.GreaterOrEqual(t, caller.Post(resource, Merge(body, secret)).Status, 403, resource)
				assert.Contains(t, []int{403, 404}, caller.Put(record, JSON{"branch": own}).Status, resource)
				assert.Contains(t, []int{403, 404}, caller.Delete(record).Status, resource)
			}
			assert.Len(t, shop.Admin.Get(fmt.Sprint(resource, "?ids=", theirs[resource])).Data().Array(), 1)
		}

		manager.Get(fmt.Sprint("/time-sheets?month=2027-02&branch=", foreign)).Refused(403, "")
		manager.Get(fmt.Sprint("/time-sheets/export?month=2027-02&branch=", foreign)).Refused(403, "")
		anna.Get("/time-sheets/export?month=2027-02").Refused(403, "")
		shop.Guest.Get("/time-sheets/export?month=2027-02").Refused(401, "")
		assert.Empty(t, manager.Get(fmt.Sprint("/time-sheets?month=2027-02&user=", stranger)).Data().Get("rows").Array())
		assert.Empty(t, manager.Get("/working-corrections").Data().Array())
		manager.Post("/time-sheets/lock", JSON{"branch": foreign, "month": "2027-01"}).Refused(403, "")
		manager.Post(fmt.Sprintf("/leave-requests/%d/approve", theirs["/leave-requests"]), nil).Refused(404, "")
		manager.Post(fmt.Sprintf("/users/%d/time-clock-link", stranger), nil).Refused(404, "")
		anna.Post(fmt.Sprintf("/users/%d/time-clock-link", manager.UserID), nil).Refused(404, "")
		assert.Equal(t, "FORBIDDEN", manager.GraphQL(
			fmt.Sprintf(`{ shiftPlan(branchId: %d, week: "2027-02-08") { days { date } } }`, foreign), nil).ErrorCode())
		assert.Len(t, manager.Get("/time-sheets/holiday-balances").Data().Array(), 2)
		assert.Len(t, anna.Get("/time-sheets/holiday-balances").Data().Array(), 1)
		anna.Post("/working-activities", Activity(anna.UserID, own, "2027-02-01 08:00", "2027-02-01 12:00")).Refused(403, "")

		// Even an administrator's time clock is only a time clock.
		for _, clock := range []string{shop.Admin.TimeClock(shop.Admin.UserID), anna.TimeClock(anna.UserID)} {
			username, token := path.Base(path.Dir(clock)), path.Base(clock)
			assert.Empty(t, shop.Admin.Get(clock+"/working-activities").Data().Array())
			assert.Empty(t, shop.Guest.Get(clock+"/working-schedules").Data().Array())
			assert.Equal(t, "[[],[]]", shop.Guest.Get(clock+"/me").Data().Get("[tasks,leaveRequests]").Raw)
			shop.Guest.Post(clock+"/working-activities/start", JSON{"task": theirs["/tasks"]}).Refused(422, "task")
			answer := shop.Guest.GraphQL(`mutation($u: String!, $t: String!, $task: ID!, $leave: ID!) {
				a: timeClockTaskMove(username: $u, token: $t, id: $task, status: DONE) { errors { code } }
				b: timeClockLeaveCancel(username: $u, token: $t, id: $leave) { errors { code } }
			}`, JSON{"u": username, "t": token, "task": theirs["/tasks"], "leave": theirs["/leave-requests"]})
			assert.Equal(t, `["NOT_FOUND","NOT_FOUND"]`, answer.Data().Get("[a.errors.0.code,b.errors.0.code]").Raw)

			shop.Guest.With("Authorization", "Bearer "+token).Get("/working-activities").Refused(401, "")
			shop.Guest.Get("/time-tracking/jemand/"+token+"/me").Refused(403, "")
			shop.Guest.Get("/time-tracking/"+username+"/falsch/me").Refused(403, "")
			assert.NotContains(t, shop.Admin.Get("/logs").Body, token)
		}

		t.Log("a link shows all of its owner's times, so it is not for the manager of only some")
		shared := shop.Staff(viewer.Employee, own, foreign)
		linkOf := func(userID int) string { return fmt.Sprintf("/users/%d/time-clock-link", userID) }
		sharedClock := shared.TimeClock(shared.UserID)
		manager.Post(linkOf(shared.UserID), nil).Refused(403, "")
		shop.Guest.Get(sharedClock + "/me").Data()
		manager.Delete(linkOf(shared.UserID)).Data()
		shop.Staff(viewer.Manager, own, foreign).TimeClock(shared.UserID)
		shop.Admin.Put(fmt.Sprint("/users/", stranger), JSON{"branches": []int{own}}).Data()
		manager.Post(linkOf(stranger), nil).Refused(403, "")

		first := manager.TimeClock(anna.UserID)
		second := manager.TimeClock(anna.UserID)
		shop.Guest.Get(first+"/me").Refused(403, "")
		manager.Delete(fmt.Sprintf("/users/%d/time-clock-link", anna.UserID)).Data()
		shop.Guest.Get(second+"/me").Refused(403, "")
		third := manager.TimeClock(anna.UserID)
		shop.Admin.Put(fmt.Sprint("/users/", anna.UserID), JSON{"isEnabled": false}).Data()
		shop.Guest.Get(third+"/me").Refused(403, "")
	})
}
