package survival_test

import (
	"bufio"
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"theke/internal/database/scratch"
	"theke/internal/mail/mailtest"
	"theke/server/rig"
)

// sibling is a node on the same database and bucket, with a data folder of its own.
func sibling(t *testing.T, node *rig.Node) *rig.Node {
	return watched(t, &rig.Node{
		Binary: binary, Data: t.TempDir(), DatabaseURL: node.DatabaseURL, Env: node.Env, Flags: node.Flags,
	})
}

func startTogether(t *testing.T, nodes ...*rig.Node) {
	t.Helper()
	var starting errgroup.Group
	for _, node := range nodes {
		starting.Go(func() error { return node.Start(t.Context()) })
	}
	require.NoError(t, starting.Wait())
}

func TestNodesThatStartTogetherMigrateAndFillOnce(t *testing.T) {
	t.Parallel()
	first := newNode(t, scratch.Postgres)
	first.Flags = []string{"--demo"}
	nodes := []*rig.Node{first, sibling(t, first), sibling(t, first)}
	startTogether(t, nodes...)

	connection, err := pgx.Connect(t.Context(), first.DatabaseURL)
	require.NoError(t, err)
	defer connection.Close(t.Context())
	for table, column := range map[string]string{
		"goose_db_version": "version_id", "river_migration": "version", "settings": "1", "images": "name", "tags": "name",
	} {
		var rows, distinct int
		query := fmt.Sprintf("SELECT count(*), count(DISTINCT %s) FROM %s", column, table)
		require.NoError(t, connection.QueryRow(t.Context(), query).Scan(&rows, &distinct))
		assert.Positive(t, rows, table)
		assert.Equal(t, distinct, rows, table)
	}
	for _, node := range nodes {
		require.NoError(t, node.Stop())
		assert.Contains(t, node.Output(), "Anmelden: ")
		assert.NotContains(t, node.Output(), "ERROR")
	}
}

func TestNodesActAsOneShop(t *testing.T) {
	t.Parallel()
	a := newNode(t, scratch.Postgres)
	b := sibling(t, a)
	startTogether(t, a, b)
	shop, err := a.OpenShop(t.Context(), 9)
	require.NoError(t, err)
	ctx, adminA, adminB := t.Context(), a.Client(shop.Token), b.Client(shop.Token)
	mails := mailtest.Start(t)
	require.NoError(t, adminA.REST(ctx, http.MethodPost, "/config", mails.Settings(), nil))

	t.Log("the cached menu follows")
	awaitMenu := func(text string) {
		eventually(t, func(c *assert.CollectT) {
			query := rig.Object{"query": `{ storeMenu(branch: "mitte") { categories { products { name } } } }`}
			answer, err := b.Client("").Send(ctx, http.MethodPost, "/graphql", query)
			assert.NoError(c, err)
			assert.Contains(c, string(answer.Body), text)
		})
	}
	awaitMenu(rig.ProductName(1))
	renamed := rig.Object{"name": "Tagesteller"}
	require.NoError(t, adminA.REST(ctx, http.MethodPut, fmt.Sprint("/products/", shop.ProductIDs[0]), renamed, nil))
	awaitMenu("Tagesteller")

	t.Log("an order on one node reaches a board on the other")
	var issued struct {
		ID     int
		Secret string
	}
	require.NoError(t, adminA.REST(ctx, http.MethodPost, "/tokens", rig.Object{"name": "Theke"}, &issued))
	board := followEvents(t, b.Client(issued.Secret), `subscription { deskChanged { order { uid } } }`)
	require.True(t, board.Scan(), "the desk comes at once")
	require.NotContains(t, board.Text(), "errors")
	order, err := shop.Place(ctx, a.Client(""), 0)
	require.NoError(t, err)
	for !strings.Contains(board.Text(), order.UID) {
		require.True(t, board.Scan(), "the stream has ended")
	}

	t.Log("a token that one node revokes ends on the other at once, with its subscriptions")
	require.NoError(t, adminA.REST(ctx, http.MethodDelete, fmt.Sprint("/tokens/", issued.ID), nil, nil))
	assert.ErrorContains(t, b.Client(issued.Secret).REST(ctx, http.MethodGet, "/orders", nil, nil), "HTTP 401")
	for board.Scan() {
		t.Log(board.Text())
	}
	require.NoError(t, board.Err())

	t.Log("so does a login")
	login, err := a.Client("").Send(ctx, http.MethodPost, "/api/login",
		rig.Object{"username": "chef", "password": "a password for the rig"})
	require.NoError(t, err)
	cookie, _, _ := strings.Cut(login.Header.Get("Set-Cookie"), ";")
	status := func(method, address string) int {
		return sendRaw(t, method, address, nil, "Cookie", cookie).StatusCode
	}
	assert.Equal(t, http.StatusOK, status(http.MethodGet, b.URL()+"/api/orders"))
	assert.Equal(t, http.StatusOK, status(http.MethodPost, a.URL()+"/api/logout"))
	assert.Equal(t, http.StatusUnauthorized, status(http.MethodGet, b.URL()+"/api/orders"))

	t.Log("an order that is sent to both is placed once, and its jobs run once")
	orders := byForm(20, 300)
	for n := range orders {
		var sending errgroup.Group
		var placed [2]rig.Order
		for i, node := range []*rig.Node{a, b} {
			sending.Go(func() (err error) {
				placed[i], err = shop.Place(ctx, node.Client(""), n)
				return err
			})
		}
		require.NoError(t, sending.Wait())
		require.Equal(t, placed[0].UID, placed[1].UID)
	}
	var stored []struct{ TicketNumber int }
	require.NoError(t, adminB.REST(ctx, http.MethodGet, "/orders?limit=500", nil, &stored))
	assert.Len(t, stored, orders)

	received := map[string]int{}
	countMails := func() {
		for _, mail := range mails.Take() {
			received[mail.To]++
		}
	}
	eventually(t, func(c *assert.CollectT) {
		countMails()
		assert.Len(c, received, orders)
	})
	require.NoError(t, a.Stop())
	require.NoError(t, b.Stop())
	countMails()
	for n := range orders {
		assert.Equal(t, 1, received[rig.GuestEmail(n)], rig.GuestEmail(n))
	}
}

