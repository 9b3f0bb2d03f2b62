// Package rig runs the real binary as a process and uses it over HTTP, for the benchmarks and the
// survival tests.
package rig

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"
)

const startTimeout = time.Minute

// Node is one `theke serve`. It can be stopped and started again on the same address.
type Node struct {
	Binary string
	Data   string
	// DatabaseURL is empty for SQLite.
	DatabaseURL string
	// Flags are added to `serve`, and Env to the environment of every command.
	Flags []string
	Env   []string
	// Address is a free loopback port, unless it is set before the first start.
	Address string

	process *exec.Cmd
	exited  chan struct{}
	exitErr error
	output  output
}

// Command prepares any command on the node's data.
func (n *Node) Command(ctx context.Context, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, n.Binary, args...)
	command.Env = slices.Concat(os.Environ(), []string{"THEKE_DATA=" + n.Data, "THEKE_DATABASE_URL=" + n.DatabaseURL}, n.Env)
	return command
}

// Run runs a command to its end and returns what it printed.
func (n *Node) Run(ctx context.Context, stdin string, args ...string) (string, error) {
	var complaints bytes.Buffer
	command := n.Command(ctx, args...)
	command.Stdin, command.Stderr = strings.NewReader(stdin), &complaints
	printed, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("theke %s: %w: %s", args[0], err, &complaints)
	}
	return strings.TrimSpace(string(printed)), nil
}

// Start serves without rate limits, and returns once the node is ready. The context's end kills it.
func (n *Node) Start(ctx context.Context) (err error) {
	if n.Address == "" {
		if n.Address, err = FreeAddress(ctx); err != nil {
			return err
		}
	}
	process := n.Command(ctx, append([]string{"serve", "--listen", n.Address, "--rate-limits", "off"}, n.Flags...)...)
	process.Stdout, process.Stderr = &n.output, &n.output
	if err := process.Start(); err != nil {
		return err
	}
	n.process, n.exited = process, make(chan struct{})
	go func() {
		n.exitErr = process.Wait()
		close(n.exited)
	}()

	for deadline := time.Now().Add(startTimeout); !n.IsReady(ctx); {
		select {
		case <-n.exited:
			return errors.Join(fmt.Errorf("the server ended at its start: %s", n.Output()), n.exitErr)
		case <-time.After(2 * time.Millisecond):
		}
		if time.Now().After(deadline) {
			n.Kill()
			return fmt.Errorf("the server did not become ready: %s", n.Output())
		}
	}
	return nil
}

// IsReady asks /readyz.
func (n *Node) IsReady(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	answer, err := n.Client("").Send(ctx, http.MethodGet, "/readyz", nil)
	return err == nil && answer.Status == http.StatusOK
}

// Stop asks the node to shut down, waits, and reports an unclean exit.
func (n *Node) Stop() error { return n.end(syscall.SIGTERM) }

// Kill ends the node without warning. It does nothing to one that is not running.
func (n *Node) Kill() { _ = n.end(syscall.SIGKILL) }

func (n *Node) end(signal os.Signal) error {
	if n.process == nil {
		return nil
	}
	_ = n.process.Process.Signal(signal)
	<-n.exited
	return n.exitErr
}

// PID is the id of the running process.
func (n *Node) PID() int { return n.process.Process.Pid }

// URL is where the node answers.
func (n *Node) URL() string { return "http://" + n.Address }

// Output is what the node has printed and logged, over all its starts.
func (n *Node) Output() string { return n.output.String() }

// FreeAddress finds a loopback port that nothing listens on.
func FreeAddress(ctx context.Context) (string, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}

type output struct {
	mutex sync.Mutex
	text  strings.Builder
}

func (o *output) Write(p []byte) (int, error) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return o.text.Write(p)
}

func (o *output) String() string {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return o.text.String()
}
