package server

import (
	"cmp"
	"mime"
	"net/http"
	"regexp"
	"strconv"
	"time"

	"theke/domain/content"
	"theke/domain/fault"
	"theke/ent"
	"theke/ent/upload"
	"theke/internal/media"
)

// An address holds its file's version, so what it answers never changes.
const (
	cacheForever          = "public, max-age=31536000, immutable"
	cacheForeverInBrowser = "private, max-age=31536000, immutable"
)

// sandboxPolicy keeps a file from running scripts as the shop, should a browser ever show it.
const sandboxPolicy = "sandbox; default-src 'none'; style-src 'unsafe-inline'"

var uploadCaching = map[upload.Origin]string{
	upload.OriginLibrary: cacheForever,
	upload.OriginOrder:   cacheForeverInBrowser,
	upload.OriginForm:    "no-store",
}

type mediaFiles struct{ library *media.Library }

var fileAddressForm = regexp.MustCompile(`^([1-9]\d{0,8})-([1-9]\d{0,8})\.(\w+)$`)

// fileAddress is a path's last segment, {id}-{version}.{extension}.
type fileAddress struct {
	id, version int
	extension   string
}

// fileAddressOf gives a malformed segment the id 0, which no row has.
func fileAddressOf(r *http.Request) fileAddress {
	match := fileAddressForm.FindStringSubmatch(r.PathValue("file"))
	if match == nil {
		return fileAddress{}
	}
	id, _ := strconv.Atoi(match[1])
	version, _ := strconv.Atoi(match[2])
	return fileAddress{id: id, version: version, extension: match[3]}
}

// storedFile is what an address leads to today.
type storedFile struct {
	version   int
	extension string
	url       string
	header    map[string]string
	open      func() (*media.Content, error)
}

func (f mediaFiles) serveImage(w http.ResponseWriter, r *http.Request) error {
	image, err := f.library.PublicImage(r.Context(), fileAddressOf(r).id)
	if err != nil {
		return err
	}
	size := cmp.Or(content.ImageSize(r.PathValue("size")), content.SizeDefault)
	return storedFile{
		version:   image.Version,
		extension: image.Extension,
		url:       image.URL(size),
		header:    map[string]string{"Cache-Control": cacheForever},
		open:      func() (*media.Content, error) { return f.library.OpenImage(r.Context(), image, size) },
	}.serve(w, r)
}

func (f mediaFiles) findUpload(r *http.Request) (*ent.Upload, error) {
	return f.library.UploadByHash(r.Context(), fileAddressOf(r).id, r.PathValue("hash"))
}

func uploadHeader(file *ent.Upload) map[string]string {
	header := map[string]string{"Cache-Control": uploadCaching[file.Origin], "Content-Security-Policy": sandboxPolicy}
	if file.Origin != upload.OriginLibrary {
		header["X-Robots-Tag"] = "noindex"
	}
	return header
}

func (f mediaFiles) serveUpload(w http.ResponseWriter, r *http.Request) error {
	file, err := f.findUpload(r)
	if err != nil {
		return err
	}
	header := uploadHeader(file)
	header["Content-Disposition"] = mime.FormatMediaType("attachment",
		map[string]string{"filename": media.DownloadName(file.Name, file.Extension)})
	return storedFile{
		version:   file.Version,
		extension: file.Extension,
		url:       file.URL(),
		header:    header,
		open:      func() (*media.Content, error) { return f.library.OpenUpload(r.Context(), file) },
	}.serve(w, r)
}

func (f mediaFiles) servePreview(w http.ResponseWriter, r *http.Request) error {
	file, err := f.findUpload(r)
	if err != nil {
		return err
	}
	return storedFile{
		version:   file.Version,
		extension: "jpg",
		url:       file.PreviewURL(),
		header:    uploadHeader(file),
		open:      func() (*media.Content, error) { return f.library.OpenPreview(r.Context(), file) },
	}.serve(w, r)
}

// serve forwards the address of an earlier version, which a page or a mail may still hold.
func (f storedFile) serve(w http.ResponseWriter, r *http.Request) error {
	switch asked := fileAddressOf(r); {
	case asked.version < f.version:
		http.Redirect(w, r, f.url, http.StatusFound)
		return nil
	case asked.version > f.version || asked.extension != f.extension:
		return fault.ErrNotFound
	}

	file, err := f.open()
	if err != nil {
		return err
	}
	defer file.Close()
	for name, value := range f.header {
		w.Header().Set(name, value)
	}
	w.Header().Set("Content-Type", file.MimeType)
	w.Header().Set("ETag", strconv.Quote(r.PathValue("file")))
	http.ServeContent(w, r, "", time.Time{}, file)
	return nil
}
