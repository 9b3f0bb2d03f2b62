package gateway

import (
	"bytes"
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"time"
)

const (
	defaultTimeout = 10 * time.Second
	maxAnswer      = 1 << 20
)

var client = &http.Client{
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// API sends requests to a provider that answers in JSON.
type API struct {
	Provider      string
	URL           string
	Authorization string
	ContentType   string
	// Timeout is 10 seconds unless set.
	Timeout time.Duration
}

// Get reads into answer.
func (a API) Get(ctx context.Context, path string, answer any) error {
	_, err := a.send(ctx, http.MethodGet, path, "", nil, answer)
	return err
}

// Post writes, under an idempotency key unless that is empty. The answer may be nil.
func (a API) Post(ctx context.Context, path, key string, body []byte, answer any) (http.Header, error) {
	return a.send(ctx, http.MethodPost, path, key, body, answer)
}

func (a API) send(ctx context.Context, method, path, key string, body []byte, answer any) (http.Header, error) {
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(a.Timeout, defaultTimeout))
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, strings.TrimSuffix(a.URL, "/")+path, bytes.NewReader(body))
	if err != nil {
		return nil, Refusal("Die Adresse von %s ist ungültig.", a.Provider)
	}
	request.Header.Set("Authorization", a.Authorization)
	if method == http.MethodPost {
		request.Header.Set("Content-Type", a.ContentType)
	}
	if key != "" {
		request.Header.Set("Idempotency-Key", key)
	}

	response, err := client.Do(request)
	if err != nil {
		return nil, a.unanswered(ctx, err)
	}
	defer func() { _ = response.Body.Close() }()
	content, err := io.ReadAll(io.LimitReader(response.Body, maxAnswer))
	switch {
	case err != nil:
		return nil, a.unanswered(ctx, err)
	case response.StatusCode >= http.StatusMultipleChoices:
		return nil, failureFor(a.Provider, response.StatusCode, errorCode(content))
	case answer != nil && json.Unmarshal(content, answer) != nil:
		return nil, Unreadable(a.Provider)
	}
	return response.Header, nil
}

func (a API) unanswered(ctx context.Context, cause error) *Failure {
	slog.WarnContext(ctx, "payment provider did not answer", "provider", a.Provider, "error", cause)
	if errors.Is(cause, context.DeadlineExceeded) {
		return &Failure{Message: a.Provider + " hat nicht rechtzeitig geantwortet."}
	}
	return &Failure{Message: a.Provider + " ist nicht erreichbar."}
}

// errorCode reads the envelope that both providers put their errors into.
func errorCode(content []byte) string {
	var envelope struct{ Error struct{ Code string } }
	_ = json.Unmarshal(content, &envelope)
	return envelope.Error.Code
}

// SignatureFields reads a header such as "t=1,v1=a,v1=b".
func SignatureFields(header string) map[string][]string {
	fields := map[string][]string{}
	for field := range strings.SplitSeq(header, ",") {
		name, value, _ := strings.Cut(strings.TrimSpace(field), "=")
		fields[name] = append(fields[name], value)
	}
	return fields
}

// IsSigned reports whether one of the signatures is the hex HMAC-SHA256 of prefix and body. Nothing
// is signed without a key.
func IsSigned(key []byte, prefix string, body []byte, signatures []string) bool {
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte(prefix))
	mac.Write(body)
	expected := mac.Sum(nil)
	for _, signature := range signatures {
		if given, err := hex.DecodeString(signature); err == nil && hmac.Equal(given, expected) {
			return len(key) > 0
		}
	}
	return false
}

// IsWebAddress reports whether a browser may be sent to an address that a provider named.
func IsWebAddress(address string) bool {
	return strings.HasPrefix(address, "https://") || strings.HasPrefix(address, "http://")
}
