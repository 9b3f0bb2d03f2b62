package main

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
)

// catalogList matches the start of gqlgen's code for a list of a type in internal/catalog.
var catalogList = regexp.MustCompile(
	`(v \[\]\*catalog\.\w+\) graphql\.Marshaler \{\n(?:\tif v == nil \{\n.*\n\t\}\n)?\tret := )` +
		`(?:graphql\.MarshalSliceConcurrently\(ctx, len\(v\), 0, false,|marshalInTurn\(ctx, len\(v\),)`)

// marshalCatalogListsInTurn rewrites what gqlgen has no option for. It starts a goroutine for each
// element of a list, which lets dataloaders batch, but only slows down a menu that is in memory.
func marshalCatalogListsInTurn() error {
	paths, err := filepath.Glob("graph/generated/*.generated.go")
	if err != nil {
		return err
	}
	isFound := false
	for _, path := range paths {
		code, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if !catalogList.Match(code) {
			continue
		}
		isFound = true
		if err := os.WriteFile(path, catalogList.ReplaceAll(code, []byte("${1}marshalInTurn(ctx, len(v),")), 0o644); err != nil {
			return err
		}
	}
	if !isFound {
		return errors.New("gqlgen no longer writes lists as graph/generate/lists.go expects")
	}
	return nil
}
