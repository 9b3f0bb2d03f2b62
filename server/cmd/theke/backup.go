package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"theke/domain/civil"
	"theke/internal/app"
	"theke/internal/backup"
	"theke/internal/database"
)

// Both must fail the command, or a script in the wrong folder would report success every night.
var (
	errNoShop     = errors.New("hier gibt es keinen Shop zu sichern; stimmen --data und --database-url?")
	errIncomplete = errors.New("die Sicherung ist geschrieben, aber unvollständig")
)

type backupCommand struct {
	File string `arg:"" help:"Where to write the archive, a ZIP file." type:"path"`
}

func (c *backupCommand) Run(ctx context.Context, storage *storage) error {
	if c.File == "-" {
		return errors.New("eine Sicherung wird in eine Datei geschrieben, nicht in die Standardausgabe")
	}
	if !storage.options().Exists() {
		return errNoShop
	}
	return storage.withApp(ctx, c.write)
}

func (c *backupCommand) write(ctx context.Context, a *app.App) error {
	switch isEmpty, err := a.Backups.IsEmpty(ctx); {
	case err != nil:
		return err
	case isEmpty:
		return errNoShop
	}
	manifest, err := a.Backups.Write(ctx, c.File)
	if err != nil {
		return err
	}
	report("geschrieben", manifest)
	if len(manifest.LostFiles) > 0 {
		return errIncomplete
	}
	return nil
}

type restoreCommand struct {
	File    string `arg:"" help:"An archive from the backup command or the schedule." type:"path"`
	Replace bool   `help:"Delete the shop that is in the database, and put the archive's in its place."`
	DryRun  bool   `help:"Only check that the archive is intact and that this release reads it."`
}

func (c *restoreCommand) Run(ctx context.Context, storage *storage) error {
	archive, err := backup.Open(c.File)
	if err != nil {
		return err
	}
	defer archive.Close()
	if c.DryRun {
		report("ist in Ordnung", &archive.Manifest)
		return nil
	}

	leave, err := database.Enter(ctx, storage.options(), database.Restoring)
	if err != nil {
		return err
	}
	defer leave()
	if err := c.restore(ctx, storage, archive); err != nil {
		return err
	}
	report("wiederhergestellt", &archive.Manifest)
	return nil
}

func (c *restoreCommand) restore(ctx context.Context, storage *storage, archive *backup.Archive) error {
	restore := func(ctx context.Context, a *app.App) error { return a.Backups.Restore(ctx, archive, c.Replace) }
	err := storage.withApp(ctx, restore)
	if !database.IsDamage(err) {
		return err
	}
	if !c.Replace {
		return fmt.Errorf("die vorhandene Datenbank ist beschädigt; mit --replace wird sie beiseitegelegt (%w)", err)
	}
	folder, err := database.SetAside(storage.options())
	if err != nil {
		return err
	}
	fmt.Fprintln(os.Stderr, "Die beschädigte Datenbank liegt jetzt in", folder)
	return storage.withApp(ctx, restore)
}

func report(outcome string, manifest *backup.Manifest) {
	createdAt := civil.German(manifest.CreatedAt, civil.Zone(civil.DefaultZone))
	fmt.Printf("Sicherung vom %s %s (Datensätze: %d, Dateien: %d).\n",
		createdAt, outcome, manifest.Rows(), len(manifest.Files))
	if lost := manifest.LostFiles; len(lost) > 0 {
		fmt.Fprintf(os.Stderr, "Achtung: Mediendateien, die beim Sichern nicht im Speicher lagen: %d (%s). "+
			"Stimmten --data und die S3-Angaben?\n", len(lost), strings.Join(lost[:min(len(lost), 5)], ", "))
	}
}

// backupFlags is the part of serve that makes backups.
type backupFlags struct {
	Dir   string        `help:"Folder to write backups to. Without it, none are made." placeholder:"DIR" type:"path"`
	Every time.Duration `default:"24h" help:"The interval: up to 24h, or whole days such as 168h."`
	At    string        `default:"03:30" help:"The time of day in Vienna from which the intervals count."`
	Keep  int           `default:"14" help:"How many of the newest to keep."`
}

func (f backupFlags) schedule() (backup.Schedule, error) {
	const day = 24 * time.Hour
	at, err := time.Parse("15:04", f.At)
	switch {
	case err != nil:
		err = errors.New("--backup-at: erwartet wird eine Uhrzeit wie 03:30")
	case f.Every < time.Second || (f.Every > day && f.Every%day != 0):
		err = errors.New("--backup-every: möglich sind 1s bis 24h, oder ganze Tage wie 168h")
	case f.Keep < 1:
		err = errors.New("--backup-keep: mindestens eine Sicherung muss bleiben")
	}
	return backup.Schedule{Folder: f.Dir, Every: f.Every, At: at.Hour()*60 + at.Minute(), Keep: f.Keep}, err
}
