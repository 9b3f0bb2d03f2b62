package ent

import (
	"cmp"
	"strings"
)

// Hand-written: what follows from a user's columns.

// The throttle allows ten guesses in 15 minutes, so a lock takes hours of guessing.
const failedLoginsUntilLocked = 100

// DisplayName is the full name, or the login name.
func (u *User) DisplayName() string {
	return cmp.Or(strings.TrimSpace(u.FirstName+" "+u.LastName), u.Username)
}

// HasPassword reports whether the user can sign in without a link.
func (u *User) HasPassword() bool { return u.PasswordHash != "" }

// IsLocked reports whether passwords are refused until a new one is set or a link is used.
func (u *User) IsLocked() bool { return u.FailedLogins >= failedLoginsUntilLocked }
