package restcompat

import (
	"encoding/base64"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"strings"

	"theke/domain/contact"
	"theke/domain/fault"
)

const (
	// maxFormBody has room for the texts and the multipart framing beside the files.
	maxFormBody = contact.MaxBytes + 1<<20
	// A browser shows no answer until it has sent everything, so this much of an overlong form is read
	// and thrown away.
	maxDiscarded = 200 << 20
)

var errNoMultipart = fault.New(fault.Malformed, "Formular konnte nicht verarbeitet werden.")

// customForm takes the contact form as multipart data, with its files under upload[].
func customForm(c *call) (any, error) {
	body := c.request.Body
	c.request.Body = http.MaxBytesReader(nil, body, maxFormBody)
	input, err := readForm(c.request)
	if _, isTooLarge := errors.AsType[*http.MaxBytesError](err); isTooLarge {
		_, _ = io.CopyN(io.Discard, body, maxDiscarded)
		return nil, contact.ErrTooLarge
	}
	if refusal, isRefused := fault.From(err); isRefused {
		return nil, refusal
	}
	if err != nil {
		return nil, errNoMultipart
	}
	c.status = http.StatusCreated
	return c.run("formRequestCreate", object{"input": input})
}

func readForm(r *http.Request) (object, error) {
	parts, err := r.MultipartReader()
	if err != nil {
		return nil, err
	}
	input, files := object{}, []any{}
	for {
		part, err := parts.NextPart()
		// A form that breaks off wraps io.EOF, and must not pass for a whole one.
		if err == io.EOF { //nolint:errorlint // see above
			input["upload"] = files
			return input, nil
		}
		if err != nil {
			return nil, err
		}
		content, err := io.ReadAll(part)
		switch {
		case err != nil:
			return nil, err
		case !strings.HasPrefix(part.FormName(), "upload"):
			input[part.FormName()] = strings.ToValidUTF8(string(content), "")
		case part.FileName() != "" || len(content) > 0:
			files = append(files, fileOf(part, content))
		}
	}
}

func fileOf(part *multipart.Part, content []byte) object {
	return object{"name": part.FileName(), "data": "data:;base64," + base64.StdEncoding.EncodeToString(content)}
}
