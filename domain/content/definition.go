package content

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
)

// Place is where sections stand: on a page of one SiteType, or in a block.
type Place string

// InBlock is the place of a block's sections.
const InBlock Place = "block"

// Place is where the sections of such a page stand.
func (t SiteType) Place() Place { return Place(t) }

// Definition describes one type of section. The editor and Storybook read the same files.
type Definition struct {
	Type        string   `json:"type"`
	Label       string   `json:"label"`
	Description string   `json:"description"`
	Position    int      `json:"position"`
	AllowedIn   []Place  `json:"allowedIn"`
	Sketch      []string `json:"sketch"`
	// Value describes the section's value. A file gives either this, or Fields to make a group of.
	Value  Field   `json:"value"`
	Fields []Field `json:"fields"`
}

//go:embed fieldsets.json sections/*.json
var definitionFiles embed.FS

var definitions = func() map[string]Definition {
	loaded, err := loadDefinitions(definitionFiles)
	if err != nil {
		panic(err)
	}
	return loaded
}()

func loadDefinitions(files fs.FS) (map[string]Definition, error) {
	var fieldsets map[string][]Field
	if err := readJSON(files, "fieldsets.json", &fieldsets); err != nil {
		return nil, err
	}
	names, err := fs.Glob(files, "sections/*.json")
	if err != nil {
		return nil, err
	}
	loaded := map[string]Definition{}
	for _, name := range names {
		var d Definition
		if err := readJSON(files, name, &d); err != nil {
			return nil, err
		}
		if path.Base(name) != d.Type+".json" {
			return nil, fmt.Errorf("%s: the file must be named after its type %q", name, d.Type)
		}
		if d.Value.Type == "" {
			d.Value = Field{Name: "value", Type: GroupField, Label: d.Label, Fields: d.Fields, Fieldset: "section"}
		}
		if err := d.Value.complete(fieldsets); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		loaded[d.Type] = d
	}
	return loaded, nil
}

func readJSON(files fs.FS, name string, target any) error {
	file, err := files.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	decoder := json.NewDecoder(file)
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(target); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}
