package demo

import (
	"context"
	"strconv"

	"theke/domain/content"
)

const aboutText = `<h2>Drei Häuser, eine Küche</h2>
<p>Angefangen hat alles mit einem Steinofen in der Mustergasse. Heute backen, kochen und liefern wir an drei
Standorten, und noch immer machen wir fast alles selbst.</p>
<ul>
<li><strong>Muster Mitte:</strong> Wiener Küche und Feinkost, rund um die Uhr</li>
<li><strong>Bäckerei Muster:</strong> Brot, Torten und Catering</li>
<li><strong>Pizzeria Muster:</strong> Holzofenpizza bis spät in die Nacht</li>
</ul>
<p><em>Das Genusshaus Muster ist frei erfunden. Bestellungen in diesem Shop werden weder zubereitet noch verrechnet.</em></p>`

const packagingText = `<h2>Weniger Verpackung</h2>
<p>Bringen Sie zum Abholen gerne Ihr eigenes Geschirr mit. Ein kurzer Hinweis in der Anmerkung genügt.</p>`

func richText(html string) content.Content {
	return content.Content{Body: []content.Item{{Type: "wysiwyg", Value: html}}}
}

func (s *shop) addPages(ctx context.Context) error {
	about, err := s.db.Site.Create().
		SetName("Über uns").
		SetPath("ueber-uns").
		SetDescription("Wer hinter dem " + shopName + " steht.").
		SetContent(richText(aboutText)).
		SetIsPublic(true).
		Save(ctx)
	if err != nil {
		return err
	}
	s.sites[about.Path] = about.ID
	return s.db.Block.Create().
		SetIdentifier("verpackung").
		SetName("Hinweis zur Verpackung").
		SetContent(richText(packagingText)).
		Exec(ctx)
}

func (s *shop) addNavigations(ctx context.Context) error {
	home := link("Start", content.LinkHome, "")
	page := func(label, path string) content.NavigationItem {
		return link(label, content.LinkSite, strconv.Itoa(s.sites[path]))
	}
	about, catering, jobs := page("Über uns", "ueber-uns"), page("Feste und Catering", "catering"), page("Jobs", "jobs")
	bakery := page("Unsere Bäckerei", "baeckerei")
	bakery.Children = []content.NavigationItem{page("Backstube und Kurse", "backstube")}
	contact := link("Kontakt", content.LinkExternal, "/kontakt")
	mail := link("Schreiben Sie uns", content.LinkExternal, "mailto:hallo@"+domain)
	branches := link("Standorte", content.LinkLabel, "")
	for _, identifier := range []string{mitte, baeckerei, pizzeria} {
		branch := s.branches[identifier]
		branches.Children = append(branches.Children, link(branch.Name, content.LinkBranch, strconv.Itoa(branch.ID)))
	}
	return s.db.Navigation.CreateBulk(
		s.db.Navigation.Create().SetIdentifier("main").SetItems([]content.NavigationItem{home, branches, bakery, catering, about}),
		s.db.Navigation.Create().SetIdentifier("footer").SetItems([]content.NavigationItem{jobs, contact, mail}),
	).Exec(ctx)
}

func link(label string, linkType content.LinkType, target string) content.NavigationItem {
	return content.NavigationItem{Label: label, Type: linkType, Target: target, IsEnabled: true}
}
