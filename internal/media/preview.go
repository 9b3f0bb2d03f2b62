package media

import (
	"bytes"
	"context"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"theke/ent"
	"theke/internal/media/picture"
)

const (
	previewSide = 640
	pdfTimeout  = 10 * time.Second
)

// OpenPreview reads a JPEG that shows a file: the picture, a PDF's first page, or else its type.
func (l *Library) OpenPreview(ctx context.Context, stored *ent.Upload) (*Content, error) {
	return l.openDerived(ctx, stored.StorageKey, derivation{
		name:            "preview",
		mimeType:        "image/jpeg",
		ignoresOriginal: stored.IsVideo(),
		make: func(ctx context.Context, original []byte) ([]byte, error) {
			return preview(ctx, stored.Extension, original)
		},
	})
}

func preview(ctx context.Context, extension string, original []byte) ([]byte, error) {
	if slices.Contains(pictureTypes, extension) {
		return picture.Frame{Width: previewSide, Height: previewSide}.ScaleToJPEG(original)
	}
	if extension == "pdf" {
		if page, err := firstPage(ctx, original); err == nil && len(page) > 0 {
			return page, nil
		}
	}
	return picture.Card(strings.ToUpper(extension))
}

// firstPage fails where Poppler is not installed, and for a locked or damaged document.
func firstPage(ctx context.Context, pdf []byte) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, pdfTimeout)
	defer cancel()
	command := exec.CommandContext(ctx, "pdftoppm", "-jpeg", "-singlefile", "-scale-to", strconv.Itoa(previewSide), "-")
	command.Stdin = bytes.NewReader(pdf)
	command.Env = []string{} // the server's own holds credentials
	return command.Output()
}
