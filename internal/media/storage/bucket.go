package storage

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/minio/minio-go/v7"
	"github.com/minio/minio-go/v7/pkg/credentials"
	"github.com/minio/minio-go/v7/pkg/s3utils"
)

const (
	// partSize is the least that S3 takes, and how much of a file is in memory at a time.
	partSize      = 5 << 20
	attempts      = 3
	answerTimeout = 20 * time.Second
)

// ErrRefused says that the S3 server answered, but knows no such bucket or credentials.
var ErrRefused = errors.New("der S3-Server lehnt den Zugriff ab")

// BucketOptions says where a bucket is.
type BucketOptions struct {
	// Endpoint is the server's URL, without the bucket.
	Endpoint string
	Name     string
	// Prefix is a folder in the bucket, so that shops can share one.
	Prefix string
	// Region is asked of the server when it is empty.
	Region    string
	AccessKey string
	SecretKey string
}

// Bucket is a Storage on an S3 server.
type Bucket struct {
	client *minio.Client
	name   string
	prefix string
}

// NewBucket connects to nothing yet. It signs with the given keys, and looks for no others.
func NewBucket(options BucketOptions) (*Bucket, error) {
	endpoint, err := url.Parse(options.Endpoint)
	if err != nil || (endpoint.Scheme != "https" && endpoint.Scheme != "http") || endpoint.Host == "" ||
		endpoint.User != nil || strings.Trim(endpoint.Path, "/") != "" {
		return nil, errors.New("die Adresse des S3-Servers muss wie https://s3.example.com aussehen, ohne Bucket")
	}
	if s3utils.CheckValidBucketName(options.Name) != nil {
		return nil, fmt.Errorf("„%s“ ist kein gültiger Name für einen Bucket", options.Name)
	}
	isSecure := endpoint.Scheme == "https"
	transport, err := minio.DefaultTransport(isSecure)
	if err != nil {
		return nil, err
	}
	transport.ResponseHeaderTimeout = answerTimeout

	client, err := minio.New(endpoint.Host, &minio.Options{
		Creds:      credentials.NewStaticV4(options.AccessKey, options.SecretKey, ""),
		Secure:     isSecure,
		Region:     options.Region,
		Transport:  transport,
		MaxRetries: attempts,
	})
	if err != nil {
		return nil, err
	}
	bucket := &Bucket{client: client, name: options.Name}
	if folder := strings.Trim(options.Prefix, "/"); folder != "" {
		bucket.prefix = folder + "/"
	}
	return bucket, nil
}

// Check reports whether the bucket can be read. A failure that waiting would not cure is ErrRefused.
func (b *Bucket) Check(ctx context.Context) error {
	file, err := b.Open(ctx, "check")
	if err == nil {
		return file.Close()
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	switch answer := minio.ToErrorResponse(err); answer.StatusCode {
	case http.StatusMovedPermanently, http.StatusBadRequest, http.StatusUnauthorized, http.StatusForbidden,
		http.StatusNotFound:
		return fmt.Errorf("%w (Bucket „%s“: %s)", ErrRefused, b.name, answer.Code)
	}
	return err
}

// Put sends a small file in one request, and a large one in parts.
func (b *Bucket) Put(ctx context.Context, key string, content io.Reader) error {
	content = unbroken{content}
	head, err := io.ReadAll(io.LimitReader(content, partSize))
	if err != nil {
		return err
	}
	body, size := io.Reader(bytes.NewReader(head)), int64(len(head))
	if size == partSize {
		body, size = io.MultiReader(body, content), -1
	}
	_, err = b.client.PutObject(ctx, b.name, b.prefix+key, body, size, minio.PutObjectOptions{PartSize: partSize})
	return err
}

// unbroken wraps a reader's failures, because the client takes io.ErrUnexpectedEOF for a file's end.
type unbroken struct{ io.Reader }

func (u unbroken) Read(buffer []byte) (int, error) {
	n, err := u.Reader.Read(buffer)
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = fmt.Errorf("reading the file: %w", err)
	}
	return n, err
}

// Open implements Storage. The file can be read for as long as the context lasts.
func (b *Bucket) Open(ctx context.Context, key string) (io.ReadSeekCloser, error) {
	return openObject(func(offset int64) (io.ReadCloser, int64, error) {
		var options minio.GetObjectOptions
		if offset > 0 {
			options.Set("Range", fmt.Sprintf("bytes=%d-", offset))
		}
		body, info, _, err := minio.Core{Client: b.client}.GetObject(ctx, b.name, b.prefix+key, options)
		if minio.ToErrorResponse(err).Code == minio.NoSuchKey {
			err = fs.ErrNotExist
		}
		return body, info.Size, err
	})
}

// Remove implements Storage.
func (b *Bucket) Remove(ctx context.Context, key string) error {
	below := minio.ListObjectsOptions{Prefix: b.prefix + key + "/", Recursive: true}
	for found := range b.client.ListObjectsIter(ctx, b.name, below) {
		if found.Err != nil {
			return found.Err
		}
		if err := b.client.RemoveObject(ctx, b.name, found.Key, minio.RemoveObjectOptions{}); err != nil {
			return err
		}
	}
	return b.client.RemoveObject(ctx, b.name, b.prefix+key, minio.RemoveObjectOptions{})
}
