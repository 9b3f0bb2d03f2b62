package media

import (
	"path"
	"slices"
	"strings"

	"github.com/gabriel-vasile/mimetype"

	"theke/domain/fault"
)

// fileType is a kind of file that can be stored.
type fileType struct {
	extension string
	mimeType  string
}

const officeOpenXML = "application/vnd.openxmlformats-officedocument."

var fileTypes = []fileType{
	{"jpg", "image/jpeg"},
	{"png", "image/png"},
	{"gif", "image/gif"},
	{"webp", "image/webp"},
	{"svg", "image/svg+xml"},
	{"pdf", "application/pdf"},
	{"txt", "text/plain"},
	{"csv", "text/csv"},
	{"mp4", "video/mp4"},
	{"mpeg", "video/mpeg"},
	{"webm", "video/webm"},
	{"zip", "application/zip"},
	{"doc", "application/msword"},
	{"docx", officeOpenXML + "wordprocessingml.document"},
	{"xls", "application/vnd.ms-excel"},
	{"xlsx", officeOpenXML + "spreadsheetml.sheet"},
	{"ppt", "application/vnd.ms-powerpoint"},
	{"pptx", officeOpenXML + "presentationml.presentation"},
}

// The extensions that each use accepts.
var (
	pictureTypes = []string{"jpg", "png", "gif", "webp"}
	formTypes    = []string{"pdf", "doc", "docx", "zip"}
	uploadTypes  = slices.Concat(pictureTypes, formTypes,
		[]string{"svg", "txt", "csv", "xls", "xlsx", "ppt", "pptx", "mp4", "mpeg", "webm"})
)

// lookalikes lists, for content that does not settle the type, what the sender may call it.
var lookalikes = map[string][]string{
	"text/plain":                {"txt", "csv"},
	"text/csv":                  {"csv", "txt"},
	"text/tab-separated-values": {"txt", "csv"},
	"application/zip":           {"zip", "docx", "xlsx", "pptx"},
	"application/x-ole-storage": {"doc", "xls", "ppt"},
}

var errHEIC = fault.Invalidf("HEIC-Fotos können nicht verarbeitet werden. Bitte speichern Sie das Foto als JPEG; " +
	"am iPhone hilft Einstellungen › Kamera › Formate › „Maximale Kompatibilität“.")

func typeWhere(matches func(fileType) bool) (fileType, bool) {
	if i := slices.IndexFunc(fileTypes, matches); i >= 0 {
		return fileTypes[i], true
	}
	return fileType{}, false
}

func typeNamed(name string) (fileType, bool) {
	ending := strings.NewReplacer(".jpeg", ".jpg", ".mpg", ".mpeg").Replace(strings.ToLower(path.Ext(name)))
	return typeWhere(func(t fileType) bool { return "."+t.extension == ending })
}

func mimeTypeOf(extension string) string {
	kind, _ := typeNamed("." + extension)
	return kind.mimeType
}

func (t fileType) isPicture() bool { return slices.Contains(pictureTypes, t.extension) }

// claimedType is what the sender says the file is. The name counts first, since Windows declares
// CSV files as Excel's.
func (f Incoming) claimedType() (fileType, bool) {
	if named, isKnown := typeNamed(f.Name); isKnown {
		return named, true
	}
	return typeWhere(func(t fileType) bool { return t.mimeType == f.DeclaredType })
}

// identify finds the type by the content, and refuses any but the accepted ones.
func (f Incoming) identify(accepted []string) (fileType, error) {
	detected := mimetype.Detect(f.Data)
	mimeType, _, _ := strings.Cut(detected.String(), ";")
	if strings.HasPrefix(mimeType, "image/hei") {
		return fileType{}, errHEIC
	}

	kind, _ := typeWhere(func(t fileType) bool { return detected.Is(t.mimeType) })
	claimed, isClaimed := f.claimedType()
	if candidates, isAmbiguous := lookalikes[mimeType]; isAmbiguous && isClaimed {
		if !slices.Contains(candidates, claimed.extension) {
			return fileType{}, fault.Invalidf("Der Inhalt der Datei passt nicht zum Dateityp %s.", strings.ToUpper(claimed.extension))
		}
		kind = claimed
	}
	if !slices.Contains(accepted, kind.extension) {
		return fileType{}, fault.Invalidf("Dieser Dateityp ist nicht erlaubt. Möglich sind %s.",
			strings.ToUpper(strings.Join(accepted, ", ")))
	}
	return kind, nil
}
