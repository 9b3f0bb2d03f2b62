package printing

import (
	"context"
	"errors"
	"io"
	"net"
	"net/netip"
	"os"
	"syscall"
	"time"
)

const (
	dialTimeout = 5 * time.Second
	// Some cheap printers never answer. They still print.
	answerTimeout = 1500 * time.Millisecond
	writeTimeout  = 10 * time.Second
)

// ESC/POS's two questions, and the bits of their one-byte answers.
const (
	askOnline = "\x10\x04\x01"
	askPaper  = "\x10\x04\x04"

	fixedBits, fixedValue = 0x93, 0x12
	bitOffline            = 0x08
	bitsPaperLow          = 0x0C
	bitsPaperOut          = 0x60
)

// Cloud hosts keep their own services at link-local addresses. No printer is there.
var dialer = net.Dialer{Timeout: dialTimeout, Control: func(_, address string, _ syscall.RawConn) error {
	target, err := netip.ParseAddrPort(address)
	if err == nil && target.Addr().Unmap().IsLinkLocalUnicast() {
		return errors.New("printing: link-local addresses are refused")
	}
	return err
}}

// status is what an ESC/POS printer says of itself.
type status struct {
	isReached bool
	// isKnown is false for a printer that takes connections but does not answer.
	isKnown    bool
	isPaperLow bool
	problem    string
}

// connection is an open line to an ESC/POS printer.
type connection struct {
	net.Conn

	address  string
	patience time.Duration
}

// SetPatience changes how long an ESC/POS printer gets to answer a question. It is for tests.
func (s *Service) SetPatience(patience time.Duration) { s.patience.Store(int64(patience)) }

// connect returns a connection only to a printer that has reported no problem.
func (s *Service) connect(ctx context.Context, address string) (*connection, status) {
	conn, err := dialer.DialContext(ctx, "tcp", address)
	if err != nil {
		return nil, status{problem: problemUnreachable}
	}
	c := &connection{Conn: conn, address: address, patience: time.Duration(s.patience.Load())}
	current, err := c.status()
	if err != nil {
		current = status{problem: problemUnreachable}
	}
	if current.problem != "" {
		_ = c.Close()
		return nil, current
	}
	return c, current
}

// statusAt asks a printer without printing.
func (s *Service) statusAt(ctx context.Context, address string) status {
	c, current := s.connect(ctx, address)
	if c != nil {
		_ = c.Close()
	}
	return current
}

func (c *connection) status() (status, error) {
	online, isKnown, err := c.ask(askOnline)
	if !isKnown {
		return status{isReached: true}, err
	}
	paper, _, err := c.ask(askPaper)
	current := status{isReached: true, isKnown: true, isPaperLow: paper&bitsPaperLow != 0}
	switch {
	case paper&bitsPaperOut != 0:
		current.problem = problemNoPaper
	case online&bitOffline != 0:
		current.problem = problemOffline
	}
	return current, err
}

// ask passes over bytes that cannot be an answer, such as a printer's unsolicited reports.
func (c *connection) ask(question string) (answer byte, isAnswered bool, err error) {
	if err = c.SetDeadline(time.Now().Add(c.patience)); err == nil {
		_, err = io.WriteString(c, question)
	}
	for received := make([]byte, 1); err == nil; {
		if _, err = io.ReadFull(c, received); err == nil && received[0]&fixedBits == fixedValue {
			return received[0], true, nil
		}
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		err = nil
	}
	return 0, false, err
}

// print sends a ticket and closes the connection. A write that succeeds proves nothing, so a printer
// that answered before is asked again.
func (s *Service) print(ctx context.Context, c *connection, data []byte, before status) report {
	defer c.Close()
	err := c.SetDeadline(time.Now().Add(writeTimeout))
	if err == nil {
		_, err = c.Write(data)
	}
	if err != nil {
		return report{problem: problemInterrupted}
	}
	if !before.isKnown {
		return report{}
	}

	after, err := c.status()
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return report{problem: problemInterrupted}
	case !after.isKnown:
		// It may be busy, or hang up after each cut. Only if it is gone is the ticket in doubt.
		_ = c.Close()
		after = s.statusAt(ctx, c.address)
	}
	return report{problem: after.problem}
}
