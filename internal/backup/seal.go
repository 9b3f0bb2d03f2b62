package backup

import (
	"crypto/sha256"
	"encoding/hex"
	"io"
	"os"
	"strings"
)

// An archive ends in the SHA-256 of all bytes before it, as the ZIP file's comment. ZIP's own
// checksums leave names and directories uncovered.
const (
	sealLabel  = "theke sha256:"
	sealLength = 2 * sha256.Size
)

// blankSeal holds the seal's place while the archive is written.
var blankSeal = sealLabel + strings.Repeat("0", sealLength)

// sealOf returns what a file must end in, and where.
func sealOf(file *os.File) (seal []byte, offset int64, err error) {
	info, err := file.Stat()
	if err != nil {
		return nil, 0, err
	}
	offset = max(0, info.Size()-sealLength)
	hash := sha256.New()
	if _, err := io.Copy(hash, io.NewSectionReader(file, 0, offset)); err != nil {
		return nil, 0, err
	}
	return hex.AppendEncode(nil, hash.Sum(nil)), offset, nil
}

func writeSeal(file *os.File) error {
	seal, offset, err := sealOf(file)
	if err == nil {
		_, err = file.WriteAt(seal, offset)
	}
	return err
}

func hasIntactSeal(file *os.File) (bool, error) {
	seal, offset, err := sealOf(file)
	if err != nil {
		return false, err
	}
	found, err := io.ReadAll(io.NewSectionReader(file, offset, sealLength))
	return string(found) == string(seal), err
}

// endsInSeal tells an archive, intact or not, from any other file.
func endsInSeal(path string, size int64) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	label := make([]byte, len(sealLabel))
	_, err = file.ReadAt(label, size-int64(len(blankSeal)))
	return err == nil && string(label) == sealLabel
}
