package rig

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
)

// transport keeps enough connections for any load here, and ignores proxy settings.
var transport = &http.Transport{MaxIdleConnsPerHost: 64}

// Client calls a node, as the public when it has no token.
type Client struct {
	URL   string
	Token string
}

// Client calls this node.
func (n *Node) Client(token string) Client { return Client{URL: n.URL(), Token: token} }

// Answer is a whole response.
type Answer struct {
	Status int
	Header http.Header
	Body   []byte
}

// Refusal is an answer that reports errors, as opposed to no answer at all.
type Refusal struct{ Answer }

func (r *Refusal) Error() string { return fmt.Sprintf("HTTP %d: %.800s", r.Status, r.Body) }

// Open sends body as JSON, unless it is nil, and leaves reading the response to the caller.
func (c Client) Open(ctx context.Context, method, path string, body any) (*http.Response, error) {
	var content io.Reader
	if body != nil {
		encoded, err := json.Marshal(body)
		if err != nil {
			return nil, err
		}
		content = bytes.NewReader(encoded)
	}
	request, err := http.NewRequestWithContext(ctx, method, c.URL+path, content)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	return transport.RoundTrip(request)
}

// Send is Open with the response read, whatever its status.
func (c Client) Send(ctx context.Context, method, path string, body any) (Answer, error) {
	response, err := c.Open(ctx, method, path, body)
	if err != nil {
		return Answer{}, err
	}
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	return Answer{Status: response.StatusCode, Header: response.Header, Body: content}, err
}

// REST calls a path under /api and reads its data into result, which may be nil.
func (c Client) REST(ctx context.Context, method, path string, body, result any) error {
	answer, err := c.Send(ctx, method, "/api"+path, body)
	if err != nil {
		return err
	}
	return answer.Data(result)
}

// GraphQL runs an operation and reads its data into result, which may be nil.
func (c Client) GraphQL(ctx context.Context, query string, variables, result any) error {
	answer, err := c.Send(ctx, http.MethodPost, "/graphql", Object{"query": query, "variables": variables})
	if err != nil {
		return err
	}
	return answer.Data(result)
}

// Data reads the envelope that both APIs share. An answer with errors is a *Refusal.
func (a Answer) Data(result any) error {
	envelope := struct {
		Data   any
		Errors []json.RawMessage
	}{Data: result}
	if a.Status >= http.StatusBadRequest || json.Unmarshal(a.Body, &envelope) != nil || len(envelope.Errors) > 0 {
		return &Refusal{a}
	}
	return nil
}

// Object is a JSON object.
type Object = map[string]any
