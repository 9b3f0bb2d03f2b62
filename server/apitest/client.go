package apitest

import (
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"net/http"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
)

// JSON is a request body or a set of variables.
type JSON = map[string]any

var transport = &http.Transport{ExpectContinueTimeout: Patience}

// Client calls a shop as one person.
type Client struct {
	// UserID is set for staff.
	UserID int

	shop   *Shop
	header http.Header
}

// With returns a client that also sends a header.
func (c *Client) With(name, value string) *Client {
	header := c.header.Clone()
	if header == nil {
		header = http.Header{}
	}
	header.Set(name, value)
	return &Client{UserID: c.UserID, shop: c.shop, header: header}
}

// Get reads a path below /api.
func (c *Client) Get(path string) *Response { return c.Do(http.MethodGet, "/api"+path, nil) }

// Post writes to a path below /api.
func (c *Client) Post(path string, body any) *Response {
	return c.Do(http.MethodPost, "/api"+path, body)
}

// Put writes to a path below /api.
func (c *Client) Put(path string, body any) *Response { return c.Do(http.MethodPut, "/api"+path, body) }

// Delete deletes a path below /api.
func (c *Client) Delete(path string) *Response { return c.Do(http.MethodDelete, "/api"+path, nil) }

// Create posts a record and returns its id.
func (c *Client) Create(path string, body JSON) int {
	c.shop.t.Helper()
	return int(c.Post(path, body).Data().Get("id").Int())
}

// GraphQL sends an operation. The variables may be nil.
func (c *Client) GraphQL(query string, variables JSON) *Response {
	return c.Do(http.MethodPost, "/graphql", JSON{"query": query, "variables": variables})
}

// Do sends any request, and follows no redirect. A string or []byte is sent as it is, anything else
// as JSON.
func (c *Client) Do(method, path string, body any) *Response {
	c.shop.t.Helper()
	encoded := encode(body)
	return c.Stream(method, path, bytes.NewReader(encoded), int64(len(encoded)))
}

// Stream is Do for a body that is read as it is sent. A size of -1 is not declared beforehand.
func (c *Client) Stream(method, path string, body io.Reader, size int64) *Response {
	t := c.shop.t
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, c.shop.URL+path, body)
	require.NoError(t, err)
	request.ContentLength = size
	request.Header.Set("Content-Type", "application/json")
	maps.Copy(request.Header, c.header)

	response, err := transport.RoundTrip(request)
	require.NoError(t, err)
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	return &Response{Status: response.StatusCode, Header: response.Header, Body: string(answer), shop: c.shop}
}

func encode(body any) []byte {
	switch given := body.(type) {
	case nil:
		return nil
	case string:
		return []byte(given)
	case []byte:
		return given
	}
	encoded, err := json.Marshal(body)
	if err != nil {
		panic(err)
	}
	return encoded
}

// Response is an answer. Its JSON is read with gjson paths such as "items.0.name".
type Response struct {
	Status int
	Header http.Header
	Body   string

	shop *Shop
}

// Get reads from the whole body.
func (r *Response) Get(path string) gjson.Result { return gjson.Get(r.Body, path) }

// Data requires a success, and returns what it carries.
func (r *Response) Data() gjson.Result {
	t := r.shop.t
	t.Helper()
	require.Less(t, r.Status, http.StatusMultipleChoices, r.Body)
	require.False(t, r.Get("errors").Exists(), r.Body)
	return r.Get("data")
}

// Refused requires a REST failure with this status that names this field, and returns its message.
// The field is empty for a failure that names none.
func (r *Response) Refused(status int, field string) string {
	t := r.shop.t
	t.Helper()
	require.Equal(t, status, r.Status, r.Body)
	for _, failure := range r.Get("errors").Array() {
		if failure.Get("field").String() == field {
			require.NotEmpty(t, failure.Get("code").String(), r.Body)
			return failure.Get("message").String()
		}
	}
	require.Failf(t, "no error for the field", "%q in %s", field, r.Body)
	return ""
}

// ErrorCode is the code of a GraphQL response's first top-level error.
func (r *Response) ErrorCode() string { return r.Get("errors.0.extensions.code").String() }
