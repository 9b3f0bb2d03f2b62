package mail

import (
	"cmp"
	"crypto/rand"
	_ "embed"
	htmltemplate "html/template"
	netmail "net/mail"
	"slices"
	"strings"
	texttemplate "text/template"
	"unicode"

	gomail "github.com/wneessen/go-mail"

	"theke/domain/content"
	"theke/domain/fault"
	"theke/ent"
)

var (
	//go:embed layout.html
	htmlSource string
	//go:embed layout.txt
	textSource string

	functions  = map[string]any{"lines": lines, "indent": indent}
	htmlLayout = htmltemplate.Must(htmltemplate.New("html").Funcs(functions).Parse(htmlSource))
	textLayout = texttemplate.Must(texttemplate.New("text").Funcs(functions).Parse(textSource))
)

type page struct {
	Title    string
	Body     []Block
	Footer   string
	ShopName string
	ShopURL  string
	LogoURL  string
	Theme    theme
}

func (m *Mailer) compose(shop *ent.Settings, message *Message) (*gomail.Msg, error) {
	composed := gomail.NewMsg(gomail.WithNoDefaultUserAgent())
	if err := composed.To(message.To); err != nil {
		return nil, fault.Invalidf("Die Adresse des Empfängers ist ungültig.")
	}
	if message.ReplyTo != "" {
		_ = composed.ReplyTo(message.ReplyTo) // The mail is worth sending without it.
	}
	composed.FromMailAddress(&netmail.Address{Name: oneLine(shop.ShopName), Address: shop.MailFrom})
	composed.Subject(oneLine(message.Subject))
	composed.SetMessageIDWithValue(rand.Text() + "@" + senderDomain(shop))
	composed.SetGenHeader("Auto-Submitted", "auto-generated")

	filled := page{
		Title:    cmp.Or(message.Title, message.Subject),
		Body:     slices.DeleteFunc(slices.Clone(message.Body), Block.isEmpty),
		Footer:   cmp.Or(message.Footer, shop.BusinessName, shop.ShopName),
		ShopName: shop.ShopName,
		ShopURL:  m.baseURL,
		Theme:    themeOf(shop),
	}
	if logo := shop.Edges.Logo; logo != nil {
		filled.LogoURL = m.URL(logo.URL(content.SizeSmall))
	}
	if err := composed.SetBodyTextTemplate(textLayout, filled); err != nil {
		return nil, err
	}
	return composed, composed.AddAlternativeHTMLTemplate(htmlLayout, filled)
}

func senderDomain(shop *ent.Settings) string {
	return shop.MailFrom[strings.LastIndex(shop.MailFrom, "@")+1:]
}

// oneLine keeps text from starting a header of its own, or from posing as an encoded word.
func oneLine(text string) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	return strings.ReplaceAll(strings.Join(words, " "), "=?", "= ?")
}

func lines(text string) []string { return strings.Split(strings.ReplaceAll(text, "\r\n", "\n"), "\n") }

// indent sets off the lines after the first.
func indent(text string) string { return strings.Join(lines(text), "\n  ") }
