// Package printertest is an ESC/POS printer for tests. It listens on loopback, answers status
// questions and can run into trouble.
package printertest

import (
	"bufio"
	"bytes"
	"net"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"
)

// State is how a printer is doing.
type State int

// The states.
const (
	Ready State = iota
	PaperLow
	PaperOut
	CoverOpen
	// Off drops every connection. It keeps its port, which another program could otherwise take.
	Off
	// Mute prints, but answers no question.
	Mute
	// DiesAfterCut prints one ticket and is Off before it can say so.
	DiesAfterCut
	// FreezesAfterCut prints one ticket, and answers nothing more on that connection.
	FreezesAfterCut
)

const (
	cut       = "\x1dVB\x00"
	askOnline = "\x10\x04\x01"
	askPaper  = "\x10\x04\x04"
)

var answers = map[State]map[string]byte{
	PaperLow:  {askPaper: 0x0C},
	PaperOut:  {askOnline: 0x08, askPaper: 0x6C},
	CoverOpen: {askOnline: 0x08},
}

// Printer is a running stand-in.
type Printer struct {
	Address string

	mutex   sync.Mutex
	state   State
	tickets []Ticket
}

// Ticket is the bytes up to and including a cut.
type Ticket []byte

// Text reads a ticket as CP858, without the commands.
func (t Ticket) Text() string {
	var text []byte
	for i := 0; i < len(t); i++ {
		switch {
		case bytes.HasPrefix(t[i:], []byte("\x1b@")):
			i++
		case bytes.HasPrefix(t[i:], []byte(cut)):
			i += len(cut) - 1
		case t[i] == 0x1b || t[i] == 0x1d:
			i += 2
		default:
			text = append(text, t[i])
		}
	}
	decoded, _ := charmap.CodePage858.NewDecoder().Bytes(text)
	return string(decoded)
}

// Start starts a printer that is Ready, until the test ends.
func Start(t testing.TB) *Printer {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })

	p := &Printer{Address: listener.Addr().String()}
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			go p.serve(conn.(*net.TCPConn))
		}
	}()
	return p
}

// Set changes the printer's state.
func (p *Printer) Set(state State) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.state = state
}

// Take returns the tickets that were printed since the last look.
func (p *Printer) Take() []Ticket {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	printed := p.tickets
	p.tickets = nil
	return printed
}

func (p *Printer) serve(conn *net.TCPConn) {
	defer conn.Close()
	p.mutex.Lock()
	state := p.state
	p.mutex.Unlock()

	var received []byte
	for stream := bufio.NewReader(conn); state != Off; {
		b, err := stream.ReadByte()
		if err != nil {
			return
		}
		received = append(received, b)
		switch question := string(received); {
		case question == askOnline || question == askPaper:
			received = nil
			if state != Mute {
				_, _ = conn.Write([]byte{0x12 | answers[state][question]})
			}
		case bytes.HasSuffix(received, []byte(cut)):
			state, received = p.print(received, state), nil
		}
	}
	_ = conn.SetLinger(0)
}

// print returns the state in which the connection goes on.
func (p *Printer) print(ticket Ticket, state State) State {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.tickets = append(p.tickets, ticket)
	switch state {
	case DiesAfterCut:
		p.state = Off
		return Off
	case FreezesAfterCut:
		return Mute
	}
	return state
}
