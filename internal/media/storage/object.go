package storage

import (
	"errors"
	"io"
)

// fetch asks for a remote file from an offset to its end, and says how many bytes that is.
type fetch func(offset int64) (io.ReadCloser, int64, error)

// object reads a remote file. Seeking costs nothing until a read follows it, so serving a whole
// picture takes one request although http.ServeContent first seeks to its end.
type object struct {
	fetch    fetch
	size     int64
	position int64

	body         io.ReadCloser
	bodyPosition int64
}

func openObject(fetch fetch) (io.ReadSeekCloser, error) {
	body, size, err := fetch(0)
	if err != nil {
		return nil, err
	}
	return &object{fetch: fetch, size: size, body: body}, nil
}

func (o *object) Read(buffer []byte) (int, error) {
	if o.position >= o.size {
		return 0, io.EOF
	}
	if o.position != o.bodyPosition {
		body, _, err := o.fetch(o.position)
		if err != nil {
			return 0, err
		}
		_ = o.body.Close()
		o.body, o.bodyPosition = body, o.position
	}
	n, err := o.body.Read(buffer)
	o.position += int64(n)
	o.bodyPosition = o.position
	return n, err
}

func (o *object) Seek(offset int64, whence int) (int64, error) {
	switch whence {
	case io.SeekCurrent:
		offset += o.position
	case io.SeekEnd:
		offset += o.size
	}
	if offset < 0 {
		return 0, errors.New("storage: seeking before the start of a file")
	}
	o.position = offset
	return offset, nil
}

func (o *object) Close() error { return o.body.Close() }
