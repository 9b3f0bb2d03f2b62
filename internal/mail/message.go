package mail

// Message is one mail. Everything in it is plain text, which the layout escapes.
type Message struct {
	To      string
	ReplyTo string
	Subject string
	// Title heads the body. It defaults to the subject.
	Title string
	Body  []Block
	// Footer names the sender, such as a branch and its address. It defaults to the business's name.
	Footer string
}

// Block is a piece of a message's body. The functions below make the kinds. An empty one is left out.
type Block struct {
	Kind string
	Text string
	URL  string
	Rows []Row
}

func (b Block) isEmpty() bool { return b.Text == "" && len(b.Rows) == 0 }

// Row is a line of Facts or of a Table.
type Row struct {
	Label string
	Value string
	// Detail is small print below a table row's label.
	Detail string
	// HasRule draws a line above a table row, IsTotal sets it in bold and IsNote in small print.
	HasRule, IsTotal, IsNote bool
}

// Paragraph is running text. Line breaks are kept.
func Paragraph(text string) Block { return Block{Kind: "paragraph", Text: text} }

// Heading starts a section.
func Heading(text string) Block { return Block{Kind: "heading", Text: text} }

// Callout is text on a tinted ground, for what must not be missed.
func Callout(text string) Block { return Block{Kind: "callout", Text: text} }

// Note is small print.
func Note(text string) Block { return Block{Kind: "note", Text: text} }

// Button is the mail's main link. The address must be absolute.
func Button(label, url string) Block { return Block{Kind: "button", Text: label, URL: url} }

// Facts lists labelled values, leaving out the empty ones.
func Facts(rows ...Row) Block {
	facts := Block{Kind: "facts"}
	for _, row := range rows {
		if row.Value != "" {
			facts.Rows = append(facts.Rows, row)
		}
	}
	return facts
}

// Table lists items with their amounts at the right.
func Table(rows ...Row) Block { return Block{Kind: "table", Rows: rows} }
