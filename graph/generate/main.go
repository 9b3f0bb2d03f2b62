// Command generate runs after gqlgen. It joins the files in graph/sdl into schema.graphql, the whole
// API contract, and speeds up some of the generated lists.
// Run it from the repository's root, through `make generate`.
package main

import (
	"bytes"
	"errors"
	"log"
	"os"
	"path/filepath"

	"github.com/vektah/gqlparser/v2"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/formatter"

	"theke/graph/sdl"
)

func main() {
	if err := errors.Join(writeContract(), marshalCatalogListsInTurn()); err != nil {
		log.Fatal(err)
	}
}

func writeContract() error {
	paths, err := filepath.Glob("graph/sdl/*.graphql")
	if err != nil {
		return err
	}
	var sources []*ast.Source
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		sources = append(sources, &ast.Source{Name: path, Input: string(text)})
	}
	schema, err := gqlparser.LoadSchema(sources...)
	if err != nil {
		return err
	}
	sdl.Publish(schema)

	contract := bytes.NewBufferString("# Code generated from graph/sdl by `make generate`. DO NOT EDIT.\n\n")
	formatter.NewFormatter(contract, formatter.WithIndent("  ")).FormatSchema(schema)
	return os.WriteFile("schema.graphql", contract.Bytes(), 0o644)
}
