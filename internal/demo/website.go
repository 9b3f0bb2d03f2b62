package demo

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"

	"theke/domain/civil"
	"theke/domain/content"
	"theke/ent/upload"
	"theke/internal/media"
)

// The files in pages/ are stored content, except that they name records by key, as in
// "image:semmel", and days by their distance, as in {in 14 days}.
//
//go:embed pages/*.json files/*.pdf
var websiteFiles embed.FS

var (
	recordKey   = regexp.MustCompile(`"(image|file|block|site|category|product):([\w-]+)"`)
	relativeDay = regexp.MustCompile(`\{in (\d+) days\}`)
)

// The start page has a path of its own, because the demo opens with its branch overview.
var websitePages = []content.Page{
	{
		Path: "baeckerei", Name: "Unsere Bäckerei", Type: content.CustomHome,
		Description: "Sauerteigbrot, Gebäck und Torten aus dem Steinofen.",
	},
	{
		Path: "backstube", Name: "Backstube und Kurse", Type: content.CustomSite,
		Description: "Wie wir backen, und wann Sie mitmachen können.",
	},
	{
		Path: "catering", Name: "Feste und Catering", Type: content.CustomSite,
		Description: "Frühstück, Buffet und Torten für Ihr Fest.",
	},
	{
		Path: "jobs", Name: "Jobs", Type: content.CustomSite,
		Description: "Offene Stellen in Backstube und Verkauf.",
	},
	{Path: draftPage, Name: "Sommerfest", Type: content.CustomSite},
}

const draftPage = "sommerfest"

var websiteBlocks = []struct{ identifier, name string }{
	{"fest-einladung", "Einladung zur Festanfrage"},
	{"news", "News auf der Startseite"},
}

// addWebsite creates the pages before it fills them, since they link to each other.
func (s *shop) addWebsite(ctx context.Context) error {
	ids := map[content.Kind]map[string]int{
		content.ImageKind: s.images, content.CategoryKind: s.categories, content.ProductKind: s.products,
		content.SiteKind: s.sites, content.FileKind: {}, content.BlockKind: {},
	}
	for _, name := range []string{"Cateringkarte", "Tortenkarte"} {
		id, err := s.addFile(ctx, name+".pdf", upload.OriginLibrary)
		if err != nil {
			return err
		}
		ids[content.FileKind][name] = id
	}
	for _, page := range websitePages {
		site, err := s.db.Site.Create().
			SetPath(page.Path).SetName(page.Name).SetType(page.Type).SetDescription(page.Description).
			SetIsPublic(page.Path != draftPage).
			Save(ctx)
		if err != nil {
			return err
		}
		s.sites[page.Path] = site.ID
	}
	return s.fillWebsite(ctx, ids)
}

func (s *shop) fillWebsite(ctx context.Context, ids map[content.Kind]map[string]int) error {
	for _, block := range websiteBlocks {
		sections, err := s.readContent(block.identifier, ids)
		if err != nil {
			return err
		}
		stored, err := s.db.Block.Create().SetIdentifier(block.identifier).SetName(block.name).SetContent(sections).Save(ctx)
		if err != nil {
			return err
		}
		ids[content.BlockKind][block.identifier] = stored.ID
	}
	for _, page := range websitePages {
		sections, err := s.readContent(page.Path, ids)
		if err != nil {
			return err
		}
		if err := s.db.Site.UpdateOneID(s.sites[page.Path]).SetContent(sections).Exec(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (s *shop) readContent(name string, ids map[content.Kind]map[string]int) (sections content.Content, err error) {
	written, err := websiteFiles.ReadFile("pages/" + name + ".json")
	text := recordKey.ReplaceAllStringFunc(string(written), func(reference string) string {
		parts := recordKey.FindStringSubmatch(reference)
		id, isKnown := ids[content.Kind(parts[1])][parts[2]]
		if !isKnown {
			err = fmt.Errorf("%s refers to the unknown %s", name, reference)
		}
		return strconv.Itoa(id)
	})
	text = relativeDay.ReplaceAllStringFunc(text, func(distance string) string {
		days, _ := strconv.Atoi(relativeDay.FindStringSubmatch(distance)[1])
		return string(s.dayIn(days))
	})
	err = errors.Join(err, json.Unmarshal([]byte(text), &sections))
	return sections, err
}

func (s *shop) dayIn(days int) civil.Date {
	return civil.DateOf(s.app.Clock.Now(), civil.Zone(civil.DefaultZone)).AddDays(days)
}

func (s *shop) addFile(ctx context.Context, name string, origin upload.Origin) (int, error) {
	data, err := websiteFiles.ReadFile("files/" + name)
	if err != nil {
		return 0, err
	}
	file, err := s.app.Media.AddUpload(ctx, media.Incoming{Name: name, Data: data}, origin)
	if err != nil {
		return 0, err
	}
	return file.ID, nil
}
