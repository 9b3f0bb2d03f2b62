package media

import (
	"encoding/base64"
	"net/url"
	"path"
	"strings"
	"unicode"

	"theke/domain/fault"
	"theke/domain/text"
)

const (
	// MaxFileSize is the most bytes that an image or upload may have.
	MaxFileSize = 15 << 20
	// MaxRequestSize has room for the largest file as a data URL, with its name and alt text.
	MaxRequestSize = MaxFileSize/3*4 + 1<<20

	maxNameLength = 200
)

var (
	// ErrTooLarge refuses a file of more than MaxFileSize.
	ErrTooLarge = fault.New(fault.TooLarge, "Die Datei ist zu groß. Erlaubt sind höchstens %d MB.", MaxFileSize>>20)

	errEmpty      = fault.Invalidf("Die Datei ist leer.")
	errNoDataURL  = fault.Invalidf("Die Datei muss als Data-URL übergeben werden, etwa data:image/png;base64,…")
	errUnreadable = fault.Invalidf("Die Data-URL ist unvollständig oder fehlerhaft kodiert.")
)

// Incoming is a file as someone sent it. Nothing about it is trusted.
type Incoming struct {
	Data []byte
	// Name and DeclaredType only decide between types whose content looks alike.
	Name         string
	DeclaredType string
	Alt          string
}

// Submission is a file as the APIs take it.
type Submission struct {
	// Data is a data URL.
	Data string
	Name string
	Alt  string
}

// Decode reads the file. Failures name the field "data".
func (s Submission) Decode() (Incoming, error) {
	file, err := parseDataURL(s.Data)
	file.Name, file.Alt = s.Name, s.Alt
	return file, fault.At("data", err)
}

// parseDataURL reads a file from a data URL, in base64 or percent-encoded.
func parseDataURL(dataURL string) (Incoming, error) {
	header, payload, hasPayload := strings.Cut(strings.TrimSpace(dataURL), ",")
	header, isDataURL := strings.CutPrefix(strings.ToLower(header), "data:")
	switch {
	case strings.TrimSpace(dataURL) == "":
		return Incoming{}, fault.ErrBlank
	case !isDataURL || !hasPayload:
		return Incoming{}, errNoDataURL
	}

	payload, err := url.PathUnescape(payload)
	if err != nil {
		return Incoming{}, errUnreadable
	}
	declaredType, _, _ := strings.Cut(header, ";")
	file := Incoming{DeclaredType: declaredType}
	if !strings.HasSuffix(header, ";base64") {
		file.Data = []byte(payload)
	} else if file.Data, err = base64.RawStdEncoding.DecodeString(strings.TrimRight(payload, "=")); err != nil {
		return Incoming{}, errUnreadable
	}
	return file, file.checkSize()
}

func (f Incoming) checkSize() error {
	switch {
	case len(f.Data) == 0:
		return errEmpty
	case len(f.Data) > MaxFileSize:
		return ErrTooLarge
	}
	return nil
}

// fileName drops folders and invisible characters from a name, and makes it end as its type does.
func fileName(given string, kind fileType) string {
	name := strings.TrimSpace(strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return -1
		}
		return r
	}, given[strings.LastIndexAny(given, `/\`)+1:]))

	ending := "." + kind.extension
	if named, isKnown := typeNamed(name); isKnown {
		if named == kind {
			ending = path.Ext(name)
		}
		name = strings.TrimSuffix(name, path.Ext(name))
	}
	if name == "" {
		name = "Datei"
	}
	return text.Truncate(name, maxNameLength) + ending
}

// DownloadName is what a file is saved as. It ends as its content does, whatever it was renamed to.
func DownloadName(name, extension string) string {
	return fileName(name, fileType{extension: extension, mimeType: mimeTypeOf(extension)})
}
