package server_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/internal/app"
	"theke/internal/backup"
	"theke/server/apitest"
)

func TestBackupsFollowTheirSchedule(t *testing.T) {
	nightly := func(config *app.Config) {
		folder := filepath.Join(config.Database.DataDir, "backups")
		config.Backups = backup.Schedule{Folder: folder, Every: 24 * time.Hour, At: 3*60 + 30, Keep: 2}
	}
	apitest.Run(t, func(t *testing.T, shop *apitest.Shop) {
		folder, other := shop.App.Config.Backups.Folder, shop.SecondNode()
		names := func() (names []string) {
			entries, err := os.ReadDir(folder)
			require.NoError(t, err)
			for _, entry := range entries {
				names = append(names, entry.Name())
			}
			return names
		}
		passNight := func(until string) {
			shop.RunPeriodic(backup.PlanJob)
			other.RunPeriodic(backup.PlanJob)
			shop.SetTime(until)
			shop.RetryJobs()
		}

		t.Log("a failure is shown to administrators, once however many nodes there are")
		require.NoError(t, os.WriteFile(folder, nil, 0o600))
		passNight("2027-02-09 03:30")
		failed := shop.Admin.Get("/failed-jobs").Data()
		assert.Equal(t, `["Datensicherung"]`, failed.Get("#.label").Raw)
		assert.Contains(t, failed.Get("0.reason").String(), folder)

		require.NoError(t, os.Remove(folder))
		shop.RetryJobs()
		assert.Empty(t, shop.Admin.Get("/failed-jobs").Data().Array())
		assert.Equal(t, []string{"theke-20270209T023000Z.zip"}, names())

		t.Log("a server that was off makes up for it once, and only the schedule's own old files go")
		require.NoError(t, os.WriteFile(filepath.Join(folder, "theke-before-the-move.zip"), nil, 0o600))
		passNight("2027-02-10 03:30")
		passNight("2027-02-15 08:00")
		assert.Equal(t,
			[]string{"theke-20270210T023000Z.zip", "theke-20270215T023000Z.zip", "theke-before-the-move.zip"}, names())
		assert.Len(t, shop.Admin.Get("/logs?q=Sicherung").Data().Array(), 3)

		t.Log("older backups stay when the new one lacks a file")
		shop.Admin.Create("/images", apitest.JSON{"data": dataURL("image/png", pngFile(8, 8))})
		require.NoError(t, os.RemoveAll(filepath.Join(shop.App.Config.Database.DataDir, "media")))
		passNight("2027-02-16 03:30")
		assert.Len(t, names(), 4)
		assert.Contains(t, shop.Admin.Get("/failed-jobs").Data().Get("0.reason").String(), "Mediendateien fehlen")
	}, nightly)
}
