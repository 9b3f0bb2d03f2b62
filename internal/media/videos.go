package media

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"

	"theke/domain/fault"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/upload"
)

const (
	// MaxVideoSize is the most bytes that a video for TVs may have.
	MaxVideoSize = 200 << 20
	// sniffedBytes is enough to tell a file's type.
	sniffedBytes = 4096
)

var (
	videoTypes = []string{"mp4", "webm"}

	errVideoTooLarge = fault.New(fault.TooLarge, "Das Video ist zu groß. Erlaubt sind höchstens %d MB.", MaxVideoSize>>20)
	errBrokenOff     = fault.New(fault.Malformed, "Die Übertragung des Videos wurde abgebrochen.")
)

// IncomingVideo is a video on its way in.
type IncomingVideo struct {
	Name    string
	Content io.Reader
	// DeclaredSize lets a video that is too large be refused unread. It is negative when unknown.
	DeclaredSize int64
}

// AddVideo streams a video into the library, without ever holding it in memory.
func (l *Library) AddVideo(ctx context.Context, video IncomingVideo) (added *ent.Upload, err error) {
	if err := viewer.From(ctx).Require(viewer.Manager, viewer.Editor); err != nil {
		return nil, err
	}
	if video.DeclaredSize > MaxVideoSize {
		return nil, errVideoTooLarge
	}

	metered := &meteredVideo{source: video.Content}
	content := bufio.NewReaderSize(metered, sniffedBytes)
	head, err := content.Peek(sniffedBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	checked, err := inspect(Incoming{Data: head, Name: video.Name}, videoTypes)
	if err != nil {
		return nil, err
	}

	key := randomToken()
	if err := l.storage.Put(ctx, originalKey(key), content); err != nil {
		return nil, fmt.Errorf("storing a video: %w", err)
	}
	err = l.db.Write(ctx, func(ctx context.Context) (err error) {
		row := l.db.Upload.Create().SetName(checked.name).SetOrigin(upload.OriginLibrary).SetPublicHash(randomToken())
		checked.writeTo(row.Mutation(), key)
		added, err = row.SetSize(metered.size).Save(ctx)
		return err
	})
	if err != nil {
		l.discard(ctx, key)
	}
	return added, err
}

// meteredVideo counts what is read, and fails past MaxVideoSize.
type meteredVideo struct {
	source io.Reader
	size   int
}

func (v *meteredVideo) Read(buffer []byte) (int, error) {
	n, err := v.source.Read(buffer)
	switch v.size += n; {
	case v.size > MaxVideoSize:
		return n, errVideoTooLarge
	case err != nil && !errors.Is(err, io.EOF):
		return n, errBrokenOff
	}
	return n, err
}
