package main

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"time"

	"theke/server/rig"
)

// startBare runs this program again, as a server that answers everything with the same bytes, until
// the context ends.
func startBare(ctx context.Context, answer []byte) (address string, err error) {
	self, err := os.Executable()
	if err != nil {
		return "", err
	}
	if address, err = rig.FreeAddress(ctx); err != nil {
		return "", err
	}
	bare := exec.CommandContext(ctx, self, "--bare", address)
	bare.Stdin, bare.Stderr = bytes.NewReader(answer), os.Stderr
	if err := bare.Start(); err != nil {
		return "", err
	}
	go func() { _ = bare.Wait() }()

	for range 500 {
		var c *connection
		if c, err = dial(ctx, address); err == nil {
			return address, c.Close()
		}
		time.Sleep(10 * time.Millisecond)
	}
	return "", err
}

func serveBare(address string) error {
	answer, err := io.ReadAll(os.Stdin)
	if err != nil {
		return err
	}
	length := strconv.Itoa(len(answer))
	return http.ListenAndServe(address, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Content-Length", length)
		_, _ = w.Write(answer)
	}))
}
