package app

import (
	"path/filepath"

	"theke/internal/backup"
	"theke/internal/media/storage"
)

type backupsServices struct {
	Backups *backup.Service
}

func (a *App) openBackups() {
	a.Backups = backup.New(a.DB, a.Clock, a.Jobs, a.Media.Originals(), Version)
	a.Backups.Follow(a.Config.Backups)
}

func (c Config) mediaStorage() storage.Storage {
	if c.Media != nil {
		return c.Media
	}
	return storage.Folder(filepath.Join(c.Database.DataDir, "media"))
}
