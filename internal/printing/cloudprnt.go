package printing

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"theke/domain/ticket"
	"theke/ent"
)

// Star CloudPRNT: the printer asks with POST, fetches with GET and confirms with DELETE.

const (
	starPRNT  = "application/vnd.star.starprnt"
	starLine  = "application/vnd.star.line"
	plainText = "text/plain"
)

var starEncoders = map[string]func(ticket.Paper, ticket.Ticket) []byte{
	starPRNT:  ticket.Paper.StarPRNT,
	starLine:  ticket.Paper.StarLine,
	plainText: ticket.Paper.PlainText,
}

var unprintable = regexp.MustCompile(`[^!-~]`)

type starPoll struct {
	StatusCode         string `json:"statusCode"`
	PrintingInProgress bool   `json:"printingInProgress"`
}

type starOffer struct {
	JobReady   bool     `json:"jobReady"`
	MediaTypes []string `json:"mediaTypes,omitempty"`
	JobToken   string   `json:"jobToken,omitempty"`
}

// starCode finds the number in a status such as "410%20Out%20of%20paper". A plain "OK" is 200.
func starCode(status string) string {
	if unescaped, err := url.QueryUnescape(status); err == nil {
		status = unescaped
	}
	code, _, _ := strings.Cut(strings.TrimSpace(status), " ")
	if strings.EqualFold(code, "OK") {
		return "200"
	}
	// It may end up in a message that is stored and shown.
	return unprintable.ReplaceAllString(code, "?")
}

// starReport reads a code: 2xx is well, 4xx a printer that is not ready, 5xx a ticket gone wrong.
func starReport(code string) report {
	switch {
	case strings.HasPrefix(code, "2"):
		return report{}
	case code == "410":
		return report{problem: problemNoPaper, isRefused: true}
	case code == "420":
		return report{problem: problemCoverOpen, isRefused: true}
	case strings.HasPrefix(code, "51"):
		return report{problem: fmt.Sprintf("Der Drucker kann den Bon nicht verarbeiten (Code %.8s).", code)}
	case strings.HasPrefix(code, "52"):
		return report{problem: fmt.Sprintf("Der Drucker konnte den Bon nicht laden (Code %.8s).", code)}
	}
	return report{problem: fmt.Sprintf("Der Drucker meldet eine Störung (Code %.8q).", code), isRefused: true}
}

func (s *Service) serveCloudPRNT(w http.ResponseWriter, r *http.Request, printer *ent.Device) error {
	query := r.URL.Query()
	switch {
	case r.Method == http.MethodPost:
		return s.starOffer(w, r, printer)
	// Where a proxy takes no DELETE, printers can be set to confirm with GET.
	case r.Method == http.MethodDelete, r.Method == http.MethodGet && (query.Has("code") || query.Has("delete")):
		outcome := starReport(starCode(cmp.Or(query.Get("code"), "OK")))
		return s.answer(r.Context(), printer, query.Get("token"), outcome)
	case r.Method == http.MethodGet:
		return s.starFetch(w, r, printer)
	}
	w.WriteHeader(http.StatusMethodNotAllowed)
	return nil
}

func (s *Service) starOffer(w http.ResponseWriter, r *http.Request, printer *ent.Device) error {
	var poll starPoll
	if json.NewDecoder(r.Body).Decode(&poll) != nil || poll.StatusCode == "" {
		return errUnreadable
	}
	ctx, code := r.Context(), starCode(poll.StatusCode)
	// The codes from 210 on say that the paper is running out.
	if err := s.noteContact(ctx, printer, strings.HasPrefix(code, "21")); err != nil {
		return err
	}
	problem := starReport(code).problem
	if err := s.setProblem(ctx, printer, problem); err != nil {
		return err
	}

	var offer starOffer
	if problem == "" && !poll.PrintingInProgress {
		next, err := s.nextToFetch(ctx, printer)
		if err != nil {
			return err
		}
		if next != nil {
			offer = starOffer{JobReady: true, MediaTypes: []string{starPRNT, starLine, plainText}, JobToken: tokenOf(next)}
		}
	}
	w.Header().Set("Content-Type", "application/json")
	return json.NewEncoder(w).Encode(offer)
}

func (s *Service) starFetch(w http.ResponseWriter, r *http.Request, printer *ent.Device) error {
	query := r.URL.Query()
	mediaType, _, _ := strings.Cut(cmp.Or(query.Get("type"), plainText), ";")
	encode, isSupported := starEncoders[mediaType]
	if !isSupported {
		w.WriteHeader(http.StatusUnsupportedMediaType)
		return nil
	}
	slip, err := s.starTicket(r.Context(), printer, query.Get("token"))
	switch {
	case err != nil:
		return err
	case slip == nil:
		w.WriteHeader(http.StatusNotFound)
		return nil
	case mediaType == plainText:
		mediaType += "; charset=utf-8"
	}
	w.Header().Set("Content-Type", mediaType)
	_, err = w.Write(encode(paperOf(printer), *slip))
	return err
}

// starTicket hands the oldest ticket over. A printer may download one several times and print it
// once, so a second download is no second handover.
func (s *Service) starTicket(ctx context.Context, printer *ent.Device, token string) (*ticket.Ticket, error) {
	next, err := s.nextToFetch(ctx, printer)
	switch {
	case next == nil || (token != "" && token != tokenOf(next)):
		return nil, err
	case !s.isOut(next):
		return s.handOver(ctx, printer.ID, next.ID)
	}
	// The first download's digest stays, since either may be the one on paper.
	slip, err := s.word(ctx, next, next.Handovers > 1, next.Update())
	return &slip, err
}
