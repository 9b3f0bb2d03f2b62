package server_test

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"theke/internal/app"
	"theke/internal/backup"
	"theke/internal/database/scratch"
	"theke/internal/demo"
	"theke/server/apitest"
)

const releasedBackups = "testdata/backups"

var recordedRelease = flag.String("record-backup", "", "add a backup of this release to "+releasedBackups)

// recordedPaths are asked when a backup is recorded. Every later release is asked the same again.
var recordedPaths = []string{
	"/config", "/branches", "/tables", "/departments", "/products", "/categories", "/menus", "/tags", "/sites", "/blocks",
	"/navigations", "/images", "/uploads", "/image-templates", "/digital-signage-segments", "/digital-signage-streams",
	"/devices", "/projects", "/tasks", "/leave-requests", "/users", "/webhooks", "/orders?limit=10",
}

// backupRecord is what a release showed of the shop that it backed up.
type backupRecord struct {
	Authorization string
	// Answers are by REST path, and the SHA-256 of Files by their address.
	Answers map[string]json.RawMessage
	Files   map[string]string
	// WaitingMailTo has an order whose mail could not be sent yet.
	WaitingMailTo string
	// Draft is an order that the shop accepts.
	Draft apitest.JSON
}

// ownAddress stands in for the test server's, which differs from run to run.
const ownAddress = "http://shop.invalid"

func recordedAnswer(shop *apitest.Shop, path string) string {
	return strings.ReplaceAll(shop.Admin.Get(path).Data().Raw, shop.URL, ownAddress)
}

func recordedFile(t *testing.T, shop *apitest.Shop, address string) string {
	file := shop.Admin.Do(http.MethodGet, address, nil)
	require.Equal(t, http.StatusOK, file.Status, address)
	return fmt.Sprintf("%x", sha256.Sum256([]byte(file.Body)))
}

func TestReleasedBackupsOpen(t *testing.T) {
	t.Parallel()
	archives, err := filepath.Glob(releasedBackups + "/*.zip")
	require.NoError(t, err)
	require.NotEmpty(t, archives)
	for _, path := range archives {
		var record backupRecord
		encoded, err := os.ReadFile(strings.TrimSuffix(path, ".zip") + ".json")
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(encoded, &record))

		for _, kind := range scratch.Kinds {
			t.Run(filepath.Base(path)+"/"+string(kind), func(t *testing.T) {
				t.Parallel()
				shop := apitest.NewEmpty(t, kind, restoredFrom(t, path))
				shop.Admin = shop.Guest.With("Authorization", record.Authorization)
				record.check(t, shop)
			})
		}
	}
}

func restoredFrom(t *testing.T, path string) apitest.Option {
	return func(config *app.Config) {
		archive, err := backup.Open(path)
		require.NoError(t, err)
		defer archive.Close()
		a, err := app.Open(t.Context(), *config)
		require.NoError(t, err)
		defer a.Close()
		require.NoError(t, a.Backups.Restore(t.Context(), archive, false))
	}
}

func (r backupRecord) check(t *testing.T, shop *apitest.Shop) {
	for path, answer := range r.Answers {
		assertStillHolds(t, path, gjson.ParseBytes(answer), gjson.Parse(recordedAnswer(shop, path)))
	}
	for address, hash := range r.Files {
		assert.Equal(t, hash, recordedFile(t, shop, address), address)
	}

	mailbox := shop.Mailbox()
	shop.RetryJobs()
	var recipients []string
	for _, mail := range mailbox.All() {
		recipients = append(recipients, mail.To)
	}
	assert.Contains(t, recipients, r.WaitingMailTo)

	last := shop.Admin.Get("/orders?limit=1").Data().Get("0.id").Int()
	assert.Greater(t, shop.Guest.Post("/orders", r.Draft).Data().Get("id").Int(), last)
	shop.AwaitJobs()
}

// unorderedLists are references that each database returns in an order of its own.
var unorderedLists = regexp.MustCompile(` (tags|branches|categories|departments)$`)

// assertStillHolds lets a later release add fields, and nothing else.
func assertStillHolds(t *testing.T, path string, recorded, found gjson.Result) {
	switch {
	case recorded.IsObject():
		for name, value := range recorded.Map() {
			assertStillHolds(t, path+" "+name, value, found.Get(gjson.Escape(name)))
		}
	case recorded.IsArray():
		expected, items := recorded.Array(), found.Array()
		require.Equal(t, len(expected), len(items), path)
		if unorderedLists.MatchString(path) {
			byID := func(a, b gjson.Result) int { return cmp.Compare(a.Get("id").Int(), b.Get("id").Int()) }
			slices.SortFunc(expected, byID)
			slices.SortFunc(items, byID)
		}
		for i, value := range expected {
			assertStillHolds(t, fmt.Sprint(path, " ", i), value, items[i])
		}
	default:
		assert.Equal(t, recorded.Value(), found.Value(), path)
	}
}

// TestRecordBackup is `make released-backup`.
func TestRecordBackup(t *testing.T) {
	if *recordedRelease == "" {
		t.Skip("only with -record-backup")
	}
	app.Version = *recordedRelease
	shop := apitest.NewEmpty(t, scratch.SQLite)
	_, err := demo.Start(t.Context(), shop.App)
	require.NoError(t, err)
	admin, err := shop.App.Auth.UserNamed(shop.Unrestricted(), "admin")
	require.NoError(t, err)
	secret, _, err := shop.App.Auth.Issue(shop.Unrestricted(), shop.App.DB.Token.Create().SetUserID(admin.ID))
	require.NoError(t, err)
	record := backupRecord{
		Authorization: "Bearer " + secret, WaitingMailTo: "wartet@example.com",
		Answers: map[string]json.RawMessage{}, Files: map[string]string{},
	}
	shop.Admin = shop.Guest.With("Authorization", record.Authorization)

	// Tiny pictures keep the archive small.
	for i, image := range shop.Admin.Get("/images").Data().Array() {
		picture := apitest.JSON{"data": dataURL("image/png", pngFile(8+i, 8))}
		replaced := shop.Admin.Put("/images/"+image.Get("id").String(), picture).Data()
		address := fmt.Sprintf("/image/original/%s-%s.png", replaced.Get("id"), replaced.Get("version"))
		record.Files[address] = recordedFile(t, shop, address)
	}

	branch := shop.Branch("archiv")
	record.Draft = branch.Draft(apitest.Item(branch.Product("Käsespätzle", 9.5, apitest.JSON{"tax": 4.9}), 2))
	shop.AwaitJobs()
	shop.Mailbox().Refuse(451)
	shop.Guest.Post("/orders", apitest.Merge(record.Draft, apitest.JSON{"email": record.WaitingMailTo})).Data()
	shop.AwaitJobs()
	shop.Admin.Post("/config", apitest.JSON{"smtpHost": ""}).Data()
	// Jobs go by the real time, and must still be waiting when a later release opens this.
	_, err = shop.App.DB.Writer().ExecContext(t.Context(),
		"UPDATE river_job SET scheduled_at = '2200-01-01 00:00:00.000' WHERE finalized_at IS NULL")
	require.NoError(t, err)

	for _, path := range recordedPaths {
		record.Answers[path] = json.RawMessage(recordedAnswer(shop, path))
	}
	name := filepath.Join(releasedBackups, *recordedRelease)
	_, err = shop.App.Backups.Write(t.Context(), name+".zip")
	require.NoError(t, err)
	encoded, err := json.Marshal(record)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(name+".json", encoded, 0o600))
}
