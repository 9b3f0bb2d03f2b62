package content

import (
	"encoding/json"
	"slices"
	"strings"

	"theke/domain/exact"
	"theke/domain/fault"
)

const (
	// MaxSections is how many sections one page or block may have.
	MaxSections = 100
	// MaxDepth is how many objects and lists may lie inside each other in a section's value.
	MaxDepth = 8
	// maxEntries bounds the entries of all lists together. Each is stored with all of its fields,
	// so a short request could otherwise grow into a huge page.
	maxEntries = 5000
)

// Cleaner brings content into its stored form: markup sanitised, ids as integers, every defined
// field present and every other key gone.
type Cleaner struct {
	HTML, Markdown func(string) string
}

// Clean also checks everything that the definitions ask for. Failures are filed below "body".
func (c Cleaner) Clean(given Content) (Content, error) {
	run := cleaning{Cleaner: c}
	clean, err := run.content(given)
	if err != nil {
		return Content{}, err
	}
	return clean, run.failures.Err()
}

// CleanDraft keeps what is unfinished or wrong as it was typed, so that saving on the way loses
// nothing. It refuses only what no editor produces: unknown types and content past the limits.
func (c Cleaner) CleanDraft(given Content) (Content, error) {
	run := cleaning{Cleaner: c}
	return run.content(given)
}

// CheckPlace refuses sections that the type of page, or a block, does not allow.
func CheckPlace(c Content, place Place) error {
	var failures fault.List
	for i, item := range c.Body {
		if d := definitions[item.Type]; !slices.Contains(d.AllowedIn, place) {
			failures.Add(fault.Index("body", i)+".type", fault.Invalidf("Der Abschnitt „%s“ ist hier nicht möglich.", d.Label))
		}
	}
	if failures == nil && place == DefaultSite.Place() && len(c.Body) > 1 {
		failures.Add("body", fault.Invalidf("Eine Textseite hat nur einen Text. Bitte wählen Sie einen anderen Seitentyp."))
	}
	return failures.Err()
}

func checkOutline(c Content) error {
	var failures fault.List
	if len(c.Body) > MaxSections {
		return fault.Invalidf("Es sind höchstens %d Abschnitte möglich.", MaxSections).At("body")
	}
	entries := 0
	for i, item := range c.Body {
		path := fault.Index("body", i)
		if _, isKnown := definitions[item.Type]; !isKnown {
			failures.Add(path+".type", fault.Invalidf("Den Abschnittstyp „%.50s“ gibt es nicht.", item.Type))
		}
		if depthOf(item.Value, &entries) > MaxDepth {
			failures.Add(path+".value", fault.Invalidf("Inhalte dürfen höchstens %d Ebenen tief verschachtelt sein.", MaxDepth))
		}
	}
	if entries > maxEntries {
		failures.Add("body", fault.Invalidf("Alle Listen zusammen dürfen höchstens %d Einträge enthalten.", maxEntries))
	}
	return failures.Err()
}

// depthOf measures decoded JSON, and adds the entries of its lists to a count.
func depthOf(value any, entries *int) int {
	deepest := 0
	switch value := value.(type) {
	case map[string]any:
		for _, nested := range value {
			deepest = max(deepest, depthOf(nested, entries))
		}
	case []any:
		*entries += len(value)
		for _, nested := range value {
			deepest = max(deepest, depthOf(nested, entries))
		}
	default:
		return 0
	}
	return deepest + 1
}

// cleaning is one pass over a content. It notes what is wrong with a field and carries on.
type cleaning struct {
	Cleaner
	failures fault.List
}

func (c *cleaning) content(given Content) (Content, error) {
	if err := checkOutline(given); err != nil {
		return Content{}, err
	}
	clean := Content{Body: make([]Item, len(given.Body))}
	for i, item := range given.Body {
		value := c.field(definitions[item.Type].Value, item.Value, fault.Index("body", i)+".value")
		clean.Body[i] = Item{Type: item.Type, Value: value}
	}
	return clean, nil
}

func (c *cleaning) field(f Field, value any, path string) any {
	switch {
	case f.isList():
		return c.list(f, value, path)
	case f.refersTo() != "":
		if isEmpty(value) {
			c.failures.Add(path, f.checkMissing())
			return nil
		}
		return c.id(value, path)
	case f.Type == GroupField:
		return c.group(f, value, path)
	case f.Type == NumberField:
		return c.number(f, value, path)
	case f.Type == BooleanField:
		return expect[bool](c, value, path, "true oder false")
	default:
		return c.text(f, value, path)
	}
}

func (c *cleaning) group(f Field, value any, path string) map[string]any {
	given := expect[map[string]any](c, value, path, "ein Objekt")
	clean := make(map[string]any, len(f.Fields))
	for _, nested := range f.Fields {
		clean[nested.Name] = c.field(nested, nested.valueIn(given), path+"."+nested.Name)
	}
	return clean
}

func (c *cleaning) list(f Field, value any, path string) []any {
	given := expect[[]any](c, value, path, "eine Liste")
	c.failures.Add(path, f.checkCount(len(given)))
	clean := make([]any, 0, len(given))
	for i, entry := range given {
		if f.Type == CollectionField {
			clean = append(clean, c.group(f, entry, fault.Index(path, i)))
		} else if id := c.id(entry, fault.Index(path, i)); id != nil {
			clean = append(clean, id)
		}
	}
	return clean
}

func (c *cleaning) id(value any, path string) any {
	id, isID := idOf(value)
	if !isID {
		c.failures.Add(path, fault.Invalidf("Hier wird eine ID erwartet."))
		return nil
	}
	return id
}

func (c *cleaning) number(f Field, value any, path string) any {
	if isEmpty(value) {
		c.failures.Add(path, f.checkMissing())
		return nil
	}
	number, err := exact.FromInput(value)
	if err != nil {
		c.failures.Add(path, err)
		return nil
	}
	c.failures.Add(path, f.checkNumber(number))
	return json.Number(number.String())
}

func (c *cleaning) text(f Field, value any, path string) string {
	// PostgreSQL cannot store a zero byte in JSON.
	clean := strings.ReplaceAll(expect[string](c, value, path, "ein Text"), "\x00", "")
	switch f.Type {
	case WysiwygField:
		clean = c.HTML(clean)
	case MarkdownField:
		clean = c.Markdown(clean)
	default:
		clean = strings.TrimSpace(clean)
	}
	c.failures.Add(path, f.checkText(clean))
	return clean
}

// expect reads a value of one JSON type. Null, and after a failure any other type, is the zero value.
func expect[T any](c *cleaning, value any, path, expected string) T {
	typed, matches := value.(T)
	if !matches && value != nil {
		c.failures.Add(path, fault.Invalidf("Hier wird %s erwartet.", expected))
	}
	return typed
}

func isEmpty(value any) bool { return value == nil || value == "" }
