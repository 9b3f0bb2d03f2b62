package mailtest

import (
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/mail"
	"strings"
)

// Mail is a received message, decoded.
type Mail struct {
	// To is the envelope's recipients, joined by commas.
	To      string
	Subject string
	Text    string
	HTML    string
	Header  mail.Header
}

func read(r io.Reader, recipients []string) (Mail, error) {
	message, err := mail.ReadMessage(r)
	if err != nil {
		return Mail{}, err
	}
	received := Mail{To: strings.Join(recipients, ","), Header: message.Header}
	if received.Subject, err = new(mime.WordDecoder).DecodeHeader(message.Header.Get("Subject")); err != nil {
		return Mail{}, err
	}
	_, parameters, err := mime.ParseMediaType(message.Header.Get("Content-Type"))
	if err != nil {
		return Mail{}, err
	}

	parts := multipart.NewReader(message.Body, parameters["boundary"])
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return received, nil
		}
		if err != nil {
			return Mail{}, err
		}
		content, err := io.ReadAll(part)
		if err != nil {
			return Mail{}, err
		}
		body := strings.ReplaceAll(string(content), "\r\n", "\n")
		if strings.HasPrefix(part.Header.Get("Content-Type"), "text/html") {
			received.HTML = body
		} else {
			received.Text = body
		}
	}
}