func TestNodesShareABucket(t *testing.T) {
	t.Parallel()
	a := newNode(t, scratch.Postgres)
	bucket := startBucket(t)
	a.Env = bucket.env
	b := sibling(t, a)
	shop := openShop(t, a)
	require.NoError(t, b.Start(t.Context()))
	ctx, admin := t.Context(), a.Client(shop.Token)

	t.Log("a picture from one node is served and scaled by the other, and leaves nothing behind")
	photo, err := addPicture(ctx, admin)
	require.NoError(t, err)
	assert.Equal(t, 200, photo.widthAt(t, b, "original"))
	assert.Equal(t, 64, photo.widthAt(t, b, "icon"))
	assert.Len(t, bucket.keys(t), 2)
	require.NoError(t, photo.remove(ctx, b.Client(shop.Token)))
	assert.Empty(t, bucket.keys(t))
	assert.NoDirExists(t, filepath.Join(a.Data, "media"))

	t.Log("a video is streamed in, and out in ranges")
	size := int64(byForm(12, 200) << 20)
	send := func(content io.Reader) rawAnswer {
		return sendRaw(t, http.MethodPost, a.URL()+"/api/videos?name=film.mp4", content, "Authorization", "Bearer "+shop.Token)
	}
	before, err := rig.UsageOf(a.PID())
	var video struct{ Data struct{ URL string } }
	require.NoError(t, json.NewDecoder(send(film(size)).Body).Decode(&video))
	if err == nil {
		after, _ := rig.UsageOf(a.PID())
		assert.Less(t, after.PrivateMB-before.PrivateMB, 100.0)
		t.Logf("memory went from %.0f to %.0f MB", before.PrivateMB, after.PrivateMB)
	}
	checkFilm := func(node *rig.Node) {
		whole := sendRaw(t, http.MethodGet, node.URL()+video.Data.URL, nil)
		assert.Equal(t, digest(t, film(size)), digest(t, whole.Body))

		const from, length = 6<<20 + 1, 1000
		part := sendRaw(t, http.MethodGet, node.URL()+video.Data.URL, nil, "Range", fmt.Sprintf("bytes=%d-%d", from, from+length-1))
		assert.Equal(t, http.StatusPartialContent, part.StatusCode)
		expected := film(from + length)
		_, err := io.CopyN(io.Discard, expected, from)
		require.NoError(t, err)
		assert.Equal(t, digest(t, expected), digest(t, part.Body))
	}
	checkFilm(b)

	t.Log("a video that breaks off is not stored")
	broken, err := http.NewRequestWithContext(ctx, http.MethodPost, a.URL()+"/api/videos?name=film.mp4",
		io.MultiReader(film(6<<20), iotest.ErrReader(io.ErrClosedPipe)))
	require.NoError(t, err)
	broken.Header.Set("Authorization", "Bearer "+shop.Token)
	_, err = new(http.Transport).RoundTrip(broken) //nolint:bodyclose // there is no answer
	require.Error(t, err)
	require.NoError(t, a.Stop())
	assert.Len(t, bucket.keys(t), 1)

	t.Log("a backup takes the shop out of the bucket, and into another folder of it")
	archive := filepath.Join(t.TempDir(), "shop.zip")
	mustRun(t, b, "backup", archive)
	single, shared := newNode(t, scratch.SQLite), newNode(t, scratch.Postgres)
	shared.Env = append(slices.Clone(bucket.env), "THEKE_S3_PREFIX=elsewhere")
	for _, node := range []*rig.Node{single, shared} {
		mustRun(t, node, "restore", archive)
		require.NoError(t, node.Start(ctx))
		checkFilm(node)
	}

	t.Log("wrong settings are named at the start")
	for flag, message := range map[string]string{
		"--s3-secret-key=wrong": "SignatureDoesNotMatch", "--s3-bucket=other": "NoSuchBucket", "--s3-access-key=": "nötig",
	} {
		_, err := a.Run(ctx, "", "export", "products", flag)
		assert.ErrorContains(t, err, message, flag)
	}

	t.Log("without the S3 server a node starts and takes orders, but makes no backup that lacks the media")
	bucket.stop()
	require.NoError(t, a.Start(ctx))
	_, err = shop.Place(ctx, a.Client(""), 0)
	require.NoError(t, err)
	missing := sendRaw(t, http.MethodGet, a.URL()+video.Data.URL, nil)
	assert.GreaterOrEqual(t, missing.StatusCode, http.StatusInternalServerError)
	assert.Contains(t, refusalOf(t, a, "backup", archive), "copying the file")
}

