package server_test

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	. "theke/server/apitest"
)

// Files for the tests of images and uploads.

// secretNote stands for what a camera writes into a photo, such as where it was taken.
const secretNote = "taken-at-home"

const (
	svgWithScript = `<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>`
	heicHeader    = "\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic"
	// onePagePDF is twice as wide as high.
	onePagePDF = `%PDF-1.4
1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 200 100]>> endobj
trailer <</Root 1 0 R>>
%%EOF`
)

func dataURL[T string | []byte](mimeType string, content T) string {
	return "data:" + mimeType + ";base64," + base64.StdEncoding.EncodeToString([]byte(content))
}

// halfRed is red on the left and transparent on the right.
func halfRed(width, height int) image.Image {
	pixels := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width / 2 {
			pixels.SetNRGBA(x, y, color.NRGBA{R: 255, A: 255})
		}
	}
	return pixels
}

func pngFile(width, height int) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, halfRed(width, height))
	return file.Bytes()
}

func jpegFile(width, height int) []byte {
	var file bytes.Buffer
	_ = jpeg.Encode(&file, halfRed(width, height), nil)
	return file.Bytes()
}

// sidewaysPhoto asks, through EXIF, to be turned clockwise.
func sidewaysPhoto(width, height int) []byte {
	exif := "Exif\x00\x00MM\x00\x2A\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00" + secretNote
	return slices.Insert(jpegFile(width, height), 2, append([]byte{0xFF, 0xE1, 0, byte(len(exif) + 2)}, exif...)...)
}

// pngClaiming has a header with this size and the pixels of a tiny picture, so decoding it would fail.
func pngClaiming(width, height uint32) []byte {
	file := pngFile(2, 2)
	binary.BigEndian.PutUint32(file[16:], width)
	binary.BigEndian.PutUint32(file[20:], height)
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	return file
}

func zipFile(names ...string) string {
	var file strings.Builder
	archive := zip.NewWriter(&file)
	for _, name := range names {
		entry, _ := archive.Create(name)
		_, _ = entry.Write([]byte("<x/>"))
	}
	_ = archive.Close()
	return file.String()
}

// fetchPicture requires a picture whose content is of the type that the server declares.
func fetchPicture(t *testing.T, client *Client, path string) image.Image {
	t.Helper()
	response := client.Do("GET", path, nil)
	require.Equal(t, 200, response.Status, path)
	pixels, format, err := image.Decode(strings.NewReader(response.Body))
	require.NoError(t, err, path)
	require.Equal(t, "image/"+format, response.Header.Get("Content-Type"), path)
	return pixels
}

// filesOnDisk counts originals, renditions and previews.
func filesOnDisk(shop *Shop) int {
	count := 0
	_ = filepath.WalkDir(filepath.Join(shop.App.Config.Database.DataDir, "media"), func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			count++
		}
		return err
	})
	return count
}
