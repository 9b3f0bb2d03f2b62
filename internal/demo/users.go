package demo

import (
	"context"

	"theke/domain/viewer"
)

// addUsers gives nobody a password, so that a demo on a public address has no known login.
func (s *shop) addUsers(ctx context.Context) error {
	for _, member := range []struct {
		username, firstName, lastName string
		role                          viewer.Role
		branches                      []string
	}{
		{"inhaberin", "Maria", "Muster", viewer.Admin, nil},
		{"filialleitung", "Max", "Mustermann", viewer.Manager, []string{mitte, pizzeria}},
		{"redaktion", "Erika", "Musterfrau", viewer.Editor, nil},
		{"service", "Sam", "Beispiel", viewer.Employee, []string{mitte}},
		{"backstube", "Berta", "Beispiel", viewer.Employee, []string{baeckerei}},
	} {
		create := s.db.User.Create().
			SetUsername(member.username).
			SetFirstName(member.firstName).
			SetLastName(member.lastName).
			SetEmail(member.username + "@" + domain).
			SetRoles([]viewer.Role{member.role})
		for _, branch := range member.branches {
			create.AddBranches(s.branches[branch])
		}
		saved, err := create.Save(ctx)
		if err != nil {
			return err
		}
		s.users[member.username] = saved
	}
	return nil
}
