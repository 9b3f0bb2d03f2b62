package media

import (
	"bytes"
	"encoding/base64"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"theke/domain/fault"
)

var readableDataURLs = map[string]string{
	"data:text/plain;base64,SGFsbG8=":              "Hallo",
	"DATA:text/plain;charset=utf-8;BASE64,SGFsbG8": "Hallo",
	" data:;base64,SGFs\r\nbG8%3D\n":               "Hallo",
	"data:;base64,+/+/":                            "\xFB\xFF\xBF",
	"data:,Gr%C3%BC%C3%9Fe, 1+1":                   "Grüße, 1+1",
	"data:text/plain;name=base64,SGFsbG8=":         "SGFsbG8=",
}

func TestReadsDataURLs(t *testing.T) {
	for dataURL, want := range readableDataURLs {
		file, err := Submission{Data: dataURL}.Decode()
		require.NoError(t, err, dataURL)
		assert.Equal(t, want, string(file.Data))
	}
}

// Whatever is sent is either refused with a reason, or read whole and given a harmless name.
func FuzzSubmission(f *testing.F) {
	for dataURL := range readableDataURLs {
		f.Add(dataURL, "Notiz.txt")
	}
	for _, dataURL := range []string{"", "data:", "data:,", "data:,%", "data:;base64,=", "data:;base64,A", ",data:"} {
		f.Add(dataURL, "")
	}
	f.Add("data:,a", "..\\\x00\r\n"+strings.Repeat("ä", 300)+"\xFF")

	f.Fuzz(func(t *testing.T, dataURL, name string) {
		file, err := Submission{Data: dataURL, Name: name}.Decode()
		var checked admitted
		if err == nil {
			again, _ := Submission{Data: "data:;base64," + base64.StdEncoding.EncodeToString(file.Data)}.Decode()
			require.True(t, bytes.Equal(file.Data, again.Data))
			checked, err = inspect(file, uploadTypes)
		}
		if err != nil {
			_, isExpected := fault.From(err)
			require.True(t, isExpected, err)
			return
		}

		named, _ := typeNamed(checked.name)
		require.Equal(t, checked.fileType, named, checked.name)
		require.False(t, strings.ContainsAny(checked.name, "/\\\x00\r\n"), checked.name)
		require.True(t, utf8.ValidString(checked.name) && utf8.RuneCountInString(checked.name) <= 255, checked.name)
	})
}
