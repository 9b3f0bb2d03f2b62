package demo

import (
	"context"

	"github.com/shopspring/decimal"

	"theke/domain/civil"
	"theke/ent"
	"theke/ent/task"
)

// addTasks stores the projects with their tasks, and returns the tasks.
func (s *shop) addTasks(ctx context.Context, today civil.Date) ([]*ent.Task, error) {
	project := func(name, description string, dueIn int, budget int64) *ent.ProjectCreate {
		return s.db.Project.Create().SetName(name).SetDescription(description).
			SetDueOn(today.AddDays(dueIn)).SetBudgetHours(decimal.NewFromInt(budget))
	}
	projects, err := s.db.Project.CreateBulk(
		project("Neue Speisekarte", "Gerichte entwickeln, kalkulieren und fotografieren.", 21, 60).SetBranch(s.branches[mitte]),
		project("Firmenfeier Muster GmbH", "Buffet für 80 Personen.", 12, 40).SetBranch(s.branches[mitte]),
		project("Inventur", "Lager und Kühlhäuser aller Filialen.", 30, 48),
	).Save(ctx)
	if err != nil {
		return nil, err
	}
	menu, party, stocktaking := projects[0], projects[1], projects[2]

	todo := func(name, branch, assignee string, status task.Status, dueIn int) *ent.TaskCreate {
		create := s.db.Task.Create().SetName(name).SetBranch(s.branches[branch]).SetStatus(status).SetDueOn(today.AddDays(dueIn))
		if assignee != "" {
			create.SetAssignee(s.users[assignee])
		}
		return create
	}
	return s.db.Task.CreateBulk(
		todo("Drei vegetarische Gerichte probekochen", mitte, "kueche", task.StatusInProgress, 5).SetProject(menu),
		todo("Wareneinsatz kalkulieren", mitte, "filialleitung", task.StatusOpen, 12).SetProject(menu),
		todo("Angebot schreiben", mitte, "filialleitung", task.StatusDone, -6).SetProject(party),
		todo("Geschirr und Stehtische reservieren", mitte, "service", task.StatusInProgress, 2).SetProject(party).
			SetDescription("80 Gedecke und zehn Stehtische, Lieferung am Vortag."),
		todo("Mehllager zählen", baeckerei, "backstube", task.StatusDone, -3).SetProject(stocktaking),
		todo("Getränkelager zählen", pizzeria, "pizzaofen", task.StatusOpen, 9).SetProject(stocktaking),
		todo("Kaffeemaschine entkalken", mitte, "service", task.StatusOpen, -1),
		todo("Allergenmappe aktualisieren", mitte, "", task.StatusOpen, 18),
	).Save(ctx)
}
