package app

import (
	"cmp"
	"log/slog"
	"net/netip"
	"path/filepath"
	"strings"
	"time"

	"theke/internal/backup"
	"theke/internal/clock"
	"theke/internal/database"
	"theke/internal/jobs"
	"theke/internal/media/storage"
)

// Config is what an App is started with.
type Config struct {
	Database database.Options
	// Media keeps the files. Without it, they lie in the data folder.
	Media   storage.Storage
	Backups backup.Schedule
	// BaseURL is where people reach the shop, without a trailing slash.
	BaseURL string
	// AllowedOrigins are other sites whose pages may call the API.
	AllowedOrigins []string
	IsDemo         bool
	RateLimits     bool
	Providers      Providers
	Serving        Serving
	// Clock is the real time unless a test sets it.
	Clock clock.Clock
	Jobs  jobs.Options
}

// Providers replaces the API addresses of outside services. An empty one is the provider's own.
type Providers struct {
	DatatransURL string
	StripeURL    string
	TwilioURL    string
	SevenURL     string
	// PushURL is the origin of a push service that browsers may name although it is not public.
	PushURL string
}

// Serving says how the server treats its clients. Every field has a default.
type Serving struct {
	// TrustedProxies may name a request's real sender in X-Forwarded-For.
	TrustedProxies []netip.Prefix
	// ClientTimeout is how long a client may keep the server waiting without progress.
	ClientTimeout  time.Duration
	MaxConnections int
	// RequestLog gets a line for each request, unless it is nil.
	RequestLog *slog.Logger
}

// IsHTTPS reports whether people reach the shop over TLS, which a proxy may be ending.
func (c Config) IsHTTPS() bool { return strings.HasPrefix(c.BaseURL, "https://") }

func (c Config) mediaStorage() storage.Storage {
	if c.Media != nil {
		return c.Media
	}
	return storage.Folder(filepath.Join(c.Database.DataDir, "media"))
}

func (c Config) withDefaults() Config {
	if c.Clock == nil {
		c.Clock = clock.System
	}
	c.Serving.ClientTimeout = cmp.Or(c.Serving.ClientTimeout, 30*time.Second)
	c.Serving.MaxConnections = cmp.Or(c.Serving.MaxConnections, 10_000)
	return c
}
