package graph

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/99designs/gqlgen/graphql"
	"github.com/klauspost/compress/gzip"
	"github.com/vektah/gqlparser/v2/ast"

	"theke/graph/sdl"
)

const (
	cacheBytes = 32 << 20
	// Roughly what an entry takes besides its bodies.
	entryOverhead = 300
)

// responseCache keeps anonymous answers that depend only on the catalogue and the minute. It starts
// over when either moves on, or when it is full.
type responseCache struct {
	mutex      sync.RWMutex
	generation generation
	entries    map[requestHash]*cachedResponse
	size       int
}

type generation struct {
	catalog int
	minute  int64
}

type requestHash [sha256.Size]byte

type cachedResponse struct {
	contentType string
	etag        string
	plain       []byte
	// gzipped compresses when it is first called.
	gzipped func() []byte
}

// noteCacheable marks a query whose root fields are all declared with @public(cached: true).
func noteCacheable(ctx context.Context, next graphql.OperationHandler) graphql.ResponseHandler {
	operation := graphql.GetOperationContext(ctx)
	isCacheable := operation.Operation.Operation == ast.Query
	for _, field := range rootFields(operation) {
		isCacheable = isCacheable && (sdl.IsCached(field.Definition) || field.Name == "__typename")
	}
	e := exchangeOf(ctx)
	e.isCacheable = isCacheable && !e.persistsQuery
	return next(ctx)
}

// serveCached looks a request up by its bytes, so a hit parses nothing.
func (api *API) serveCached(w http.ResponseWriter, r *http.Request, body []byte) {
	snapshot, err := api.app.Catalog.Snapshot(r.Context())
	if err != nil {
		Refuse(w, r, http.StatusServiceUnavailable, err)
		return
	}
	now := generation{catalog: snapshot.Version, minute: api.app.Clock.Now().Unix() / 60}
	key := hashRequest(r, body)
	if response := api.cache.get(now, key); response != nil {
		response.write(w, r)
		return
	}

	recorded := &recorder{ResponseWriter: w, status: http.StatusOK}
	api.dispatch(recorded, r)
	if e := exchangeOf(r.Context()); !e.isCacheable || e.hasFailed.Load() || r.Context().Err() != nil {
		w.WriteHeader(recorded.status)
		_, _ = w.Write(recorded.body.Bytes())
		return
	}
	response := newCachedResponse(w.Header().Get("Content-Type"), recorded.body.Bytes())
	api.cache.put(now, key, response)
	response.write(w, r)
}

func hashRequest(r *http.Request, body []byte) (sum requestHash) {
	hash := sha256.New()
	for _, part := range []string{r.Method, r.URL.RawQuery, r.Header.Get("Accept"), r.Header.Get("Content-Type")} {
		hash.Write([]byte(part + "\n"))
	}
	hash.Write(body)
	hash.Sum(sum[:0])
	return sum
}

func (c *responseCache) get(now generation, key requestHash) *cachedResponse {
	c.mutex.RLock()
	defer c.mutex.RUnlock()
	if c.generation != now {
		return nil
	}
	return c.entries[key]
}

func (c *responseCache) put(now generation, key requestHash, response *cachedResponse) {
	size := len(response.plain)*3/2 + entryOverhead // with room for the gzipped form
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.generation != now || c.size+size > cacheBytes {
		c.generation, c.entries, c.size = now, map[requestHash]*cachedResponse{}, 0
	}
	c.entries[key] = response
	c.size += size
}

var compressors = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}

func compress(body []byte) []byte {
	var gzipped bytes.Buffer
	compressor := compressors.Get().(*gzip.Writer)
	defer compressors.Put(compressor)
	compressor.Reset(&gzipped)
	_, _ = compressor.Write(body)
	_ = compressor.Close()
	return gzipped.Bytes()
}

func newCachedResponse(contentType string, body []byte) *cachedResponse {
	sum := sha256.Sum256(body)
	return &cachedResponse{
		contentType: contentType,
		etag:        fmt.Sprintf(`W/"%x"`, sum[:12]),
		plain:       body,
		gzipped:     sync.OnceValue(func() []byte { return compress(body) }),
	}
}

func (c *cachedResponse) write(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Type", c.contentType)
	header.Set("Cache-Control", "private, no-cache")
	header.Set("Etag", c.etag)
	if r.Method == http.MethodGet && r.Header.Get("If-None-Match") == c.etag {
		w.WriteHeader(http.StatusNotModified)
		return
	}
	body := c.plain
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		body = c.gzipped()
	}
	header.Set("Content-Length", strconv.Itoa(len(body)))
	_, _ = w.Write(body)
}

// recorder holds back a response's status and body until it is known whether they can be cached.
type recorder struct {
	http.ResponseWriter

	status int
	body   bytes.Buffer
}

func (r *recorder) WriteHeader(status int)         { r.status = status }
func (r *recorder) Write(data []byte) (int, error) { return r.body.Write(data) }
