package survival_test

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/minio/minio-go/v7"
	"github.com/minio/minio-go/v7/pkg/credentials"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/server/rig"
)

const (
	bucketName   = "theke"
	bucketPrefix = "shops/mitte/"
	bucketKey    = "tester"
)

// bucket is a SeaweedFS of the test's own.
type bucket struct {
	// env makes a node keep its media there.
	env    []string
	client *minio.Client
	stop   func()
}

// startBucket listens on loopback only, and reports to nobody.
func startBucket(t *testing.T) bucket {
	t.Helper()
	weed := os.Getenv("WEED_BIN")
	if weed == "" {
		t.Skip("WEED_BIN names no SeaweedFS; see scripts/find-seaweedfs")
	}
	folder, secret := t.TempDir(), rand.Text()
	identities := fmt.Sprintf(`{"identities": [{"name": %[1]q, "actions": ["Admin", "Read", "Write", "List"],
		"credentials": [{"accessKey": %[1]q, "secretKey": %[2]q}]}]}`, bucketKey, secret)
	require.NoError(t, os.WriteFile(filepath.Join(folder, "s3.json"), []byte(identities), 0o600))

	arguments := []string{
		"server", "-dir=.", "-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.telemetry=false", "-master.peers=none",
		"-master.volumeSizeLimitMB=500", "-volume.max=20", "-volume.minFreeSpace=0",
		"-s3", "-s3.config=s3.json", "-s3.port.iceberg=0", "-filer.localSocket=filer.sock", "-s3.localSocket=s3.sock",
	}
	ports := map[string]string{}
	for _, service := range []string{"master", "volume", "filer", "s3"} {
		for _, flag := range []string{service + ".port", service + ".port.grpc"} {
			address, err := rig.FreeAddress(t.Context())
			require.NoError(t, err)
			ports[flag] = strings.TrimPrefix(address, "127.0.0.1:")
			arguments = append(arguments, "-"+flag+"="+ports[flag])
		}
		// No flag moves these sockets, and a server that is killed leaves them behind.
		socket := fmt.Sprintf("/tmp/seaweedfs-%s-grpc-%s.sock", service, ports[service+".port.grpc"])
		t.Cleanup(func() { _ = os.Remove(socket) })
	}
	var output bytes.Buffer
	server := exec.CommandContext(t.Context(), weed, arguments...)
	server.Dir, server.Env, server.Stdout, server.Stderr = folder, []string{"HOME=" + folder}, &output, &output
	require.NoError(t, server.Start())
	stop := func() { _, _ = server.Process.Kill(), server.Wait() }
	t.Cleanup(func() {
		if stop(); t.Failed() {
			t.Logf("SeaweedFS's log ends:\n%s", output.Bytes()[max(output.Len()-2000, 0):])
		}
	})

	address := "127.0.0.1:" + ports["s3.port"]
	client, err := minio.New(address, &minio.Options{Creds: credentials.NewStaticV4(bucketKey, secret, ""), MaxRetries: 1})
	require.NoError(t, err)
	eventually(t, func(c *assert.CollectT) {
		assert.NoError(c, client.MakeBucket(t.Context(), bucketName, minio.MakeBucketOptions{}))
	})
	eventually(t, func(c *assert.CollectT) {
		_, err := client.PutObject(t.Context(), bucketName, "ready", strings.NewReader("!"), 1, minio.PutObjectOptions{})
		assert.NoError(c, err)
	})
	return bucket{client: client, stop: stop, env: []string{
		"THEKE_S3_ENDPOINT=http://" + address, "THEKE_S3_BUCKET=" + bucketName, "THEKE_S3_PREFIX=" + bucketPrefix,
		"THEKE_S3_ACCESS_KEY=" + bucketKey, "THEKE_S3_SECRET_KEY=" + secret,
	}}
}

func (b bucket) keys(t *testing.T) (keys []string) {
	everything := minio.ListObjectsOptions{Prefix: bucketPrefix, Recursive: true}
	for object := range b.client.ListObjectsIter(t.Context(), bucketName, everything) {
		require.NoError(t, object.Err)
		keys = append(keys, object.Key)
	}
	return keys
}

// picture is an image in a shop's library.
type picture struct{ ID int }

func addPicture(ctx context.Context, admin rig.Client) (added picture, err error) {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 200, 100))); err != nil {
		return added, err
	}
	body := rig.Object{"data": "data:image/png;base64," + base64.StdEncoding.EncodeToString(file.Bytes())}
	err = admin.REST(ctx, http.MethodPost, "/images", body, &added)
	return added, err
}

func (p picture) remove(ctx context.Context, admin rig.Client) error {
	return admin.REST(ctx, http.MethodDelete, fmt.Sprint("/images/", p.ID), nil, nil)
}

// widthAt requires that a node serves the picture in a size.
func (p picture) widthAt(t *testing.T, node *rig.Node, size string) int {
	t.Helper()
	answer, err := node.Client("").Send(t.Context(), http.MethodGet, fmt.Sprintf("/image/%s/%d-1.png", size, p.ID), nil)
	require.NoError(t, err)
	require.Equal(t, http.StatusOK, answer.Status, string(answer.Body))
	decoded, err := png.Decode(bytes.NewReader(answer.Body))
	require.NoError(t, err)
	return decoded.Bounds().Dx()
}