// film is the same bytes each time, which pass for an MP4 file.
func film(size int64) io.Reader {
	const head = "\x00\x00\x00\x18ftypmp42\x00\x00\x00\x00mp42isom"
	return io.LimitReader(io.MultiReader(strings.NewReader(head), rand.NewChaCha8([32]byte{})), size)
}

func digest(t *testing.T, content io.Reader) string {
	hash := sha256.New()
	size, err := io.Copy(hash, content)
	require.NoError(t, err)
	return fmt.Sprintf("%d bytes, %x", size, hash.Sum(nil))
}

// A rawAnswer can be read until patience runs out, and is closed with the test.
type rawAnswer struct {
	StatusCode int
	Body       io.Reader
}

// sendRaw takes pairs of header names and values.
func sendRaw(t *testing.T, method, address string, body io.Reader, header ...string) rawAnswer {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	request, err := http.NewRequestWithContext(ctx, method, address, body)
	require.NoError(t, err)
	for pair := range slices.Chunk(header, 2) {
		request.Header.Set(pair[0], pair[1])
	}
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	require.NoError(t, err)
	t.Cleanup(func() { _ = response.Body.Close() })
	return rawAnswer{StatusCode: response.StatusCode, Body: response.Body}
}

// followEvents subscribes over SSE, and scans the data of each event.
func followEvents(t *testing.T, client rig.Client, query string) *bufio.Scanner {
	response := sendRaw(t, http.MethodGet, client.URL+"/graphql?query="+url.QueryEscape(query), nil,
		"Accept", "text/event-stream", "Authorization", "Bearer "+client.Token)
	events := bufio.NewScanner(response.Body)
	events.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		for skipped := 0; ; {
			advance, line, err := bufio.ScanLines(data[skipped:], atEOF)
			if skipped += advance; advance == 0 || bytes.HasPrefix(line, []byte("data: {")) {
				return skipped, line, err
			}
		}
	})
	return events
}
