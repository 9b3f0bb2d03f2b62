package desk

import (
	"context"
	"fmt"
	"strings"

	"theke/domain/fault"
	"theke/domain/text"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/logentry"
	"theke/internal/auth"
	"theke/internal/records"
)

const maxKeyName = 60

var viewPaths = map[viewer.View]string{viewer.Frontdesk: "/screen/frontdesk", viewer.Kitchen: "/screen/kitchen"}

// KeyRequest says what a new key opens.
type KeyRequest struct {
	BranchID int
	View     viewer.View
	Name     string
}

// Key is a new key. Its secret is never seen again.
type Key struct {
	ID     int
	Secret string
	Path   string
}

// IssueKey makes a key under the viewer's rights.
func (s *Service) IssueKey(ctx context.Context, request KeyRequest) (*Key, error) {
	name := strings.TrimSpace(request.Name)
	var failures fault.List
	failures.Add("name", text.Name(name, maxKeyName))
	branch, err := s.db.Branch.Get(ctx, request.BranchID)
	if ent.IsNotFound(err) {
		failures.Add("branchId", fault.ErrUnknownRecord)
	} else if err != nil {
		return nil, err
	}
	if err := failures.Err(); err != nil {
		return nil, err
	}

	var key *Key
	err = s.db.Write(ctx, func(ctx context.Context) error {
		create := s.db.Token.Create().SetKind(auth.KeyKind(request.View)).SetBranchID(branch.ID).SetName(name)
		secret, issued, err := s.auth.Issue(ctx, create)
		if err != nil {
			return err
		}
		key = &Key{ID: issued.ID, Secret: secret, Path: viewPaths[request.View] + "#key=" + secret}

		entry := s.db.LogEntry.Create().SetType(logentry.TypeCreated).SetEntity("Branch").SetEntityID(branch.ID)
		message := fmt.Sprintf("Schlüssel der %s von „%s“ erstellt", request.View.Label(), branch.Name)
		return records.Log(ctx, s.db, entry.SetMessage(message))
	})
	return key, err
}
