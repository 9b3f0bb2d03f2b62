package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"theke/internal/app"
)

// commit is what the binary was built from. The Makefile sets it, and a plain `go build` records its own.
var commit string

type versionCommand struct{}

func (versionCommand) Run() error {
	_, err := fmt.Println(versionLine())
	return err
}

func versionLine() string {
	return fmt.Sprintf("theke %s (commit %s, %s, %s/%s)",
		app.Version, cmp.Or(commit, recordedCommit(), "unknown"), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

func recordedCommit() string {
	if build, isKnown := debug.ReadBuildInfo(); isKnown {
		for _, setting := range build.Settings {
			if setting.Key == "vcs.revision" {
				return fmt.Sprintf("%.12s", setting.Value)
			}
		}
	}
	return ""
}
