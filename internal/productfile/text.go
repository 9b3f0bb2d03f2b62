package productfile

import (
	"context"
	"strings"

	"theke/internal/media"
)

// ImportText imports CSV text, or any file that comes as a data URL.
func (s *Service) ImportText(ctx context.Context, data string, options Options) (*Report, error) {
	if !strings.HasPrefix(data, "data:") {
		return s.Import(ctx, []byte(data), options)
	}
	file, err := media.Submission{Data: data}.Decode()
	if err != nil {
		return nil, err
	}
	return s.Import(ctx, file.Data, options)
}
