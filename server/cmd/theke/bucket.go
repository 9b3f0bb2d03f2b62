package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	mediastorage "theke/internal/media/storage"
)

const bucketCheckTimeout = 3 * time.Second

// bucketFlags names its variables itself, since kong would make them THEKE_S_3_….
type bucketFlags struct {
	Endpoint  string `env:"THEKE_S3_ENDPOINT" help:"The S3 server." name:"s3-endpoint" placeholder:"URL"`
	Name      string `env:"THEKE_S3_BUCKET" help:"A bucket that exists there." name:"s3-bucket" placeholder:"NAME"`
	Prefix    string `env:"THEKE_S3_PREFIX" help:"A folder in the bucket." name:"s3-prefix" placeholder:"PATH"`
	Region    string `env:"THEKE_S3_REGION" help:"Asked of the server if left out." name:"s3-region" placeholder:"NAME"`
	AccessKey string `env:"THEKE_S3_ACCESS_KEY" help:"The key's id." name:"s3-access-key" placeholder:"ID"`
	SecretKey string `env:"THEKE_S3_SECRET_KEY" help:"Better set as a variable." name:"s3-secret-key" placeholder:"KEY"`
}

// open returns nil without these flags. Wrong ones fail, but an S3 server that is away only gets a
// warning, because orders can be taken without pictures.
func (f bucketFlags) open(ctx context.Context) (mediastorage.Storage, error) {
	if f == (bucketFlags{}) {
		return nil, nil
	}
	if f.Endpoint == "" || f.Name == "" || f.AccessKey == "" || f.SecretKey == "" {
		return nil, errors.New("für S3 sind --s3-endpoint, --s3-bucket, --s3-access-key und --s3-secret-key nötig")
	}
	bucket, err := mediastorage.NewBucket(mediastorage.BucketOptions(f))
	if err != nil {
		return nil, err
	}

	checking, cancel := context.WithTimeout(ctx, bucketCheckTimeout)
	defer cancel()
	if err := bucket.Check(checking); errors.Is(err, mediastorage.ErrRefused) {
		return nil, fmt.Errorf("%w; bitte die S3-Angaben prüfen", err)
	} else if err != nil {
		slog.WarnContext(ctx, "the S3 server does not answer", "error", err)
	}
	return bucket, nil
}
