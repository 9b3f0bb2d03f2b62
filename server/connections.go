package server

import (
	"bufio"
	"context"
	"errors"
	"net"
	"net/netip"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"theke/internal/app"
	"theke/internal/metrics"
)

const (
	// minRate is the fewest bytes a second with which a client still counts as making progress.
	minRate = 4 << 10
	// Once answers of this size together wait for their readers, further large ones get little time.
	maxUnsentBytes = 64 << 20
	largeAnswer    = 64 << 10
	hurriedTimeout = time.Second

	socketBuffer = 256
)

// guardedListener closes connections beyond the quota, and hands out ones that wait for no reader
// for ever.
type guardedListener struct {
	net.Listener

	app    *app.App
	unsent atomic.Int64
}

func (l *guardedListener) Accept() (net.Conn, error) {
	for {
		accepted, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		c := &connection{Conn: accepted, listener: l}
		remote, _ := netip.ParseAddrPort(accepted.RemoteAddr().String())
		c.peer = remote.Addr().Unmap().WithZone("")
		if c.isProxy = isTrusted(l.app.Config.Serving.TrustedProxies, c.peer); !c.isProxy {
			c.holder = limitedAs(c.peer)
		}
		if l.app.Quotas.Connections.Take(c.holder, 1) == nil {
			return c, nil
		}
		_ = accepted.Close()
	}
}

// connection also holds what its requests need, one after the other, so that they allocate nothing.
type connection struct {
	net.Conn

	listener *guardedListener
	peer     netip.Addr
	isProxy  bool
	// holder is whose quota the connection counts against. A proxy's count against nobody's.
	holder string

	mutex      sync.Mutex
	isSocket   bool
	isClosed   bool
	afterClose []func()

	note     metrics.Note
	response observedResponse
}

type connectionKey struct{}

func withConnection(ctx context.Context, accepted net.Conn) context.Context {
	c := accepted.(*connection)
	return metrics.WithNote(context.WithValue(ctx, connectionKey{}, c), &c.note)
}

func connectionOf(ctx context.Context) *connection { return ctx.Value(connectionKey{}).(*connection) }

// Write lets a download of any length through, as long as it keeps moving. Being beneath HTTP, it
// does the same for event streams and sockets.
func (c *connection) Write(data []byte) (written int, err error) {
	timeout := c.listener.app.Config.Serving.ClientTimeout
	isHurried := false
	if size := int64(len(data)); size >= largeAnswer {
		defer c.listener.unsent.Add(-size)
		if isHurried = c.listener.unsent.Add(size) > maxUnsentBytes; isHurried {
			timeout = min(timeout, hurriedTimeout)
		}
	}
	for {
		_ = c.SetWriteDeadline(time.Now().Add(timeout))
		n, err := c.Conn.Write(data[written:])
		written += n
		if !errors.Is(err, os.ErrDeadlineExceeded) {
			return written, err
		}
		if isHurried || n == 0 || timeFor(n) < timeout {
			c.abort()
			return written, err
		}
	}
}

// timeFor is how long some bytes take at minRate.
func timeFor(bytes int) time.Duration { return time.Duration(bytes) * time.Second / minRate }

// abort also drops what the kernel still holds for the client.
func (c *connection) abort() {
	if tcp, ok := c.Conn.(*net.TCPConn); ok {
		_ = tcp.SetLinger(0)
	}
	_ = c.Close()
}

func (c *connection) Close() error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if !c.isClosed {
		c.isClosed = true
		c.listener.app.Quotas.Connections.Give(c.holder, 1)
		for _, end := range c.afterClose {
			defer end()
		}
	}
	return c.Conn.Close()
}

// becomeSocket returns buffers in place of http.Server's, which are large for a line that is mostly silent.
func (c *connection) becomeSocket(buffers *bufio.ReadWriter) *bufio.ReadWriter {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.isSocket = true
	if buffers.Reader.Buffered() > 0 {
		return buffers
	}
	return bufio.NewReadWriter(bufio.NewReaderSize(c, socketBuffer), bufio.NewWriterSize(c, socketBuffer))
}

// afterSocket calls end at once, unless the connection is a socket that is still open.
func (c *connection) afterSocket(end func()) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.isSocket && !c.isClosed {
		c.afterClose = append(c.afterClose, end)
		return
	}
	end()
}

// CloseWrite is how http.Server gets a refusal through to a client that is still sending.
func (c *connection) CloseWrite() error {
	if tcp, ok := c.Conn.(*net.TCPConn); ok {
		return tcp.CloseWrite()
	}
	return nil
}
